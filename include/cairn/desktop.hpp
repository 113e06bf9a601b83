// All of the desktop shell. Link `cairn::desktop`.
#pragma once

#include "cairn/desktop/picture.hpp"
#include "cairn/desktop/play.hpp"

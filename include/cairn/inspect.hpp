// Everything for looking at what a world does.
#pragma once

#include "cairn/inspect/draw.hpp"
#include "cairn/inspect/leaks.hpp"
#include "cairn/inspect/measure.hpp"
#include "cairn/inspect/rest.hpp"

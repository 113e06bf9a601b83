// Levels that are drawn in the Tiled editor. docs/tiled.md describes them.
#pragma once

#include "cairn/tiled/load.hpp"
#include "cairn/tiled/map.hpp"

// Breakout. Its rules are in match, court, paddle and heading; breakout.cpp joins them to the kit.
#pragma once

#include "cairn/kit/game.hpp"

namespace cairn::games::breakout {

kit::GameInfo info();

}  // namespace cairn::games::breakout

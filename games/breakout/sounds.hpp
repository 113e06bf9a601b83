// What each happening sounds like.
#pragma once

#include "breakout/happening.hpp"
#include "cairn/kit/sound.hpp"

namespace cairn::games::breakout {

void play(const Happening& happening, kit::Sounds& sounds);

}  // namespace cairn::games::breakout

// The picture of a match.
#pragma once

#include "breakout/effects.hpp"
#include "breakout/match.hpp"
#include "cairn/kit/game.hpp"

namespace cairn::games::breakout {

/// The field and all that is on it.
void draw_field(const kit::Canvas& canvas, const Match& match, const Effects& effects);

/// The top bar, the key to the bricks, and on a wide screen the list of levels.
void draw_surroundings(const kit::Canvas& canvas, const Match& match);

}  // namespace cairn::games::breakout

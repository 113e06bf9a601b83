// The picture of a match.
#pragma once

#include "breakout/effects.hpp"
#include "breakout/match.hpp"
#include "cairn/kit/game.hpp"

namespace cairn::games::breakout {

/// Fits the field under the top bar, with room below it for a finger if there is one.
Bounds view_for(const kit::Screen& screen);

/// The field and all that is on it.
void draw_field(const kit::Canvas& canvas, const Match& match, const Effects& effects);

/// The top bar, and on a wide screen the list of levels and the key to the bricks.
void draw_surroundings(const kit::Canvas& canvas, const Match& match);

}  // namespace cairn::games::breakout

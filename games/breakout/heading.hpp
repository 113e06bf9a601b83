// The rules for which way a ball may go. A heading is a vector of unit length.
#pragma once

#include "cairn/math.hpp"

namespace cairn::games::breakout {

/// From the vertical, in radians (60°), of a ball that leaves the paddle's very end. Wider, and it
/// zigzags for long before it gets anywhere; narrower, and the corners are hard to reach.
inline constexpr float widest_angle = 1.05F;
/// The least upward or downward part of a heading (20°). Less, and a ball dawdles between the
/// walls; more, and a bounce off a corner looks bent.
inline constexpr float least_climb = 0.34F;
/// The least sideways part of a heading (4°). Less, and a ball can shuttle up and down in one
/// place; more, and what is straight above is hard to hit.
inline constexpr float least_drift = 0.07F;

/// The heading off the paddle, for a hit from -1 at its left end to 1 at its right.
Vec2 heading_off_paddle(float offset);

/// The heading nearest to a velocity's that is neither too flat nor too upright.
Vec2 lively_heading(Vec2 velocity);

/// `v` turned counter-clockwise by an angle in radians.
Vec2 turned(Vec2 v, float angle);

}  // namespace cairn::games::breakout

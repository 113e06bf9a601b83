#include "breakout/heading.hpp"

#include <algorithm>
#include <cmath>

namespace cairn::games::breakout {
namespace {

/// One part of a unit vector, given the other.
float other_part(float part) { return std::sqrt(1 - part * part); }

}  // namespace

Vec2 heading_off_paddle(float offset) {
  return lively_heading(turned({0, 1}, -widest_angle * std::clamp(offset, -1.0F, 1.0F)));
}

Vec2 lively_heading(Vec2 velocity) {
  const float speed = length(velocity);
  const float sideways = speed > 0 ? std::abs(velocity.x) / speed : 0;
  const float drift = std::clamp(sideways, least_drift, other_part(least_climb));
  const float climb = other_part(drift);
  return {velocity.x < 0 ? -drift : drift, velocity.y < 0 ? -climb : climb};
}

Vec2 turned(Vec2 v, float angle) { return v * cosine(angle) + perpendicular(v) * sine(angle); }

}  // namespace cairn::games::breakout

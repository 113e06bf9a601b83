// Trigonometry from arithmetic alone, so that every platform gets the same bits.
#pragma once

#include <numbers>

#include "precise.hpp"

namespace cairn {

/// The same direction as an angle from -π to π.
double wrapped(double angle);

inline float wrapped(float angle) {
  if (std::abs(angle) <= std::numbers::pi_v<float>) return angle;
  return static_cast<float>(wrapped(static_cast<double>(angle)));
}

/// The unit vector (cosine, sine) of an angle.
Precise2 direction(double angle);

/// `v` turned by the angle whose direction is `turn`.
constexpr Precise2 rotated(Precise2 v, Precise2 turn) {
  return turn * v.x + perpendicular(turn) * v.y;
}

/// `v` turned back by that angle.
constexpr Precise2 unrotated(Precise2 v, Precise2 turn) { return {dot(v, turn), cross(turn, v)}; }

}  // namespace cairn

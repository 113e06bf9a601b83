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

/// The angle of a vector that is not zero, from -π to π.
double angle_of(Precise2 v);

/// `v` turned by the angle whose direction is `turn`.
constexpr Precise2 rotated(Precise2 v, Precise2 turn) {
  return turn * v.x + perpendicular(turn) * v.y;
}

/// `v` turned back by that angle.
constexpr Precise2 unrotated(Precise2 v, Precise2 turn) { return {dot(v, turn), cross(turn, v)}; }

/// A direction turned by an angle, which is quick if that is small.
inline Precise2 turned(Precise2 heading, double angle) {
  if (angle == 0) return heading;
  if (!(std::abs(angle) < 0.1)) return rotated(heading, direction(angle));
  const double square = angle * angle;
  return rotated(heading,
                 {1 - square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720))),
                  angle * (1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))))});
}

}  // namespace cairn

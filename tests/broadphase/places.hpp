// Coordinates and sizes that are hard on a grid, for RapidCheck properties.
#pragma once

#include <cmath>

#include "cairn/math.hpp"
#include "support/generators.hpp"

namespace cairn::test {

/// Mostly near 1. Some are up to a thousand times larger or smaller, and half of those are powers
/// of two.
inline float any_size() {
  if (any_integer(0, 3) > 0) return any_number(0.3F, 1);
  const float mantissa = any_integer(0, 1) == 0 ? 1 : any_number(1, 2);
  return std::ldexp(mantissa, any_integer(-10, 10));
}

/// Mostly within 12 of zero. Some are on a multiple of `cell` or one float to either side, and some
/// are so far away that they share the outermost cells.
inline float any_coordinate(float cell) {
  const int kind = any_integer(0, 9);
  if (kind < 6) return any_number(-12, 12);
  if (kind < 9) {
    const float border = cell * static_cast<float>(any_integer(-8, 8));
    return std::nextafter(border, border + static_cast<float>(any_integer(-1, 1)));
  }
  const float far = std::ldexp(any_integer(0, 1) == 0 ? -1.0F : 1.0F, 10 * any_integer(1, 4));
  return far + any_number(-2, 2);
}

inline Vec2 any_place(float cell) { return {any_coordinate(cell), any_coordinate(cell)}; }

inline Bounds any_box() {
  const Vec2 corner = any_place(1);
  return {corner, corner + Vec2{any_size(), any_integer(0, 9) == 0 ? 0 : any_size()}};
}

}  // namespace cairn::test

// Numbers as a caller reads them.
#pragma once

#include <algorithm>

#include "cairn/math.hpp"

namespace cairn {

/// The heaviest loads are beyond any float. The limit leaves room to add a few of them up.
inline float reported_force(double force) {
  constexpr double largest = 1e30;
  return static_cast<float>(std::clamp(force, -largest, largest));
}

/// Unlike `-direction`, this makes no negative zero, which a caller would print or compare by bits.
constexpr Vec2 opposite(Vec2 direction) { return Vec2{} - direction; }

}  // namespace cairn

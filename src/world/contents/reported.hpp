// Forces as a caller reads them.
#pragma once

#include <algorithm>

namespace cairn {

/// The heaviest loads are beyond any float. The limit leaves room to add a few of them up.
inline float reported_force(double force) {
  constexpr double largest = 1e30;
  return static_cast<float>(std::clamp(force, -largest, largest));
}

}  // namespace cairn

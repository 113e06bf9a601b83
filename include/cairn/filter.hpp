// Choosing what collides with what.
#pragma once

#include <cstdint>

namespace cairn {

/// A set of up to 32 layers, one in each bit. What they mean is yours to define.
using Layers = std::uint32_t;

/// The set of every layer.
inline constexpr Layers all_layers = 0xFFFF'FFFF;

/// Where a thing is, and what it meets. Walls have no filter: they stop every circle.
struct Filter {
  Layers layers = 1;         ///< The layers that it is on.
  Layers mask = all_layers;  ///< The layers that it meets.

  friend constexpr bool operator==(Filter, Filter) = default;
};

/// Whether two things meet: each must be on a layer in the other's mask.
constexpr bool meets(Filter a, Filter b) {
  return (a.layers & b.mask) != 0 && (b.layers & a.mask) != 0;
}

}  // namespace cairn

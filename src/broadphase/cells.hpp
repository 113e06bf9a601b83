// Turning coordinates into grid cells.
#pragma once

#include <cmath>
#include <cstdint>

namespace cairn {

/// Cells along one axis. The outermost ones stretch to infinity.
inline constexpr std::uint32_t cell_bits = 26;

/// The cell of a coordinate that is measured in cells. It never decreases as the coordinate grows,
/// and leaves a few cells spare at both ends, so that a neighbour's number does not wrap.
/// With `fraction_bits`, it is the part of that cell instead.
template <unsigned fraction_bits = 0>
std::uint32_t cell_of(double coordinate) {
  constexpr double middle = 1U << (cell_bits - 1);
  constexpr double farthest = middle - 16;
  if (!(std::abs(coordinate) <= farthest)) [[unlikely]] {
    coordinate = coordinate > 0 ? farthest : -farthest;  // A NaN gets the lowest cell.
  }
  const double cell = coordinate + middle;
  return static_cast<std::uint32_t>(static_cast<std::int32_t>(cell * (1U << fraction_bits)));
}

}  // namespace cairn

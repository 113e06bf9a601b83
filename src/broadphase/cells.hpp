// Turning coordinates into grid cells.
#pragma once

#include <algorithm>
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
  // In this order of arguments, a coordinate that has overflowed into NaN gets the lowest cell.
  const double cell = std::min(std::max(16.0, coordinate + middle), 2 * middle - 16);
  return static_cast<std::uint32_t>(static_cast<std::int32_t>(cell * (1U << fraction_bits)));
}

}  // namespace cairn

// Turning coordinates into grid cells.
#pragma once

#include <algorithm>
#include <cstdint>

namespace cairn {

/// Cells along one axis. The outermost ones stretch to infinity.
inline constexpr std::uint32_t cell_bits = 29;

/// The cell of a coordinate that is measured in cells. It never decreases as the coordinate grows,
/// and leaves a few cells spare at both ends, so that a neighbour's number does not wrap.
inline std::uint32_t cell_of(double coordinate) {
  constexpr double middle = 1U << (cell_bits - 1);
  // In this order of arguments, a coordinate that has overflowed into NaN gets the lowest cell.
  return static_cast<std::uint32_t>(std::min(std::max(16.0, coordinate + middle), 2 * middle - 16));
}

}  // namespace cairn

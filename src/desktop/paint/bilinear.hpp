// Reading a grid of values between its cells.
#pragma once

#include <algorithm>
#include <cstddef>

#include "desktop/paint/ink.hpp"
#include "desktop/paint/surface.hpp"

namespace cairn::desktop {

/// The two cells along one axis whose middles lie on either side of a place.
struct Between {
  std::size_t low = 0;
  std::size_t high = 0;
  Share share = 0;  ///< How near the place is to the higher.

  /// Beyond the ends, the outermost cells go on.
  static Between cells(double place, int count) {
    const double held = place > 0.5 ? std::min(place - 0.5, count - 1.0) : 0;
    const int low = static_cast<int>(held);
    return {static_cast<std::size_t>(low), static_cast<std::size_t>(std::min(low + 1, count - 1)),
            to_share(held - low)};
  }
};

/// Blends the four cells about a place. `cell` takes an index, row by row, and gives an `Ink`.
Ink bilinear(Point place, int width, int height, const auto& cell) {
  const Between x = Between::cells(place.x, width);
  const Between y = Between::cells(place.y, height);
  const auto along_row = [&](std::size_t row) {
    const std::size_t start = row * static_cast<std::size_t>(width);
    return mix(cell(start + x.low), cell(start + x.high), x.share);
  };
  return mix(along_row(y.low), along_row(y.high), y.share);
}

}  // namespace cairn::desktop

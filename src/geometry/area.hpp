// The area of a shape, and how it is spread.
#pragma once

#include <span>

#include "precise.hpp"

namespace cairn {

struct Area {
  double size = 0;
  Precise2 center;
  double second_moment = 0;  ///< About the centre: the inertia at a density of 1.
  double perimeter = 0;
};

/// Of all within `radius` of a point, a segment, or a ring that runs counter-clockwise. The ring
/// may touch itself.
Area area_of(std::span<const Precise2> ring, double radius);

}  // namespace cairn

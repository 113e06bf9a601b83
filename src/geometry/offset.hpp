// The boundary of a rounded polygon.
#pragma once

#include <span>
#include <vector>

#include "precise.hpp"

namespace cairn {

/// The point that lies the radius away from `foot`, on the polygon, along the unit vector `normal`.
struct OffsetPoint {
  Precise2 foot;
  Precise2 normal;

  [[nodiscard]] Precise2 at(double radius) const { return foot + normal * radius; }
};

/// A segment if both ends have one normal, or else an arc of at most half a turn about their foot.
struct OffsetPiece {
  OffsetPoint from;
  OffsetPoint to;
};

/// The least radius that is not lost in the rounding of a ring's coordinates.
double least_offset(std::span<const Precise2> ring);

/// The boundary of all that is within `radius` of a polygon, with the inside on its left, in no
/// order. The ring runs counter-clockwise, and may touch itself but not cross.
std::vector<OffsetPiece> offset_of(std::span<const Precise2> ring, double radius);

/// The unit normal on the right of a side, which is outward for such a ring.
inline Precise2 outward_of(Precise2 side) { return perpendicular(side) * (-1 / length(side)); }

}  // namespace cairn

// The convex shapes of which obstacles are made.
#pragma once

#include <span>
#include <vector>

#include "rounded_box.hpp"

namespace cairn {

/// One side of a polygon, in the polygon's own frame. It runs counter-clockwise from `start`.
struct Face {
  Precise2 start;
  Precise2 normal;
  double length = 0;
};

/// A rounded box, or if there are faces, a polygon in the frame of a box that holds it, and with
/// its rounding.
struct Convex {
  RoundedBox box;
  std::span<const Face> faces{};
};

/// Twice the area inside the points: positive if they run counter-clockwise.
double signed_double_area(std::span<const Vec2> points);

/// The centre of the area inside the points, which must not be zero.
Precise2 centroid(std::span<const Vec2> points);

/// The first point at which the outline bends the wrong way or starts a second lap, or the number
/// of points if it is convex. Repeated points, and dents no deeper than rounding, do no harm.
std::size_t first_reflex_point(std::span<const Vec2> points);

/// Counter-clockwise, with no three points in line.
std::vector<Precise2> convex_hull(std::span<const Vec2> points);

/// The faces of a convex hull, about `center`.
std::vector<Face> faces_around(std::span<const Precise2> hull, Precise2 center);

Clearance polygon_clearance(const Convex& polygon, Precise2 point);

inline Clearance clearance(const Convex& shape, Precise2 point) {
  return shape.faces.empty() ? clearance(shape.box, point) : polygon_clearance(shape, point);
}

}  // namespace cairn

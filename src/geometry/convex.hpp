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

/// A rounded box, or if there are faces, a polygon in the frame of a box that holds it.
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

/// The faces of the convex hull of the points, about `center`.
std::vector<Face> faces_around(std::span<const Vec2> points, Precise2 center);

Clearance polygon_clearance(const Convex& polygon, Precise2 point);

inline Clearance clearance(const Convex& shape, Precise2 point) {
  return shape.faces.empty() ? clearance(shape.box, point) : polygon_clearance(shape, point);
}

/// Calls `visit` with the clearance of a point from the line of each face.
template <class Visit>
void for_each_face(const Convex& shape, Precise2 point, Visit visit) {
  if (shape.faces.empty()) {
    for (const Clearance& face : face_clearances(shape.box, point)) visit(face);
  }
  for (const Face& face : shape.faces) {
    const Precise2 normal = rotated(face.normal, shape.box.axis);
    visit(Clearance{dot(point - shape.box.center, normal) - dot(face.start, face.normal), normal});
  }
}

}  // namespace cairn

#include "manifold.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "lists.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// The face of a hull that another is farthest beyond, leaving out some.
std::pair<std::uint32_t, double> best_face(const Hull& own, const Hull& other,
                                           std::uint32_t left_out = 0) {
  std::pair<std::uint32_t, double> best{Separation::no_face, -never};
  for (std::uint32_t face = 0; face < own.face_count(); ++face) {
    const Precise2 normal = own.normals[face];
    const double gap = other.lowest_along(normal) - dot(normal, own.points[face]);
    if (gap > best.second && (left_out >> face & 1U) == 0) best = {face, gap};
  }
  return best;
}

Separation face_axis(const Hull& a, const Hull& b, bool on_a,
                     std::pair<std::uint32_t, double> best) {
  const auto [face, gap] = best;
  if (face == Separation::no_face) return {.gap = -never};
  return {on_a ? a.normals[face] : b.normals[face] * -1, gap - a.radius - b.radius, on_a, face};
}

/// The axis through the two nearest corners, whether or not it parts the hulls.
Separation corner_axis(const Hull& a, const Hull& b) {
  Precise2 from = a.points[0];
  Precise2 way = b.points[0] - from;
  for (const Precise2 own : a.corners()) {
    for (const Precise2 other : b.corners()) {
      if (dot(other - own, other - own) < dot(way, way)) {
        from = own;
        way = other - own;
      }
    }
  }
  const double distance = length(way);
  const Precise2 normal = distance > 0 ? way * (1 / distance) : Precise2{0, 1};
  return {.normal = normal, .gap = gap_along(normal, a, b), .corner = from};
}

double rounding_between(double one, double other) {
  return one > 0 && other > 0 ? std::min(one, other) : one + other;
}

Manifold between_corners(const Hull& a, const Hull& b, const Separation& axis) {
  return {.normal = axis.normal,
          .gap = axis.gap,
          .count = 1,
          .points = {axis.corner + axis.normal * (a.radius + axis.gap / 2)},
          .gaps = {axis.gap},
          .rounding = rounding_between(a.radius, b.radius)};
}

/// Clips the side of one hull that faces the axis's face to the length of that face.
Manifold on_face(const Hull& a, const Hull& b, const Separation& axis, double size) {
  const Hull& own = axis.on_a ? a : b;
  const Hull& other = axis.on_a ? b : a;
  const Precise2 normal = own.normals[axis.face];
  const Precise2 start = own.points[axis.face];
  const double end = cross(normal, own.points[own.after(axis.face)] - start);
  std::uint32_t facing = 0;
  for (std::uint32_t face = 1; face < other.face_count(); ++face) {
    if (dot(other.normals[face], normal) < dot(other.normals[facing], normal)) facing = face;
  }
  // In the face's own frame, x is along it and y is the height above it.
  const auto local = [&](Precise2 point) {
    return Precise2{cross(normal, point - start), dot(normal, point - start)};
  };
  const Precise2 low = local(other.points[other.after(facing)]);
  const Precise2 high = local(other.points[facing]);
  Manifold manifold{.normal = axis.normal, .gap = axis.gap};
  // Under the end of a face, a seam may slant outwards. A tip that has gone in there is kept.
  const auto is_within = [&](std::uint32_t side, std::uint32_t tip) {
    return own.is_seam(side) &&
           std::ranges::all_of(Range{0, own.count}.indices(), [&](std::uint32_t face) {
             return dot(own.normals[face], other.points[tip] - own.points[face]) < 0;
           });
  };
  const double first =
      is_within(own.before(axis.face), other.after(facing)) ? std::min(low.x, 0.0) : 0;
  const double last = is_within(own.after(axis.face), facing) ? std::max(high.x, end) : end;
  if (high.x < first || low.x > last) return manifold;

  const auto at = [&](double x) {
    return Precise2{x, low.y + (high.y - low.y) * ((x - low.x) / (high.x - low.x))};
  };
  std::array ends{low.x < first ? at(first) : low, high.x > last ? at(last) : high};
  manifold.count = ends[1].x - ends[0].x > tuning::negligible * size ? 2 : 1;
  if (manifold.count == 1 ? ends[1].y < ends[0].y : !axis.on_a) std::swap(ends[0], ends[1]);
  for (std::uint32_t i = 0; i < manifold.count; ++i) {
    const double gap = manifold.gaps[i] = ends[i].y - own.radius - other.radius;
    manifold.points[i] =
        start + perpendicular(normal) * ends[i].x + normal * (own.radius + gap / 2);
  }
  const Precise2 span = ends[1] - ends[0];
  const bool lies_flat = manifold.count == 2 &&
                         std::abs(span.y) < tuning::parting_gap * std::min(size, std::abs(span.x));
  manifold.rounding = lies_flat ? 0 : other.radius;
  return manifold;
}

/// A seam is no way out, so this takes the best of the other faces. If that one is deep and the
/// seam is not, the hulls have only met inside the piece beyond the seam, which has the real
/// contact.
Manifold beside_seam(const Hull& a, const Hull& b, const Separation& seam, double size) {
  const auto of_a = best_face(a, b, a.seams);
  const auto of_b = best_face(b, a, b.seams);
  const bool on_a = of_a.second > of_b.second;
  const Separation axis = face_axis(a, b, on_a, on_a ? of_a : of_b);
  const double buried = -tuning::buried_depth * size;
  const bool is_real = seam.gap > 0 ? axis.gap > 0 : axis.gap > buried || seam.gap < buried;
  return is_real && axis.face != Separation::no_face ? on_face(a, b, axis, size)
                                                     : Manifold{seam.normal, seam.gap};
}

}  // namespace

Separation separating_axis(const Hull& a, const Hull& b, double size) {
  const auto of_a = best_face(a, b);
  const auto of_b = best_face(b, a);
  const bool on_a = of_a.second > of_b.second + axis_tie * size;
  const Separation axis = face_axis(a, b, on_a, on_a ? of_a : of_b);
  if (a.radius + b.radius == 0) return axis;
  const Separation corners = corner_axis(a, b);
  return axis.face == Separation::no_face || corners.gap > axis.gap + axis_tie * size ? corners
                                                                                      : axis;
}

Separation separation_by_face(const Hull& a, const Hull& b, bool on_a) {
  return face_axis(a, b, on_a, on_a ? best_face(a, b) : best_face(b, a));
}

Separation separation_by_outline(const Hull& a, const Hull& b) {
  return face_axis(a, b, false, best_face(b, a, b.seams));
}

Manifold manifold_of(const Hull& a, const Hull& b, const Separation& axis, double size) {
  if (axis.face == Separation::no_face) return between_corners(a, b, axis);
  if ((axis.on_a ? a : b).is_seam(axis.face)) return beside_seam(a, b, axis, size);
  const Manifold manifold = on_face(a, b, axis, size);
  // A round end just past the face's corner is clipped away, and leaves nothing or a farther point.
  const bool is_whole = manifold.count != 0 &&
                        manifold.gaps[manifold.nearest()] <= axis.gap + tuning::negligible * size;
  if (is_whole || a.radius + b.radius == 0) return manifold;
  const Separation corners = corner_axis(a, b);
  return corners.gap >= axis.gap - axis_tie * size ? between_corners(a, b, corners) : manifold;
}

}  // namespace cairn

#include "impalement.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "tuning.hpp"

namespace cairn {
namespace {

/// In sizes: deeper in a body than any contact gets.
constexpr double well_inside = 2 * tuning::yield_depth;

Precise2 middle_of(const Hull& hull, std::uint32_t face) {
  return (hull.points[face] + hull.points[hull.after(face)]) * 0.5;
}

bool holds(const Collider& body, Precise2 point) {
  return body.solid->hulls.holds(body.flight.start.to_local(point));
}

/// Pushed anywhere else, a body could topple over to the other side on its way.
Manifold at_center(const Collider& body, Precise2 normal, double gap) {
  return {normal, gap, 1, {body.center()}, {gap}};
}

/// Hulls that are clear on the right side meet as ever. Those on the wrong side bar nothing.
Manifold instead_of(const Manifold& nearest, const Manifold& way, double size) {
  if (way.gap > -tuning::buried_depth * size) return nearest;
  return nearest.gap > tuning::parting_gap * size ? Manifold{nearest.normal, nearest.gap} : way;
}

/// Whether more of the body lies beyond the middle of a face, which is not close under its outline.
bool is_inner(const Collider& body, const Hull& hull, std::uint32_t face, double size) {
  const Precise2 middle = middle_of(hull, face);
  if (hull.is_seam(face)) {
    return std::ranges::all_of(Range{0, hull.count}.indices(), [&](std::uint32_t side) {
      const double height = dot(hull.normals[side], middle - hull.points[side]) - hull.radius;
      return hull.is_seam(side) || height < -well_inside * size;
    });
  }
  const Precise2 beyond = middle + hull.normals[face] * (hull.radius + well_inside * size);
  const Precise2 along = perpendicular(hull.normals[face]) * (well_inside * size);
  return std::ranges::all_of(std::array{beyond - along, beyond + along},
                             [&](Precise2 point) { return holds(body, point); });
}

}  // namespace

// The lines from the middle of each hull to the middles of its inner faces join the body up.
bool severs(const Collider& body, const Hull& own, const Hull& other, Precise2 normal, double gap,
            double size) {
  const double near = tuning::parting_gap * size;
  if (gap > near || body.is_convex()) return false;

  Precise2 middle;
  for (const Precise2 corner : own.corners()) middle = middle + corner * (1.0 / own.count);
  const double level = other.lowest_along(normal) - other.radius - near;
  return std::ranges::any_of(Range{0, own.face_count()}.indices(), [&](std::uint32_t face) {
    const std::array ends{middle, middle_of(own, face)};
    return dot(ends[1], normal) > level && (own.is_seam(face) || body.solid->parts.size() > 1) &&
           ends[0] != ends[1] && is_inner(body, own, face, size) &&
           separating_axis(hull_around(ends, 0), other, size).gap < near;
  });
}

Manifold way_off(const Collider& body, const Hull& own, const Hull& other, const Manifold& nearest,
                 double size, FunctionRef<bool(Precise2)> is_inside) {
  const auto height_over = [&](std::uint32_t face) {
    return dot(other.normals[face], body.center() - other.points[face]);
  };
  // From within, the nearest face is the only one that all the hulls can agree on.
  double highest = -std::numeric_limits<double>::infinity();
  for (std::uint32_t face = 0; face < other.face_count(); ++face)
    highest = std::max(highest, height_over(face));

  std::optional<Manifold> best;
  for (std::uint32_t face = 0; face < other.face_count(); ++face) {
    const Precise2 out = other.normals[face];
    const double gap = gap_along(out * -1, own, other);
    const Precise2 outside =
        middle_of(other, face) + out * (other.radius + tuning::parting_gap * size);
    if (height_over(face) >= std::min(highest, 0.0) && (!best || gap > best->gap) &&
        !other.is_seam(face) && !is_inside(outside)) {
      best = at_center(body, out * -1, gap);
    }
  }
  return best ? instead_of(nearest, *best, size) : nearest;
}

Manifold way_apart(const Collider& a, const Collider& b, const Hull& own, const Hull& other,
                   const Manifold& nearest, double size) {
  if (b.solid != nullptr && b.reach > 4 * a.reach) {
    return way_off(a, own, other, nearest, size, [&](Precise2 point) { return holds(b, point); });
  }
  const Precise2 apart = b.center() - a.center();
  const Precise2 normal = apart == Precise2{} ? Precise2{0, 1} : apart * (1 / length(apart));
  return instead_of(nearest, at_center(a, normal, gap_along(normal, own, other)), size);
}

}  // namespace cairn

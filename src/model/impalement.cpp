#include "impalement.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>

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

/// Hulls that are on the right side meet as ever. Others lead out if they touch, and bar nothing.
Manifold instead_of(const Manifold& nearest, const Manifold& way, double size) {
  const bool agrees = way.gap > -tuning::buried_depth * size &&
                      dot(way.normal, nearest.normal) > tuning::gentle_bend;
  if (way.gap >= 0 || agrees) return nearest;
  return nearest.gap <= tuning::parting_gap * size ? way : Manifold{nearest.normal, nearest.gap};
}

/// Whether a point of a hull is well inside the outline that the hull was cut from.
bool is_deep(const Collider& body, const Hull& hull, Precise2 point, double size) {
  const Precise2 local = body.flight.start.to_local(point);
  const double depth = well_inside * size - hull.radius;
  bool is_clear = true;
  body.solid->hulls.follow({local, {}, std::max(depth, 0.0)}, [&](const Hull& near) {
    for (std::uint32_t face = 0; face < near.face_count(); ++face) {
      if (near.part != hull.part || near.is_seam(face)) continue;
      const Precise2 side = near.points[near.after(face)] - near.points[face];
      const Precise2 offset = local - near.points[face];
      const double share = std::clamp(dot(offset, side) / dot(side, side), 0.0, 1.0);
      is_clear = is_clear && length(offset - side * share) > depth;
    }
  });
  return is_clear;
}

/// Whether another part lies at a distance beyond the middle of a face, and to both sides of that.
bool is_covered(const Collider& body, const Hull& hull, std::uint32_t face, double distance,
                double size) {
  const Precise2 beyond = middle_of(hull, face) + hull.normals[face] * (hull.radius + distance);
  const Precise2 along = perpendicular(hull.normals[face]) * (well_inside * size);
  return holds(body, beyond - along) && holds(body, beyond + along);
}

}  // namespace

double severing_gap(const Collider& body, double size) {
  const bool has_parts = body.solid != nullptr && body.solid->parts.size() > 1;
  return (tuning::parting_gap + (has_parts ? tuning::buried_depth : 0)) * size;
}

// The lines from the middle of each hull to the middles of its inner faces join the body up. Where
// a post stands on a beam, the beam has no such face, so the post's line goes on into it.
bool severs(const Collider& body, const Hull& own, const Hull& other, Precise2 normal, double gap,
            double size) {
  const double near = tuning::parting_gap * size;
  const double root = severing_gap(body, size) - near;
  if (gap > near + root || body.is_convex()) return false;

  const Precise2 middle = own.middle();
  const double level = other.lowest_along(normal) - other.radius - near;
  return std::ranges::any_of(Range{0, own.face_count()}.indices(), [&](std::uint32_t face) {
    const Precise2 end = middle_of(own, face);
    const Precise2 tip = end + own.normals[face] * root;
    if (std::max(dot(end, normal), dot(tip, normal)) <= level || end == middle) return false;
    const auto meets = [&](std::span<const Precise2> line) {
      // Between sharp hulls only faces are tried, which makes the tip of a sliver seem far longer.
      return separating_axis(hull_around(line, near), other, size).gap < 0;
    };
    const bool is_inner =
        own.is_seam(face)
            ? is_deep(body, own, end, size)
            : root > 0 && is_covered(body, own, face, tuning::negligible * size, size);
    if (!is_inner) return false;
    // The middle of a sliver is close under the outline.
    return meets(std::array{end}) ||
           (meets(std::array{middle, end}) && is_deep(body, own, middle, size)) ||
           (!own.is_seam(face) && meets(std::array{end, tip}) &&
            is_covered(body, own, face, root + well_inside * size, size));
  });
}

Manifold way_off(const Collider& body, const Hull& own, const Hull& other, const Manifold& nearest,
                 double size, FunctionRef<bool(Precise2)> is_inside) {
  const auto height_over = [&](std::uint32_t face) {
    return dot(other.normals[face], body.center() - other.points[face]);
  };
  // From within, the nearest face is the only one that all the hulls can agree on.
  double highest = -std::numeric_limits<double>::infinity();
  for (std::uint32_t face = 0; face < other.face_count(); ++face) {
    highest = std::max(highest, height_over(face));
  }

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

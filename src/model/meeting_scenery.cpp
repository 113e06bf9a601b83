// The part of a meeting that is particular to the scenery: one-way obstacles, hills, and ways out.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "escape.hpp"
#include "features.hpp"
#include "impalement.hpp"
#include "meeting.hpp"
#include "sliding.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The inward normal of the face that looks most in a direction.
Precise2 into_top(const Hull& hull, Precise2 up) {
  if (hull.count == 1) return up * (-1 / length(up));
  return std::ranges::max(std::span(hull.normals).first(hull.count), {},
                          [&](Precise2 normal) { return dot(normal, up); }) *
         -1;
}

bool is_in_mass(const Scenery& scenery, const Viewer& viewer) {
  Features features(scenery, viewer);
  features.add_obstacles(0);
  return std::ranges::any_of(
      features.all(), [&](const Feature& feature) { return scenery.is_fast(feature.surface); });
}

/// One piece of an arc, in the world, as a hull that is on its inside meets it.
struct InnerSide {
  const Bow& bow;
  Precise2 center;
  const Hull& piece;
  std::array<bool, 2> is_end;  ///< Of its two points.

  /// The curve pushes each corner that lies over the piece along the line through the centre. One
  /// that has sunk in stays on it until it is well past the end, and on whatever follows.
  [[nodiscard]] std::optional<Manifold> with_corner(Precise2 corner, double radius,
                                                    double size) const {
    const double distance = length(corner - center);
    const Precise2 normal = (corner - center) * (1 / distance);
    const double gap = bow.radius - bow.rounding - distance - radius;
    const double overhang = tuning::negligible * size - 4 * std::min(gap, 0.0);
    const bool is_over = cross(normal, piece.points[0] - center) <= (is_end[0] ? overhang : 0) &&
                         cross(piece.points[1] - center, normal) < (is_end[1] ? overhang : 0);
    if (!is_over) return std::nullopt;
    return Manifold{normal, gap, 1, {corner + normal * (radius + gap / 2)}, {gap}, radius};
  }

  /// Whether an end stops what comes to it this way. What comes along the curve passes over it.
  [[nodiscard]] bool stops(std::uint32_t end, Precise2 normal) const {
    return cross(piece.points[end] - center, normal) * (end == 0 ? 1 : -1) > 0;
  }
};

}  // namespace

bool Visitor::is_stopped(const Scenery& scenery, Surface surface, const Manifold& manifold,
                         float size) const {
  if (is_crushed && scenery.is_driven(surface)) return false;
  if (!scenery.is_one_way(surface)) return true;
  if (!scenery[surface].is_solid_side(manifold.normal * -1, time)) return false;
  const double gap = manifold.gap / size;
  if (entry == Entry::dropping) return gap > tuning::blind_travel;
  if (outside || entry == Entry::standing) return true;
  if (entry == Entry::afresh) return gap >= -tuning::touching_gap;
  return gap >= -tuning::negligible || std::ranges::any_of(slots, [&](const ManifoldSlot& slot) {
           return slot.has_point(0) &&
                  dot(precise(slot.plane.normal), manifold.normal) > tuning::gentle_bend &&
                  manifold.gap >= std::min(slot.gap(), 0.0F) - tuning::resting_depth * size;
         });
}

Visitor visitor_of(const BodyTable& bodies, const IslandSet& set, std::uint32_t member,
                   double time) {
  const Member& own = set.members[member];
  const ShapeContact* contact = set.shaped.find(member, no_index);
  return {bodies[own.row].traits.filter, bodies[own.row].entry, own.marks.has(Marks::outside),
          contact != nullptr ? set.shaped.slots_of(*contact) : std::span<const ManifoldSlot>(),
          time};
}

Meeting::Meeting(const Collider& a, const Visitor& visitor, const Scenery& scenery, double within,
                 std::vector<Surface>& surfaces)
    : clearance(within), scenery_(&scenery), within_(within), size_(a.size()) {
  list_surfaces(a, visitor.filter, scenery, within, 0, surfaces);
  for (const Surface surface : surfaces) {
    if (scenery.is_one_way(surface)) look_at_one_way(a, visitor, surface);
  }
  for (const Surface surface : surfaces) add_surface(a, visitor, surface);
  if (a.solid != nullptr && (impalement_ != Impalement::none || is_jammed())) {
    if (escapes(a, visitor)) return;
    begin_undoing(a);
    for (const Surface surface : surfaces) add_surface(a, visitor, surface);
  }
  join_corners();
  for (std::size_t at = 0; at < count_ && a.solid != nullptr; ++at) {
    round_crest(at, a, visitor.time);
  }
  if (a.solid != nullptr && clearance < -tuning::buried_depth * size_) dig_out(a, visitor);
  sort();
}

void Meeting::for_each_manifold(const Collider& a, Surface surface, double time,
                                Manifolds visit) const {
  const Frame frame = flight_of(*scenery_, surface, time).start;
  const Bow* const bow = scenery_->bow_of(surface);
  const double within = a.is_convex() ? within_ : std::max(within_, severing_gap(a, size_));
  for_each_pair(a, *scenery_, surface, time, within, 0, [&](const Hull& own, const Hull& other) {
    const Hull hull_a = placed(own, a.flight.start);
    const Hull hull_b = placed(other, frame);
    const Manifold nearest = collide(hull_a, hull_b, size_);
    if (bow == nullptr || other.count == 1 || nearest.gap < -tuning::buried_depth * size_ ||
        dot(hull_a.middle() - hull_b.points[0], hull_b.normals[0]) >= 0) {
      return visit(nearest, hull_a, hull_b);
    }
    const auto is_end = [&](std::uint32_t end) {
      return !bow->is_ring() && other.points[end] == bow->point_at(end);
    };
    const InnerSide side{*bow, frame.to_world(bow->center), hull_b, {is_end(0), is_end(1)}};
    for (const Precise2 corner : hull_a.corners()) {
      const std::optional<Manifold> found = side.with_corner(corner, hull_a.radius, size_);
      // One that seems far deeper than the piece is outside the arc.
      if (found && found->gap > nearest.gap - tuning::yield_depth * size_) {
        visit(*found, hull_a, hull_b);
      }
    }
    for (const std::uint32_t end : {0U, 1U}) {
      if (!side.is_end[end]) continue;
      const Hull tip = hull_around(hull_b.corners().subspan(end, 1), hull_b.radius);
      if (const Manifold found = collide(hull_a, tip, size_); side.stops(end, found.normal)) {
        visit(found, hull_a, tip);
      }
    }
  });
}

void Meeting::look_at_one_way(const Collider& a, const Visitor& visitor, Surface surface) {
  for_each_manifold(
      a, surface, visitor.time, [&](const Manifold& manifold, const Hull&, const Hull&) {
        is_passing = is_passing ||
                     (manifold.gap < 0 && !visitor.is_stopped(*scenery_, surface, manifold, size_));
        is_on_a_top =
            is_on_a_top || (std::abs(manifold.gap) <= tuning::blind_travel * size_ &&
                            (*scenery_)[surface].is_solid_side(manifold.normal * -1, visitor.time));
      });
}

void Meeting::add_surface(const Collider& a, const Visitor& visitor, Surface surface) {
  const bool is_arc = scenery_->bow_of(surface) != nullptr;
  is_stirred = is_stirred || is_arc || scenery_->is_lively(surface);
  const Finish finish = scenery_->finish(surface);
  // A body passes through as a whole, or a part that is clear would land while the rest hangs
  // below.
  const bool must_be_clear = a.solid != nullptr && is_passing && scenery_->is_one_way(surface);
  const bool may_impale = a.solid != nullptr && scenery_->is_fast(surface);
  const auto is_inside = [&](Precise2 point) {
    return is_in_mass(*scenery_, {point, size_, visitor.filter, visitor.time});
  };
  const auto comes_near = [&](Precise2 point, double distance) {
    Features features(*scenery_, {point, size_, visitor.filter, visitor.time});
    features.add_obstacles(distance);
    return std::ranges::any_of(features.all(), [&](const Feature& feature) {
      return feature.surface == surface || (scenery_->move_alike(feature.surface, surface) &&
                                            !scenery_->is_one_way(feature.surface));
    });
  };
  for_each_manifold(
      a, surface, visitor.time, [&](const Manifold& found, const Hull& hull_a, const Hull& hull_b) {
        const Manifold nearest =
            surface.is_wall() || is_arc ? found : unless_at_join(found, hull_a, hull_b, comes_near);
        const Manifold manifold =
            may_impale ? unless_impaled(a, hull_a, hull_b, nearest, is_inside) : nearest;
        const auto hangs_below = [&](const Hull& own) {
          return gap_along(into_top(hull_b, (*scenery_)[surface].solid_side(visitor.time)),
                           placed(own, a.flight.start),
                           hull_b) < std::min(manifold.gap, 0.0) - tuning::yield_depth * size_;
        };
        if (note(manifold) && visitor.is_stopped(*scenery_, surface, manifold, size_) &&
            !(must_be_clear && std::ranges::any_of(a.solid->hulls.all(), hangs_below))) {
          add({manifold, surface, mixed(a.finishes[hull_a.part], finish)}, hull_a, hull_b);
        }
      });
}

Manifold Meeting::unless_impaled(const Collider& a, const Hull& own, const Hull& other,
                                 const Manifold& nearest, FunctionRef<bool(Precise2)> is_inside) {
  if (impalement_ == Impalement::being_undone) {
    return nearest.gap <= within_ ? way_off(a, own, other, nearest, size_, is_inside) : nearest;
  }
  if (severs(a, own, other, nearest.normal, nearest.gap, size_)) {
    impalement_ = Impalement::severed;
  } else if (nearest.gap < -tuning::buried_depth * size_) {
    impalement_ = std::max(impalement_, Impalement::deep);
  }
  return nearest;
}

bool Meeting::escapes(const Collider& a, const Visitor& visitor) {
  const Scenery& scenery = *scenery_;
  const auto is_mobile = [&](const Found& found) {
    return !found.surface.is_wall() && scenery[found.surface].is_mobile();
  };
  // The way out of a crusher must not lead through the floor.
  if (a.is_convex() || count_ == 0 || std::ranges::any_of(all(), is_mobile)) return false;

  std::vector<Surface> near;
  const auto surroundings = [&](const Collider& moved, HullPairs visit) {
    const double within = severing_gap(a, size_);
    list_surfaces(moved, visitor.filter, scenery, within, 0, near);
    for (const Surface surface : near) {
      if (scenery.is_one_way(surface)) continue;
      const Frame frame = flight_of(scenery, surface, visitor.time).start;
      for_each_pair(moved, scenery, surface, visitor.time, within, 0,
                    [&](const Hull& own, const Hull& other) {
                      visit(placed(own, moved.flight.start), placed(other, frame));
                    });
    }
  };
  const Viewer center{a.center(), tuning::touching_gap * size_, visitor.filter, visitor.time};
  const auto toll = [&](Precise2 move) {
    constexpr double never = std::numeric_limits<double>::infinity();
    const auto walls_in = [&](const Found& found) {
      const Manifold& own = found.manifold;
      return own.gap <= tuning::parting_gap * size_ && dot(own.normal, move) > length(move) / 2 &&
             dot(own.normal, own.points[own.nearest()] - a.center()) > 0;
    };
    const Precise2 end = a.center() + move;
    if (std::ranges::any_of(all(), walls_in) ||
        !is_well_within(around(rounded(end), 0), scenery.enclosure.inside())) {
      return never;
    }
    if (is_in_mass(scenery, center) || !is_obstructed(scenery, center, end)) return 1.0;
    // No shape is so lopsided that this takes it through a straight wall from its centre's side.
    return a.solid->hulls.holds(a.solid->center) ? never : 6.0;
  };
  // What is only tight, as a shaft in a slot is, takes no long way through what holds it.
  const bool is_across = impalement_ == Impalement::severed || clearance < -size_;
  const auto move = find_escape(a, size_, 2.0 * (is_across ? a.reach : size_), surroundings, toll);
  if (move) lead_out(a, *move);
  return move.has_value();
}

/// The faces between the parts of a solid mass are no way out for a body whose centre is inside it.
void Meeting::dig_out(const Collider& a, const Visitor& visitor) {
  const Disc core = a.solid->core;
  Features features(*scenery_, {a.center(), core.radius, visitor.filter, visitor.time});
  features.add_obstacles(0);
  features.sift();
  for (const Feature& way : features.all()) {
    if (way.role != Feature::Role::solid || scenery_->is_one_way(way.surface)) continue;
    const Precise2 normal = way.clearance.normal * -1;
    const double gap = way.clearance.distance - core.radius;
    const Found out{{normal, gap, 1, {a.center()}, {gap}},
                    way.surface,
                    mixed(a.solid->finish, scenery_->finish(way.surface))};
    for (std::size_t at = count_; at-- > 0;) {
      const Surface own = all()[at].surface;
      // What it only rests on must still bear it on its way.
      const Manifold& manifold = all()[at].manifold;
      const bool is_support =
          manifold.gap > -2 * tuning::yield_depth * size_ && dot(manifold.normal, normal) > -0.5;
      if (!own.is_wall() && !is_support && are_one_mass(all()[at], out) &&
          (*scenery_)[own].is_mobile() == (*scenery_)[way.surface].is_mobile()) {
        remove(at);
      }
    }
    count_ = std::min<std::size_t>(count_, most_manifolds - 1);
    room_.held.found[count_++] = out;
    return;
  }
}

/// A hilltop of many gentle corners is a curve, on which a flat face rolls as on anything round.
void Meeting::round_crest(std::size_t at, const Collider& a, double time) {
  Found& found = room_.held.found[at];
  Manifold& manifold = found.manifold;
  if (manifold.rounding > 0 || found.surface.is_wall() ||
      !(std::abs(manifold.gap) <= tuning::parting_gap * size_)) {
    return;
  }
  const Hull& own = room_.held.hulls[at].a;
  const bool is_on_face = std::ranges::any_of(
      std::span(own.normals).first(own.face_count()),
      [&](Precise2 normal) { return dot(normal, manifold.normal) >= parallel; });
  if (!is_on_face) return;

  const Precise2 along = perpendicular(manifold.normal) * size_;
  const double gentle_drop = size_ * std::sqrt(1 - tuning::gentle_bend * tuning::gentle_bend);
  const auto falls_away = [&](Precise2 way) {
    const Precise2 point = manifold.points[manifold.nearest()];
    const ObstacleRecord& hill = (*scenery_)[found.surface];
    const double here = std::max(manifold.gap / 2, 0.0);
    return hill.distance_from(point + way, time, size_) < gentle_drop &&
           hill.distance_from(point + way * (a.reach / size_), time, a.reach) >
               here + tuning::parting_gap * size_;
  };
  if (falls_away(along) && falls_away(along * -1)) manifold.rounding = a.reach;
}

}  // namespace cairn

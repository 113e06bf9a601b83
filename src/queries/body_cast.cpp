#include "body_cast.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "manifold.hpp"
#include "nearness.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// In sizes. The body is grown by this much, so that even a sharp corner meets another along a
/// normal that rounding has not chosen.
constexpr double hairline = 1e-5;

/// The corners of a hull that are farthest along a normal, leaving out its rounding.
struct Crown {
  double height = 0;
  double low = std::numeric_limits<double>::infinity();  ///< Along the normal's perpendicular.
  double high = -low;
};

Crown crown_of(const Hull& hull, Precise2 normal, double tolerance) {
  Crown crown{-hull.lowest_along(normal * -1)};
  for (const Precise2 corner : hull.corners()) {
    if (dot(normal, corner) < crown.height - tolerance) continue;
    crown.low = std::min(crown.low, cross(normal, corner));
    crown.high = std::max(crown.high, cross(normal, corner));
  }
  return crown;
}

/// The Minkowski difference of two hulls: the displacements of `own` at which it overlaps `other`.
/// It is convex, and has the faces of both, so casting a shape is casting a point at it.
class Difference {
 public:
  Difference(const Hull& own, const Hull& other, double size)
      : box_{.center = {}, .half_size = {}, .radius = own.radius + other.radius} {
    const auto add_face = [&](Precise2 normal) {
      const Crown theirs = crown_of(other, normal, hairline * hairline * size);
      const Crown ours = crown_of(own, normal * -1, hairline * hairline * size);
      const double low = theirs.low + ours.low;
      faces_[count_++] = {normal * (theirs.height + ours.height) + perpendicular(normal) * low,
                          normal, theirs.high + ours.high - low};
    };
    for (std::uint32_t face = 0; face < other.face_count(); ++face) add_face(other.normals[face]);
    for (std::uint32_t face = 0; face < own.face_count(); ++face) add_face(own.normals[face] * -1);
    // Two segments in line would have no ends.
    for (const Hull* hull : {&own, &other}) {
      if (hull->count != 2) continue;
      add_face(perpendicular(hull->normals[0]));
      add_face(perpendicular(hull->normals[1]));
    }
    if (count_ == 0) box_.center = other.points[0] - own.points[0];
  }

  [[nodiscard]] Convex convex() const { return {box_, std::span(faces_).first(count_)}; }

 private:
  RoundedBox box_;
  std::array<Face, std::size_t{2} * most_hull_points> faces_;
  std::uint32_t count_ = 0;
};

/// A hull of the body and one of something else, where they are in the world, and how they meet.
struct Encounter {
  Hull own;
  Hull other;
  BodyHit hit;
  std::size_t number = 0;  ///< In the order of finding, which decides among the hulls of one party.
  bool is_one_way = false;
  bool is_passed = false;  ///< Whether the body is partway through that one-way obstacle.
};

/// Seams are smoothed across the scenery, and within one body.
bool are_one_mass(const Party& one, const Party& other) {
  return one == other ||
         !(std::holds_alternative<BodyId>(one) || std::holds_alternative<BodyId>(other));
}

/// Collects what a body meets on one way.
class Encounters {
 public:
  /// What is `within` a gap at the start is met there, whichever way the body goes.
  Encounters(const Model& model, std::uint32_t row, const Collider& body, Precise2 offset,
             Precise2 travel, double within)
      : model_(model),
        row_(row),
        body_(body),
        size_(body.size()),
        shift_{offset, travel, hairline * size_},
        within_(within + 2 * shift_.radius),
        way_{body.center() + offset, travel, body.reach + within_} {}

  void add_scenery() {
    const Scenery& scenery = model_.scenery;
    scenery.enclosure.for_each_wall(extent(way_), [&](Side side) {
      const auto [distance, normal, flat] = scenery.enclosure.clearance(side, way_.from, 0);
      const double half = 2 * (way_.radius + length(way_.travel) + std::abs(distance));
      add(hull_of({.center = way_.from - normal * (distance + half), .half_size = {half, half}}),
          side);
    });
    scenery.solids().follow(way_, 1, [&](std::uint32_t index) {
      const ObstacleId id = scenery.id(index);
      if (!meets(scenery[id].filter, model_.bodies[row_].traits.filter)) return;
      const Frame frame = scenery[id].frame_at(0);
      scenery[id].contour().for_each_hull(frame.to_local(way_), size_,
                                          [&](const Hull& hull) { add(placed(hull, frame), id); });
    });
  }

  void add_bodies() {
    const BodyTable& bodies = model_.bodies;
    model_.islands.for_each_body(bodies, extent(way_), {}, [&](std::uint32_t row) {
      if (row == row_ || !model_.may_collide(row_, row) || is_let_through(model_, row_, row)) {
        return;
      }
      const Collider other = model_.collider(row);
      other.for_each_hull(
          way_, [&](const Hull& hull) { add(placed(hull, other.flight.start), bodies.id(row)); });
    });
  }

  /// Visits those that are real, in order, until `visit` returns true.
  void for_each(FunctionRef<bool(const BodyHit&)> visit) {
    heap_sort(all_, [](const Encounter& one) {
      return std::tuple(one.hit.distance, one.hit.gap, one.hit.other, one.number);
    });
    for (const Encounter& one : all_) {
      if (!one.is_passed && !is_hidden(one) && visit(with_point(one))) return;
    }
  }

 private:
  void add(const Hull& other, const Party& party) {
    const auto meet = [&](const Hull& own) { add(placed(own, body_.flight.start), other, party); };
    if (body_.solid == nullptr) return meet(hull_of(disc_at({}, body_.reach)));
    body_.for_each_hull(other, length(shift_.from) + length(shift_.travel) + within_, meet);
  }

  void add(const Hull& own, const Hull& other, const Party& party) {
    const Difference difference(own, other, size_);
    const Clearance start = clearance(difference.convex(), shift_.from);
    const std::optional<Arrival> met =
        start.distance > within_ ? arrival(shift_, difference.convex()) : Arrival{0, start};
    if (!met) return;
    const auto [gap, normal, flat] = met->clearance;
    Encounter next{own,
                   other,
                   {.other = party,
                    .distance = met->time * length(shift_.travel),
                    .gap = gap,
                    .normal = normal,
                    .point = {},
                    .rounding = own.radius,
                    .bend = flat ? 0 : own.radius + other.radius},
                   all_.size()};
    const auto* id = std::get_if<ObstacleId>(&party);
    if (id != nullptr && model_.scenery[*id].one_way) {
      if (!model_.scenery[*id].is_solid_side(normal, 0)) return;
      next.is_one_way = true;
      next.is_passed = passes(Surface::of(*id), clearance(difference.convex(), {}), start.distance);
    }
    all_.push_back(next);
  }

  /// Of a one-way obstacle that the body is at now, only its past can tell. It is passing through
  /// any other in which the way begins.
  [[nodiscard]] bool passes(Surface surface, const Clearance& now, double gap_at_start) const {
    const bool is_at_it = now.distance <= tuning::negligible * size_;
    const bool is_dropping = model_.bodies[row_].entry == Entry::dropping;
    if (is_at_it || is_dropping) return !is_stopped_by(model_, row_, surface, now);
    return gap_at_start < -tuning::touching_gap * size_;
  }

  /// Whether the plane of `near` keeps the hulls of `far` apart as well as its own. A one-way
  /// obstacle that is being passed hides only those that are level with it.
  [[nodiscard]] bool covers(const Encounter& near, const Encounter& far) const {
    if (!are_one_mass(near.hit.other, far.hit.other)) return false;
    const Precise2 inward = near.hit.normal * -1;
    const double lower =
        gap_along(inward, far.own, far.other) - gap_along(inward, near.own, near.other);
    const double tolerance = tuning::negligible * size_;
    return lower >= -tolerance && (!near.is_passed || (far.is_one_way && lower <= tolerance));
  }

  /// Of two that cover each other, the first is real.
  [[nodiscard]] bool is_hidden(const Encounter& far) const {
    for (const Encounter& near : all_) {
      if (near.hit.distance > far.hit.distance + 2 * shift_.radius) break;
      if (&near != &far && covers(near, far) &&
          (&near < &far || near.is_passed || !covers(far, near))) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] BodyHit with_point(const Encounter& one) const {
    BodyHit hit = one.hit;
    const double whole = length(shift_.travel);
    const double moved = cross(hit.normal, shift_.at(whole > 0 ? hit.distance / whole : 0));
    const Crown theirs = crown_of(one.other, hit.normal, tuning::negligible * size_);
    const Crown ours = crown_of(one.own, hit.normal * -1, tuning::negligible * size_);
    const double low = std::max(theirs.low, moved - ours.high);
    const double high = std::min(theirs.high, moved - ours.low);
    hit.point = hit.normal * (theirs.height + one.other.radius) +
                perpendicular(hit.normal) * ((low + high) / 2);
    return hit;
  }

  const Model& model_;
  std::uint32_t row_;
  const Collider& body_;
  double size_;
  Probe shift_;  ///< The body's displacement.
  double within_;
  Probe way_;  ///< Of the disc around the body.
  std::vector<Encounter> all_;
};

}  // namespace

std::optional<BodyHit> BodyCast::first(Precise2 offset, Precise2 direction, double reach,
                                       Among among) const {
  Encounters encounters(model_, row_, body_, offset, direction * reach, 0);
  encounters.add_scenery();
  if (among == Among::everything) encounters.add_bodies();
  std::optional<BodyHit> found;
  encounters.for_each([&](const BodyHit& hit) {
    if (dot(hit.normal, direction) < -grazing) found = hit;
    return found.has_value();
  });
  return found;
}

std::vector<BodyHit> BodyCast::touching(double gap) const {
  Encounters encounters(model_, row_, body_, {}, {}, gap);
  encounters.add_scenery();
  encounters.add_bodies();
  std::vector<BodyHit> found;
  encounters.for_each([&](const BodyHit& hit) {
    found.push_back(hit);
    return false;
  });
  return found;
}

double BodyCast::extent_along(Precise2 direction) const {
  if (body_.solid == nullptr) return body_.reach;
  const Precise2 local = unrotated(direction, body_.flight.start.turn);
  double farthest = -std::numeric_limits<double>::infinity();
  for (const Hull& hull : body_.solid->hulls.all()) {
    farthest = std::max(farthest, hull.radius - hull.lowest_along(local * -1));
  }
  return farthest - dot(local, body_.solid->center);
}

}  // namespace cairn

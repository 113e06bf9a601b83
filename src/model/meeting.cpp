#include "meeting.hpp"

#include <algorithm>
#include <cmath>

#include "escape.hpp"
#include "impalement.hpp"
#include "reflection.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

double least_gap(const Manifold& manifold) { return manifold.gaps[manifold.nearest()]; }

/// Whether a manifold is in touch well beyond where another is.
bool reaches_beyond(const Manifold& one, const Manifold& other, double size) {
  const auto ends_of = [&](const Manifold& manifold) {
    const auto end = [&](std::uint32_t point) {
      const bool touches =
          point < manifold.count && manifold.gaps[point] <= tuning::parting_gap * size;
      return cross(other.normal, manifold.points[touches ? point : manifold.nearest()]);
    };
    return std::pair(end(0), end(1));
  };
  const auto [low, high] = ends_of(one);
  const auto [other_low, other_high] = ends_of(other);
  return std::max(other_low - low, high - other_high) > tuning::buried_depth * size;
}

bool are_one_point(Precise2 one, Precise2 other, double size) {
  return length(one - other) <= tuning::negligible / 8 * size;
}

bool share_a_corner(const Manifold& one, const Manifold& other, double size) {
  return one.count == 1 && other.count == 1 && are_one_point(one.points[0], other.points[0], size);
}

/// Where two sides meet at a corner, leaves it to the one that lies flatter.
void share_out(Manifold& one, Manifold& other, double size) {
  for (const std::uint32_t end : {0U, 1U}) {
    for (const std::uint32_t theirs : {0U, 1U}) {
      if (end >= one.count || theirs >= other.count || one.count + other.count == 2 ||
          !are_one_point(one.points[end], other.points[theirs], size)) {
        continue;
      }
      const bool is_steeper =
          other.count == 1 || (one.count == 2 && one.gaps[1 - end] > other.gaps[1 - theirs]);
      Manifold& steep = is_steeper ? one : other;
      const std::uint32_t kept = 1 - (is_steeper ? end : theirs);
      steep = {steep.normal,         steep.gaps[kept],   1,
               {steep.points[kept]}, {steep.gaps[kept]}, steep.rounding};
      return;
    }
  }
}

/// How far b is beyond a along the normal of a manifold that a is on. Where a ramp ends on a slab,
/// the slab's top comes through the ramp's plane farther on, and its edge is hidden all the same.
/// So if a is at the end of such a top, and would meet it steeply, only that end counts.
double gap_beyond(const Manifold& plane, const Hull& a, const Hull& b, Precise2 normal,
                  double size) {
  const auto is_met = [&](Precise2 end) {
    return dot(end, normal) <= b.lowest_along(normal) + axis_tie * size &&
           std::ranges::any_of(std::span(plane.points).first(plane.count), [&](Precise2 point) {
             return std::abs(cross(plane.normal, end - point)) <= tuning::blind_travel * size;
           });
  };
  const bool is_steep = std::abs(dot(normal, plane.normal)) < tuning::gentle_bend;
  for (std::uint32_t face = 0; face < b.face_count() && is_steep; ++face) {
    if (b.is_seam(face) || -dot(b.normals[face], plane.normal) < tuning::gentle_bend) continue;
    for (const Precise2 end : {b.points[face], b.points[b.after(face)]}) {
      if (is_met(end)) return gap_along(plane.normal, a, hull_around({&end, 1}, b.radius));
    }
  }
  return gap_along(plane.normal, a, b);
}

/// Stretches a manifold over the points of another with its normal, if all of them are in line.
bool join(Manifold& one, const Manifold& other, double tolerance) {
  struct Point {
    Precise2 place;
    double gap;
    double along;
  };
  std::array<Point, 4> points{};
  std::size_t count = 0;
  for (const Manifold* each : {&std::as_const(one), &other}) {
    for (std::uint32_t i = 0; i < each->count; ++i) {
      points[count++] = {each->points[i], each->gaps[i],
                         cross(one.normal, each->points[i] - one.points[0])};
    }
  }
  const std::span all = std::span(points).first(count);
  const auto [low, high] = std::ranges::minmax(all, {}, &Point::along);
  const double width = high.along - low.along;
  const bool in_line = std::ranges::all_of(all, [&](const Point& point) {
    const double share = width > tolerance ? (point.along - low.along) / width : 0;
    return std::abs(low.gap + (high.gap - low.gap) * share - point.gap) <= tolerance;
  });
  if (!in_line) return false;
  const bool is_wide = width > tolerance;
  one = {one.normal,
         std::min(one.gap, other.gap),
         is_wide ? 2U : 1U,
         {low.place, high.place},
         {low.gap, high.gap},
         is_wide && one.count + other.count == 2 ? 0 : std::min(one.rounding, other.rounding)};
  return true;
}

}  // namespace

Meeting::Meeting(const Collider& a, const Collider& b, double within)
    : clearance(within), within_(within), size_(std::min(a.size(), b.size())) {
  add_body(a, b);
  if (impalement_ != Impalement::none || is_jammed()) {
    if (escapes(a, b)) return;
    begin_undoing(a);
    add_body(a, b);
  }
  join_corners();
  sort();
}

Finish Meeting::mixed(const Finish& a, const Finish& b) {
  return {restitution_between(a, b), std::sqrt(a.friction * b.friction),
          std::max(a.rolling_resistance, b.rolling_resistance)};
}

bool Meeting::escapes(const Collider& a, const Collider& b) {
  if (count_ == 0) return false;
  const bool is_turned = a.is_convex();
  const Collider& one = is_turned ? b : a;
  const Collider& other = is_turned ? a : b;
  const auto surroundings = [&](const Collider& moved, HullPairs visit) {
    for_each_pair(moved, other, severing_gap(one, size_), 0,
                  [&](const Hull& own, const Hull& theirs) {
                    visit(placed(own, moved.flight.start), placed(theirs, other.flight.start));
                  });
  };
  // In a heap, longer ways would cross one another, where those between the centres all lead apart.
  const auto move = find_escape(one, size_, one.size(), surroundings, [](Precise2) { return 1.0; });
  if (move) lead_out(a, *move * (is_turned ? -1 : 1));
  return move.has_value();
}

void Meeting::lead_out(const Collider& a, Precise2 move) {
  const Precise2 normal = move * (-1 / length(move));
  Found way =
      *std::ranges::min_element(all(), {}, [](const Found& one) { return one.manifold.gap; });
  way.manifold = {normal, -length(move), 1, {a.center()}, {-length(move)}};
  for (std::size_t at = count_; at-- > 0;) {
    // What it only rests on must still bear it on its way.
    const Manifold& own = all()[at].manifold;
    if (own.gap < -tuning::yield_depth * size_ || dot(own.normal, normal) < -tuning::blind_travel) {
      remove(at);
    }
  }
  count_ = std::min<std::size_t>(count_, most_manifolds - 1);
  room_.held.found[count_++] = way;
  clearance = std::min(clearance, way.manifold.gap);
  sort();
}

void Meeting::begin_undoing(const Collider& a) {
  center_ = a.center();
  impalement_ = Impalement::being_undone;
  count_ = pair_count = 0;
}

/// In a smooth bowl of short pieces, the corners ahead of a body would stand in its way, and crowd
/// out the faces that bear it. So there a corner of b counts only if it sticks out along the
/// normal.
Manifold Meeting::unless_at_join(const Manifold& nearest, const Hull& a, const Hull& b,
                                 FunctionRef<bool(Precise2, double)> comes_near) const {
  const auto has_face = [](const Hull& hull, Precise2 normal) {
    return std::ranges::any_of(std::span(hull.normals).first(hull.face_count()),
                               [&](Precise2 own) { return dot(own, normal) >= parallel; });
  };
  const Precise2 out = nearest.normal * -1;
  if (nearest.count == 0 || !(nearest.gap <= within_) || has_face(b, out)) return nearest;
  const Separation face = separation_by_outline(a, b);
  if (face.face == Separation::no_face ||
      length(b.points[b.after(face.face)] - b.points[face.face]) > tuning::swept_travel * size_) {
    return nearest;
  }

  // A face of a that lies along a gentle hill is on all of its corners.
  const double share = has_face(a, nearest.normal) ? tuning::gentle_bend : 1 - 1e-5;
  const double height = tuning::blind_travel * size_;
  const std::size_t point = nearest.nearest();
  const Precise2 corner = nearest.points[point] - out * (nearest.gaps[point] / 2);
  if (!comes_near(corner + out * height, height * share)) return nearest;

  // Among teeth no face can stand for a corner, so the outline must go on in line towards a.
  const Precise2 up = face.normal * -height;
  const Precise2 beside = corner + perpendicular(up) * (cross(up, out) > 0 ? 1 : -1);
  const double leeway = 2 * tuning::negligible * size_;
  if (!comes_near(beside, leeway) || comes_near(beside + up, height - leeway)) return nearest;

  Manifold flat = manifold_of(a, b, face, size_);
  if (flat.count == 0 || flat.normal != face.normal) return {nearest.normal, nearest.gap};
  flat.gap = least_gap(flat);  // Beyond its ends, the face's line tells nothing.
  return flat;
}

void Meeting::add_body(const Collider& a, const Collider& b) {
  const bool is_plain = a.is_convex() && b.is_convex();
  const auto comes_near = [&](Precise2 point, double distance) {
    return b.solid->hulls.holds(b.flight.start.to_local(point), distance);
  };
  for_each_pair(a, b, within_, 0, [&](const Hull& own, const Hull& other) {
    const Hull hull_a = placed(own, a.flight.start);
    const Hull hull_b = placed(other, b.flight.start);
    const Separation axis = separating_axis(hull_a, hull_b, size_);
    if (axis.gap > within_) return;
    Found next{manifold_of(hull_a, hull_b, axis, size_),
               {},
               mixed(a.finishes[own.part], b.finishes[other.part])};
    if (!b.is_convex()) next.manifold = unless_at_join(next.manifold, hull_a, hull_b, comes_near);
    if (impalement_ == Impalement::being_undone) {
      next.manifold = way_apart(a, b, hull_a, hull_b, next.manifold, size_);
    } else if (severs(a, hull_a, hull_b, axis.normal, axis.gap, size_) ||
               severs(b, hull_b, hull_a, axis.normal * -1, axis.gap, size_)) {
      impalement_ = Impalement::severed;
    }
    if (!note(next.manifold)) return;
    if (is_plain) {
      room_.held.found[count_++] = next;
    } else {
      add(next, hull_a, hull_b);
    }
  });
}

/// Whether the way out of an overlap is barred by another part of the same thing. A spike that is
/// driven between two tiles is deep in neither, but then the two overlaps are in one place.
bool Meeting::is_jammed() const {
  const double buried = tuning::buried_depth * size_;
  const auto bars = [&](const Manifold& one, const Manifold& other) {
    if (dot(one.normal, other.normal) > -0.5 || other.gap > buried) return false;
    return one.gap < -buried ||
           (std::max(one.gap, other.gap) < -tuning::parting_gap * size_ &&
            length(one.points[one.nearest()] - other.points[other.nearest()]) < 2 * buried);
  };
  return std::ranges::any_of(all(), [&](const Found& one) {
    return std::ranges::any_of(
        all(), [&](const Found& other) { return bars(one.manifold, other.manifold); });
  });
}

bool Meeting::note(const Manifold& manifold) {
  if (!(manifold.gap <= within_)) return false;
  clearance = std::min(clearance, manifold.gap);
  ++pair_count;
  return manifold.count != 0;
}

bool Meeting::are_one_mass(const Found& one, const Found& other) const {
  return scenery_ == nullptr || scenery_->move_alike(one.surface, other.surface);
}

bool Meeting::feel_alike(const Found& one, const Found& other) const {
  const auto drive_of = [&](Surface surface) {
    if (scenery_ == nullptr || surface.is_wall()) return Vec2{};
    return Vec2{(*scenery_)[surface].surface_speed, (*scenery_)[surface].kick};
  };
  return one.finish.friction == other.finish.friction &&
         one.finish.restitution == other.finish.restitution &&
         drive_of(one.surface) == drive_of(other.surface);
}

/// Whether the plane of a manifold that is in touch parts two other hulls as well as its own. One
/// that faces much the same way somewhere else is a second support, and stays.
bool Meeting::hides(const Found& near, const Found& far, const Hull& a, const Hull& b) const {
  const Manifold& plane = near.manifold;
  const double cosine = dot(plane.normal, far.manifold.normal);
  return plane.gap <= tuning::parting_gap * size_ && plane.gap > -tuning::buried_depth * size_ &&
         cosine < parallel && are_one_mass(near, far) &&
         gap_beyond(plane, a, b, far.manifold.normal, size_) >=
             plane.gap - tuning::negligible * size_ &&
         (cosine < tuning::gentle_bend || !reaches_beyond(far.manifold, plane, size_));
}

/// A tip that is right on a seam touches the corner on either side, as if it were in a groove. If
/// the faces beside those corners are in line, it is on them.
void Meeting::level_seam(std::size_t at, Found& next, const Hull& a, const Hull& b) {
  Found& known = room_.held.found[at];
  Hulls& theirs = room_.held.hulls[at];
  const auto [deeper, shallower] = std::minmax(known.manifold.gap, next.manifold.gap);
  // One that has been joined to what is still far off is a tip all the same.
  const bool is_spread =
      theirs.is_joined && std::ranges::max(known.manifold.gaps) <= tuning::parting_gap * size_;
  const Precise2 apart = known.manifold.points[known.manifold.nearest()] -
                         next.manifold.points[next.manifold.nearest()];
  if (shallower > tuning::parting_gap * size_ || is_spread ||
      length(apart) > size_ * tuning::swept_travel || !are_one_mass(known, next) ||
      dot(known.manifold.normal, next.manifold.normal) > tuning::gentle_bend || is_way_off(known) ||
      is_way_off(next)) {
    return;
  }
  for (const bool on_a : {false, true}) {
    const Separation own = separation_by_face(a, b, on_a);
    const Separation other = separation_by_face(theirs.a, theirs.b, on_a);
    if (own.gap < 2 * std::min(deeper, 0.0) - tuning::parting_gap * size_ ||
        dot(own.normal, other.normal) < tuning::gentle_bend ||
        !(std::abs(own.gap - other.gap) <= tuning::negligible * size_)) {
      continue;
    }
    const Manifold first = manifold_of(theirs.a, theirs.b, other, size_);
    const Manifold second = manifold_of(a, b, own, size_);
    if (first.count + second.count == 0) continue;
    known.manifold = first.count != 0 ? first : second;
    next.manifold = second.count != 0 ? second : first;
    theirs.is_joined = false;
    return;
  }
}

bool Meeting::take_in(Found& known, const Found& next) const {
  return dot(known.manifold.normal, next.manifold.normal) >= parallel &&
         are_one_mass(known, next) && feel_alike(known, next) &&
         join(known.manifold, next.manifold, tuning::negligible / 8 * size_);
}

/// What has been joined can no longer be hidden. So hulls that are met at a corner which they share
/// are joined only when all have been seen, as the face beside that corner may come after them.
///
/// No corner is left in two manifolds, which would pass its load to and fro for ever.
void Meeting::join_corners() {
  auto& found = room_.held.found;
  for (std::size_t next = count_; next-- > 1;) {
    const auto takes_it_in = [&](Found& known) {
      return share_a_corner(known.manifold, found[next].manifold, size_) &&
             take_in(known, found[next]);
    };
    if (std::ranges::any_of(std::span(found).first(next), takes_it_in)) remove(next);
  }
  for (std::size_t next = count_; next-- > 1;) {
    for (Found& known : std::span(found).first(next)) {
      if (dot(known.manifold.normal, found[next].manifold.normal) >= parallel &&
          are_one_mass(known, found[next])) {
        share_out(known.manifold, found[next].manifold, size_);
      }
    }
  }
}

bool Meeting::is_way_off(const Found& found) const {
  return impalement_ == Impalement::being_undone && found.manifold.points[0] == center_;
}

/// The deepest hull speaks for all that leave the same way. Returns whether there was another.
bool Meeting::takes_deeper(const Found& next) {
  for (Found& known : std::span(room_.held.found).first(count_)) {
    if (!is_way_off(known) ||
        dot(known.manifold.normal, next.manifold.normal) < tuning::gentle_bend) {
      continue;
    }
    if (next.manifold.gap < known.manifold.gap) known = next;
    return true;
  }
  return false;
}

void Meeting::add(Found next, const Hull& a, const Hull& b) {
  auto& [found, hulls] = room_.held;
  if (is_way_off(next) && takes_deeper(next)) return;
  const auto hides_it = [&](const Found& known) { return hides(known, next, a, b); };
  // What is hidden makes no groove, and must not turn the plane that hides it.
  if (std::ranges::any_of(all(), hides_it)) return;
  for (std::size_t at = 0; at < count_; ++at) level_seam(at, next, a, b);
  if (std::ranges::any_of(all(), hides_it)) return;
  for (std::size_t at = count_; at-- > 0;) {
    if (!hulls[at].is_joined && hides(next, found[at], hulls[at].a, hulls[at].b)) remove(at);
  }
  for (std::size_t at = 0; at < count_; ++at) {
    const bool is_nearer = next.manifold.gap < found[at].manifold.gap;
    if (!share_a_corner(found[at].manifold, next.manifold, size_) && take_in(found[at], next)) {
      if (is_nearer) hulls[at] = {a, b};
      hulls[at].is_joined = true;
      return;
    }
  }
  found[count_] = next;
  hulls[count_++] = {a, b};
  if (count_ <= most_manifolds) return;
  const auto last =
      std::ranges::max_element(all(), {}, [&](const Found& one) { return rank_of(one); });
  remove(static_cast<std::size_t>(last - all().begin()));
}

/// The gap, and more for one that only repeats a nearer one. Otherwise the many beside one corner
/// could crowd out the only one at another.
double Meeting::rank_of(const Found& found) const {
  const Manifold& own = found.manifold;
  const bool repeats = std::ranges::any_of(all(), [&](const Found& other) {
    const Manifold& theirs = other.manifold;
    const Precise2 offset = theirs.points[theirs.nearest()] - own.points[own.nearest()];
    return std::pair(least_gap(theirs), &other) < std::pair(least_gap(own), &found) &&
           dot(theirs.normal, own.normal) > tuning::gentle_bend &&
           length(offset) < tuning::buried_depth * size_;
  });
  return least_gap(own) + (repeats ? tuning::blind_travel * size_ : 0);
}

void Meeting::remove(std::size_t at) {
  auto& [found, hulls] = room_.held;
  found[at] = found[--count_];
  hulls[at] = hulls[count_];
}

void Meeting::sort() {
  if (count_ < 2) return;
  std::array<double, most_manifolds> ranks{};
  std::ranges::transform(all(), ranks.begin(), [&](const Found& one) { return rank_of(one); });
  for (std::size_t next = 1; next < count_; ++next) {
    for (std::size_t at = next; at > 0 && ranks[at] < ranks[at - 1]; --at) {
      std::swap(ranks[at], ranks[at - 1]);
      std::swap(room_.held.found[at], room_.held.found[at - 1]);
    }
  }
}

}  // namespace cairn

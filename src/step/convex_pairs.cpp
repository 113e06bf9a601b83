#include "convex_pairs.hpp"

#include <algorithm>
#include <array>

#include "dispatch.hpp"
#include "packed_hull.hpp"
#include "tuning.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "convex_pairs.cpp"
#include <hwy/foreach_target.h>  // IWYU pragma: keep

#include "manifold-inl.hpp"
#include "packed_hull-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {
namespace {

constexpr PackedHull centre_of_circle;

/// A member in each lane.
struct Members {
  HWY_INLINE Members(const IslandSet& set, const std::uint32_t* addresses)
      : form(gather(set.bodies.form.data(), addresses)),
        shift(gather(set.bodies.shift.data(), addresses)) {
    for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
      const std::uint32_t member = body_at(addresses[lane]);
      const Solid* solid = set.shaped.postures[member].solid;
      const Vec2 heading = solid == nullptr
                               ? Vec2{1, 0}
                               : rounded(set.heading(member, set.bodies.shift[member].rim_turn));
      envelopes[lane] = solid == nullptr ? &centre_of_circle : &solid->envelope;
      headings[lane] = heading.x;
      headings[lane_count + lane] = heading.y;
      radii[lane] = solid == nullptr ? set.bodies.form[member].radius : solid->envelope.radius;
    }
  }

  [[nodiscard]] HWY_INLINE Vec2s offset_from(const Members& other) const {
    return (form.anchor - other.form.anchor) + (shift.linear - other.shift.linear);
  }

  [[nodiscard]] HWY_INLINE Hulls placed_at(Vec2s position) const {
    return {envelopes,
            position,
            {load(headings.data()), load(headings.data() + lane_count)},
            load(radii.data())};
  }

  Forms form;
  Movement shift;
  std::array<const PackedHull*, lane_count> envelopes;
  std::array<float, std::size_t{2} * lane_count> headings;
  std::array<float, lane_count> radii;
};

/// The records of a slot that say where its manifold is.
struct Seat {
  Quads plane;
  Quads levers;
  Quads arms;
  Quads found;

  [[nodiscard]] HWY_INLINE Vec2s normal() const { return {plane.x, plane.y}; }

  /// As `ManifoldSlot::arm`.
  [[nodiscard]] HWY_INLINE Vec2s arm(Floats lever) const {
    return normal() * arms.x - perpendicular(normal()) * lever;
  }
};

/// Moves a seat to a manifold, which is measured from a's centre.
HWY_INLINE Seat seated(const Seat& old, const Manifolds& manifold, const Members& a,
                       const Members& b) {
  const Vec2s normal = manifold.normal;
  const Vec2s apart = b.offset_from(a);
  const Pair per_reach{splat(1) / a.form.radius, splat(1) / b.form.radius};
  const Mask has_first = manifold.gaps.first < splat(no_gap);
  const Mask has_second = manifold.gaps.second < splat(no_gap);
  // A circle's turn starts afresh in each step, so not even rounding may give it a lever.
  const auto levers = [&](Vec2s center, Floats scale, Floats sway) HWY_ATTR {
    const Mask turns = sway > zeros();
    return Pair{
        only_where(hn::And(turns, has_first), cross(manifold.first - center, normal) * scale),
        only_where(hn::And(turns, has_second), cross(manifold.second - center, normal) * scale)};
  };
  const Vec2s nearest =
      select(manifold.gaps.second < manifold.gaps.first, manifold.second, manifold.first);
  const Pair heights{only_where(has_first, dot(nearest, normal) * per_reach.first),
                     only_where(has_first, dot(nearest - apart, normal) * per_reach.second)};
  return {{normal.x, normal.y, old.plane.z, old.plane.w},
          joined(levers(splat(Vec2{}), per_reach.first, old.found.z),
                 levers(apart, per_reach.second, old.found.w)),
          joined(heights, back_of(old.arms)),
          {select(has_first, manifold.gaps.first, splat(no_gap)),
           select(has_second, manifold.gaps.second, splat(no_gap)), old.found.z, old.found.w}};
}

/// What the points of an old manifold leave to those of a new one.
struct Bequest {
  Quads impulses;
  Pair rest;
  Mask any;
};

/// Each old point leaves its load to the nearest new one, which takes the slack of its nearest.
HWY_INLINE Bequest bequest(const Seat& old, const Quads& impulses, Pair rest, const Seat& heir) {
  const Floats none = splat(no_gap);
  const Mask is_alike = hn::And(dot(old.normal(), heir.normal()) > splat(tuning::gentle_bend),
                                hn::And(old.found.x < none, heir.found.x < none));
  // How far an old point is from each new one that it chooses.
  const auto claim_of = [&](Floats lever, Floats gap) HWY_ATTR {
    const Vec2s to_first = heir.arm(heir.levers.x) - old.arm(lever);
    const Vec2s to_second = heir.arm(heir.levers.y) - old.arm(lever);
    const Pair distance{dot(to_first, to_first), dot(to_second, to_second)};
    const Mask claims = hn::And(is_alike, gap < none);
    const Mask is_second = hn::And(heir.found.y < none, distance.second < distance.first);
    return Pair{select(hn::AndNot(is_second, claims), distance.first, none),
                select(hn::And(is_second, claims), distance.second, none)};
  };
  const Pair one = claim_of(old.levers.x, old.found.x);
  const Pair other = claim_of(old.levers.y, old.found.y);
  const auto push_of = [&](Floats first, Floats second) HWY_ATTR {
    return only_where(first < none, impulses.x) + only_where(second < none, impulses.y);
  };
  const auto rest_of = [&](Floats first, Floats second, Floats gap) HWY_ATTR {
    return select(second < first, rest.second, select(first < none, rest.first, min(gap, zeros())));
  };
  const Pair push = each(push_of, one, other);
  const Mask is_loaded = push.first + push.second > zeros();
  return {joined(push, {only_where(is_loaded, impulses.z), only_where(is_loaded, impulses.w)}),
          each(rest_of, one, other, front_of(heir.found)), is_alike};
}

/// The lanes may share bodies, so they take turns.
HWY_INLINE void add_to_forecasts(const Movement& a, const Movement& b, const Slots& slots,
                                 std::uint32_t count, Forecast* forecasts) {
  std::array<Forecast, std::size_t{2} * lane_count> changes;
  store_run(a.quads(), changes.data());
  store_run(b.quads(), changes.data() + lane_count);
  const auto add = [](const Forecast& change, Forecast& forecast) {
    forecast.velocity += change.velocity;
    forecast.rim_speed += change.rim_speed;
  };
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    add(changes[lane], forecasts[body_at(slots.a[lane])]);
    add(changes[lane_count + lane], forecasts[body_at(slots.b[lane])]);
  }
}

HWY_INLINE void renew(const IslandSet& set, const Slots& slots, std::uint32_t count,
                      Forecast* forecasts) {
  const Members a(set, slots.a);
  const Members b(set, slots.b);
  Quads notes = slots[&ManifoldSlot::notes];
  const Manifolds manifold =
      collide(a.placed_at(splat(Vec2{})), b.placed_at(b.offset_from(a)), notes.x);
  const Seat old{slots[&ManifoldSlot::plane], slots[&ManifoldSlot::levers],
                 slots[&ManifoldSlot::arms], slots[&ManifoldSlot::found]};
  Seat seat = seated(old, manifold, a, b);
  seat.plane.w = zeros();
  if (const Mask rolls = hn::And(manifold.rounding > zeros(), seat.found.x < splat(no_gap));
      any(rolls)) {
    const Floats resistance =
        max(Finishes(gather(set.bodies.finish.data(), slots.a)).rolling_resistance,
            Finishes(gather(set.bodies.finish.data(), slots.b)).rolling_resistance);
    seat.plane.w = only_where(rolls, resistance * manifold.rounding / notes.x);
  }
  const Quads before = slots[&ManifoldSlot::impulses];
  const Bequest left = bequest(old, before, back_of(slots[&ManifoldSlot::gaps]), seat);

  Quads limits = slots[&ManifoldSlot::limits];
  limits.x = max(manifold.gap, zeros());
  notes.y = only_where(left.any, notes.y);
  const Vec2s origin = b.shift.linear - a.shift.linear;
  slots.set(&ManifoldSlot::plane, seat.plane);
  slots.set(&ManifoldSlot::levers, seat.levers);
  slots.set(&ManifoldSlot::arms, seat.arms);
  slots.set(&ManifoldSlot::impulses, left.impulses);
  slots.set(&ManifoldSlot::gaps, joined(front_of(seat.found), left.rest));
  slots.set(&ManifoldSlot::notes, notes);
  slots.set(&ManifoldSlot::found, seat.found);
  slots.set(&ManifoldSlot::origin, {origin.x, origin.y, a.shift.rim, b.shift.rim});
  slots.set(&ManifoldSlot::limits, limits);
  if (forecasts == nullptr) return;

  const Quads inertia = slots[&ManifoldSlot::inertia];
  Movement on_a({zeros(), zeros(), zeros(), zeros()});
  Movement on_b = on_a;
  Response(old.plane, old.levers, inertia)
      .apply_all({hn::Neg(before.x), hn::Neg(before.y), hn::Neg(before.z), hn::Neg(before.w)},
                 old.arms, on_a, on_b);
  Response(seat.plane, seat.levers, inertia).apply_all(left.impulses, seat.arms, on_a, on_b);
  add_to_forecasts(on_a, on_b, slots, count, forecasts);
}

}  // namespace

// In both of these, lanes that are left over repeat the last pair.

HWY_FLATTEN void measure_gaps(const IslandSet& set, std::span<const Edge> pairs,
                              std::span<float> gaps) {
  for (std::size_t first = 0; first < pairs.size(); first += lane_count) {
    const std::size_t count = std::min<std::size_t>(lane_count, pairs.size() - first);
    Seating seating;
    for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
      const Edge& pair = pairs[first + std::min<std::size_t>(lane, count - 1)];
      seating.seat(lane, pair.a, pair.b, 0);
    }
    const Members a(set, seating.a.data());
    const Members b(set, seating.b.data());
    const Floats rounding = (a.form.radius + b.form.radius) * splat(2e-6F);
    Lanes<float> found;
    store(separation(a.placed_at(splat(Vec2{})), b.placed_at(b.offset_from(a))) - rounding,
          found.data());
    std::copy_n(found.data(), count, &gaps[first]);
  }
}

HWY_FLATTEN void renew_manifolds(const IslandSet& set, Shaped& shaped,
                                 std::span<const std::uint32_t> slots, Forecast* forecasts) {
  for (std::uint32_t first = 0; first < slots.size(); first += lane_count) {
    const std::uint32_t count = std::min(lane_count, size32(slots) - first);
    Seating seating;
    for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
      const std::uint32_t slot = slots[first + std::min(lane, count - 1)];
      const ShapeContact& contact = shaped.contacts[shaped.owners[slot].contact];
      seating.seat(lane, contact.a, contact.b, slot);
    }
    renew(set, Slots(shaped.slots.data(), seating, 0), count, forecasts);
  }
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace cairn {
namespace {

auto gap_kernel(Target<HWY_TARGET> /*target*/) { return HWY_NAMESPACE::measure_gaps; }
auto renewal_kernel(Target<HWY_TARGET> /*target*/) { return HWY_NAMESPACE::renew_manifolds; }

}  // namespace

#if HWY_ONCE
void measure_gaps(InstructionSet instructions, const IslandSet& set, std::span<const Edge> pairs,
                  std::span<float> gaps) {
  dispatch(instructions, [](auto target) { return gap_kernel(target); })(set, pairs, gaps);
}

void renew_manifolds(InstructionSet instructions, const IslandSet& set, Shaped& shaped,
                     std::span<const std::uint32_t> slots, Forecast* forecasts) {
  dispatch(instructions, [](auto target) { return renewal_kernel(target); })(set, shaped, slots,
                                                                             forecasts);
}
#endif

}  // namespace cairn

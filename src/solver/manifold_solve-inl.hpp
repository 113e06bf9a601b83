// The contact solver for manifolds. It is that of solve-inl.hpp, with two points and any inertia.
#if defined(CAIRN_MANIFOLD_SOLVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_MANIFOLD_SOLVE_INL
#undef CAIRN_MANIFOLD_SOLVE_INL
#else
#define CAIRN_MANIFOLD_SOLVE_INL
#endif

#include "manifold-inl.hpp"
#include "slack-inl.hpp"
#include "solve-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

HWY_FLATTEN inline void survey(BodyArrays bodies, ManifoldSlot* all, ManifoldBand& band,
                               float tolerance) {
  band.stale.clear();
  for_each_slice_in_order(all, band, [&](const Slots& slots) HWY_ATTR {
    const Travel travel(slots, Movement(gather(bodies.shift, slots.a)),
                        Movement(gather(bodies.shift, slots.b)));
    const Quads plane = slots[&ManifoldSlot::plane];
    const Quads found = slots[&ManifoldSlot::found];
    const Pair gap = travel.gaps({plane.x, plane.y}, slots[&ManifoldSlot::levers], found);
    slots.set(&ManifoldSlot::gaps, joined(gap, back_of(slots[&ManifoldSlot::gaps])));

    const auto [clearance, floor, mass, duration] = slots[&ManifoldSlot::limits];
    const Floats moved = (hn::Abs(travel.b.linear.x) + hn::Abs(travel.b.linear.y)) +
                         dot(back_of(found), {hn::Abs(travel.a.rim), hn::Abs(travel.b.rim)});
    Quads notes = slots[&ManifoldSlot::notes];
    notes.w = clearance - moved;
    slots.set(&ManifoldSlot::notes, notes);
    slots.list(hn::Or(moved > notes.x * splat(tolerance) + clearance * splat(0.5F),
                      min(gap.first, gap.second) < floor),
               band.stale);
  });
}

/// The same forces over a new substep, and the same depths: see `keep_depth`.
HWY_INLINE void change_pace(const Slots& slots, const Response& response, Quads limits,
                            Substep substep) {
  const Mask changed = differ(limits.w, splat(substep.duration));
  const Floats ratio = splat(substep.duration) / limits.w;
  const Quads before = slots[&ManifoldSlot::impulses];
  const Pair push = front_of(before) * ratio;
  const Quads gaps = slots[&ManifoldSlot::gaps];
  const Floats give = slots[&ManifoldSlot::temper].x;
  const auto rest_of = [&](Floats gap, Floats rest, Floats load) HWY_ATTR {
    return select(hn::And(changed, rest > gap),
                  keep_depth(rest, gap, depth_under(load, give, substep), ratio), rest);
  };
  slots.set(&ManifoldSlot::gaps, joined(front_of(gaps), each(rest_of, front_of(gaps), back_of(gaps),
                                                             response.to(push))));
  slots.set(&ManifoldSlot::impulses, joined(push, back_of(before) * ratio));
  limits.w = splat(substep.duration);
  slots.set(&ManifoldSlot::limits, limits);
}

HWY_FLATTEN inline void warm_start_manifolds(BodyArrays bodies, ManifoldSlot* all,
                                             const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Response response(slots);
    const Quads limits = slots[&ManifoldSlot::limits];
    if (any(differ(limits.w, splat(substep.duration)))) {
      change_pace(slots, response, limits, substep);
    }

    const Quads impulses = slots[&ManifoldSlot::impulses];
    const Quads arms = slots[&ManifoldSlot::arms];
    Movement a(gather(bodies.forecast, slots.a));
    Movement b(gather(bodies.forecast, slots.b));
    response.apply_all(impulses, arms, a, b);
    const Floats load = only_where(response.share.second > zeros(), impulses.x + impulses.y);
    a.extra = a.extra + load * response.share.first;
    b.extra = b.extra + load * response.share.second;
    scatter(a.quads(), bodies.forecast, slots.a);
    scatter(b.quads(), bodies.forecast, slots.b);
  });
}

/// Finds the impulses along the normal, which are none for the points that it lists as `struck`.
HWY_INLINE Pair push_apart(const Slots& slots, const Response& response, const Movement& a,
                           const Movement& b, Pair previous, Substep substep, ManifoldBand& band) {
  const Quads gaps = slots[&ManifoldSlot::gaps];
  Quads notes = slots[&ManifoldSlot::notes];
  const Pair closing = response.closing(a, b);
  const Pair loads = response.to(previous);
  Pair gap_speeds = (front_of(gaps) - back_of(gaps)) * splat(substep.rate);

  const Vec2s passing = a.linear - b.linear;
  const Floats speed =
      (hn::Abs(passing.x) + hn::Abs(passing.y)) + (hn::Abs(a.rim) + hn::Abs(b.rim));
  const Floats reach = max(notes.x * splat(tuning::blind_travel), notes.w);
  slots.list(speed * splat(substep.duration) > reach, band.hasty);

  const Floats threshold = a.extra + b.extra;
  const Floats least = hn::IfThenZeroElse(notes.z > zeros(), threshold);
  const Mask first = closing.first > max(gap_speeds.first, least);
  const Mask second = closing.second > max(gap_speeds.second, least);
  if (HWY_UNLIKELY(any(hn::Or(first, second)))) {
    const Encounter encounter{response.normal, notes.x, notes.y, notes.z, threshold};
    const Mask struck_first =
        hn::And(first, are_impacts(encounter, gaps.x, closing.first, loads.first, substep));
    const Mask struck_second =
        hn::And(second, are_impacts(encounter, gaps.y, closing.second, loads.second, substep));
    const Mask struck = hn::Or(struck_first, struck_second);
    slots.list(struck, band.struck);
    notes.y = insisted(encounter, struck, substep);
    slots.set(&ManifoldSlot::notes, notes);
    gap_speeds = {select(struck_first, splat(no_gap), gap_speeds.first),
                  select(struck_second, splat(no_gap), gap_speeds.second)};
  }
  const Floats gain =
      select(previous.first + previous.second > zeros(), splat(tuning::overshoot), splat(1));
  const Pair answers = closing * gain;
  Floats restoring = plain_restoring();
  if (band.has_give) restoring = restoring / slots[&ManifoldSlot::temper].x;
  // A load at one end of a plank lifts the other, whose spring then rests at a gap. It must stay a
  // spring up to twice that gap: stiffer than the pass, it would make the plank hum.
  const Floats lift = splat(2 * tuning::leak) * (splat(-1) / restoring - splat(1));
  const auto wanted = [&](Floats load, Floats answer, Floats gap_speed) HWY_ATTR {
    return wanted_answer(load, answer, gap_speed, gap_speed + min(load, zeros()) * lift, restoring);
  };
  return response.impulses_for(each(wanted, loads, answers, gap_speeds));
}

HWY_FLATTEN inline void solve_manifolds(BodyArrays bodies, ManifoldSlot* all, ManifoldBand& band,
                                        Substep substep) {
  band.struck.clear();
  band.hasty.clear();
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Quads plane = slots[&ManifoldSlot::plane];
    const Response response(plane, slots[&ManifoldSlot::levers], slots[&ManifoldSlot::inertia]);
    const Quads before = slots[&ManifoldSlot::impulses];
    Movement a(gather(bodies.forecast, slots.a));
    Movement b(gather(bodies.forecast, slots.b));

    const Pair push = push_apart(slots, response, a, b, front_of(before), substep, band);
    const Floats load = push.first + push.second;
    response.apply(push - front_of(before), a, b);

    // Both points slide along one line, so one impulse serves for their friction.
    const Quads arms = slots[&ManifoldSlot::arms];
    const Floats slip =
        cross(response.normal, a.linear - b.linear) + (arms.x * a.rim - arms.y * b.rim);
    const Floats stopping = slip / response.entry(arms.x * arms.x, arms.y * arms.y);
    const Floats friction = within(before.z + stopping * splat(tuning::grip), load * plane.z);
    response.apply_along(friction - before.z, front_of(arms), a, b);

    Floats rolling = zeros();
    if (any(hn::Or(plane.w > zeros(), differ(before.w, zeros())))) {
      const Floats give = dot(response.turn, {arms.z * arms.z, arms.w * arms.w});
      const Floats roll = only_where(give > zeros(), (arms.z * a.rim - arms.w * b.rim) / give);
      rolling = rolling + within(before.w + roll, load * plane.w);  // Never a negative zero.
      response.apply_twist(back_of(arms) * (rolling - before.w), a, b);
    }

    slots.set(&ManifoldSlot::impulses, joined(push, {friction, rolling}));
    scatter(a.quads(), bodies.forecast, slots.a);
    scatter(b.quads(), bodies.forecast, slots.b);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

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

HWY_FLATTEN inline void survey(BodyArrays bodies, ManifoldBundle* all, ManifoldBand& band,
                               float tolerance) {
  band.stale.clear();
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Travel travel(slice, Movement(gather(bodies.shift, slice.a)),
                        Movement(gather(bodies.shift, slice.b)));
    const Quads plane = slice[&ManifoldBundle::plane];
    const Quads found = slice[&ManifoldBundle::found];
    const Pair gap = travel.gaps({plane.x, plane.y}, slice[&ManifoldBundle::levers], found);
    slice.set_front(&ManifoldBundle::gaps, gap);

    const auto [clearance, floor, mass, give] = slice[&ManifoldBundle::limits];
    const Floats moved = (hn::Abs(travel.b.linear.x) + hn::Abs(travel.b.linear.y)) +
                         dot(back_of(found), {hn::Abs(travel.a.rim), hn::Abs(travel.b.rim)});
    const Floats size = slice[&ManifoldBundle::notes].x;
    slice.set_leeway(clearance - moved);
    slice.list(hn::Or(moved > size * splat(tolerance) + clearance * splat(0.5F),
                      min(gap.first, gap.second) < floor),
               band.stale);
  });
}

/// The same forces over a new substep, and the same depths: see `keep_depth`.
HWY_INLINE void change_pace(const ManifoldSlice& slice, const Response& response, Quads notes,
                            Substep substep) {
  const Mask changed = differ(notes.w, splat(substep.duration));
  const Floats ratio = splat(substep.duration) / notes.w;
  const Quads before = slice[&ManifoldBundle::impulses];
  const Pair push = front_of(before) * ratio;
  const Quads gaps = slice[&ManifoldBundle::gaps];
  const Floats give = slice[&ManifoldBundle::limits].w;
  const auto rest_of = [&](Floats gap, Floats rest, Floats load) HWY_ATTR {
    return select(hn::And(changed, rest > gap),
                  keep_depth(rest, gap, depth_under(load, give, substep), ratio), rest);
  };
  slice.set_back(&ManifoldBundle::gaps,
                 each(rest_of, front_of(gaps), back_of(gaps), response.to(push)));
  slice.set(&ManifoldBundle::impulses, joined(push, back_of(before) * ratio));
  notes.w = splat(substep.duration);
  slice.set(&ManifoldBundle::notes, notes);
}

HWY_FLATTEN inline void warm_start_manifolds(BodyArrays bodies, ManifoldBundle* all,
                                             const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Response response(slice);
    const Quads notes = slice[&ManifoldBundle::notes];
    if (any(differ(notes.w, splat(substep.duration)))) {
      change_pace(slice, response, notes, substep);
    }

    const Quads impulses = slice[&ManifoldBundle::impulses];
    const Quads arms = slice[&ManifoldBundle::arms];
    Movement a(gather(bodies.forecast, slice.a));
    Movement b(gather(bodies.forecast, slice.b));
    response.apply_all(impulses, arms, a, b);
    const Floats load = only_where(response.share.second > zeros(), impulses.x + impulses.y);
    a.extra = a.extra + load * response.share.first;
    b.extra = b.extra + load * response.share.second;
    scatter(a.quads(), bodies.forecast, slice.a);
    scatter(b.quads(), bodies.forecast, slice.b);
  });
}

/// Lists the slots whose bodies pass too fast for a manifold to follow.
HWY_INLINE void list_hasty(const ManifoldSlice& slice, const Movement& a, const Movement& b,
                           Substep substep, ManifoldBand& band) {
  const Vec2s passing = a.linear - b.linear;
  const Floats speed =
      (hn::Abs(passing.x) + hn::Abs(passing.y)) + (hn::Abs(a.rim) + hn::Abs(b.rim));
  const Floats size = slice[&ManifoldBundle::notes].x;
  const Floats reach = max(size * splat(tuning::blind_travel), slice.leeway());
  slice.list(speed * splat(substep.duration) > reach, band.hasty);
}

/// The speeds at which the points may close, which have no bound if that is an impact. Lists the
/// slots that are `struck`.
HWY_INLINE Pair gap_speeds_of(const ManifoldSlice& slice, Pair closing, Floats threshold,
                              Substep substep, ManifoldBand& band) {
  const Quads gaps = slice[&ManifoldBundle::gaps];
  const Pair gap_speeds = (front_of(gaps) - back_of(gaps)) * splat(substep.rate);
  // A spring that has bottomed out goes on pushing, and a hit stops what it cannot.
  const Floats bottom = slice[&ManifoldBundle::notes].x * splat(tuning::yield_depth);
  slice.list(max(gaps.z - gaps.x, gaps.w - gaps.y) > bottom, band.struck);

  const Floats least = hn::IfThenZeroElse(slice[&ManifoldBundle::notes].z > zeros(), threshold);
  const Mask first = closing.first > max(gap_speeds.first, least);
  const Mask second = closing.second > max(gap_speeds.second, least);
  if (HWY_LIKELY(!any(hn::Or(first, second)))) return gap_speeds;

  const Response response(slice);
  const Pair loads = response.to(front_of(slice[&ManifoldBundle::impulses]));
  const Quads notes = slice[&ManifoldBundle::notes];
  const Encounter encounter{response.normal, notes.x, notes.y, notes.z, threshold};
  const Mask struck_first =
      hn::And(first, are_impacts(encounter, gaps.x, closing.first, loads.first, substep));
  const Mask struck_second =
      hn::And(second, are_impacts(encounter, gaps.y, closing.second, loads.second, substep));
  const Mask struck = hn::Or(struck_first, struck_second);
  slice.list(struck, band.struck);
  slice.set_front(&ManifoldBundle::notes, {notes.x, insisted(encounter, struck, substep)});
  return {select(struck_first, splat(no_gap), gap_speeds.first),
          select(struck_second, splat(no_gap), gap_speeds.second)};
}

/// Sets the impulses along the normal, and returns how they have changed.
HWY_INLINE Pair push_apart(const ManifoldSlice& slice, Pair closing, Pair gap_speeds) {
  const Response response(slice);
  const Pair previous = front_of(slice[&ManifoldBundle::impulses]);
  const Floats gain =
      select(previous.first + previous.second > zeros(), splat(tuning::overshoot), splat(1));
  const Floats give = slice[&ManifoldBundle::limits].w;
  const Floats restoring = plain_restoring() / give;
  // A load at one end of a plank lifts the other, whose spring then rests at a gap. It must stay a
  // spring up to twice that gap: stiffer than the pass, it would make the plank hum.
  const Floats lift = give * splat(2 / tuning::stiffness) - splat(2 * tuning::leak);
  const auto wanted = [&](Floats load, Floats answer, Floats gap_speed) HWY_ATTR {
    return wanted_answer(load, answer, gap_speed, gap_speed + min(load, zeros()) * lift, restoring);
  };
  const Pair push =
      response.impulses_for(each(wanted, response.to(previous), closing * gain, gap_speeds));
  slice.set_front(&ManifoldBundle::impulses, push);
  return push - previous;
}

/// Both points slide along one line, so one impulse serves for their friction.
HWY_INLINE void grip(const ManifoldSlice& slice, Movement& a, Movement& b) {
  const Response response(slice);
  const Quads plane = slice[&ManifoldBundle::plane];
  const Quads arms = slice[&ManifoldBundle::arms];
  const Quads before = slice[&ManifoldBundle::impulses];
  const Floats load = before.x + before.y;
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
  slice.set_back(&ManifoldBundle::impulses, {friction, rolling});
}

/// Each part loads what it needs of the slice anew, which costs less than holding on to it.
HWY_FLATTEN inline void solve_manifolds(BodyArrays bodies, ManifoldBundle* all, ManifoldBand& band,
                                        Substep substep) {
  band.struck.clear();
  band.hasty.clear();
  struct Work {
    Movement a;
    Movement b;
    Pair closing;
    Pair gap_speeds;
    Pair change;
  };
  Forecast* const forecasts = bodies.forecast;
  const auto fetch = [=, &band](const ManifoldSlice& slice, Work& work) HWY_ATTR {
    const Movement a = work.a = Movement(gather(forecasts, slice.a));
    const Movement b = work.b = Movement(gather(forecasts, slice.b));
    work.closing = Response(slice).closing(a, b);
    list_hasty(slice, a, b, substep, band);
    work.gap_speeds =
        gap_speeds_of(slice, work.closing, work.a.extra + work.b.extra, substep, band);
  };
  const auto push = [](const ManifoldSlice& slice, Work& work) HWY_ATTR {
    work.change = push_apart(slice, work.closing, work.gap_speeds);
  };
  const auto apply = [=](const ManifoldSlice& slice, Work work) HWY_ATTR {
    Response(slice).apply(work.change, work.a, work.b);
    grip(slice, work.a, work.b);
    scatter(work.a.quads(), forecasts, slice.a);
    scatter(work.b.quads(), forecasts, slice.b);
  };
  in_stages<Work>(all, band, fetch, push, apply);
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The contact solver: one pass in each substep.
#if defined(CAIRN_SOLVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_SOLVE_INL
#undef CAIRN_SOLVE_INL
#else
#define CAIRN_SOLVE_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Of the contacts that will close in this substep, those that are impacts. The rest are weight or
/// jostling, and the contact solver absorbs them.
HWY_INLINE Mask are_impacts(const Slice& slice, Floats closing_speed, Floats threshold,
                            Floats distance, Floats load, Substep substep) {
  const Floats radius = slice[&BatchNotes::radius];
  const Floats gap = distance - slice[&BatchNotes::touch];
  const Floats weight = splat(tuning::weight_substeps * cairn::length(substep.kick));
  const Floats held = only_where(load > zeros(), weight + splat(tuning::weight_substeps) * load);
  const Floats pressing =
      only_where(gap < radius * splat(tuning::touching_gap), slice[&BatchNotes::pressing_speed]);
  const Floats violent = radius * splat(tuning::violent_travel / substep.duration);
  const Mask hard = hn::And(closing_speed > min(threshold + held + pressing, violent),
                            gap > radius * splat(-tuning::buried_depth));
  return hn::Or(hard, slice[&BatchNotes::unasked] > zeros());
}

/// A pair that is struck again while still in touch is more readily taken as pressing next time, so
/// that a steady load cannot be left to the impact stage for good.
HWY_INLINE void insist(const Slice& slice, Mask struck, Substep substep) {
  const Floats speed = slice[&BatchNotes::pressing_speed];
  const Floats violent =
      slice[&BatchNotes::radius] * splat(tuning::violent_travel / substep.duration);
  slice.set(&BatchNotes::pressing_speed,
            select(hn::And(struck, speed < violent), speed + speed, speed));
}

/// The normal impulse that stops the pair from closing by more than its gap.
///
/// Adding up closing speeds makes the contact a spring with no memory of position. So it leaks, and
/// its depth makes up for the leak; at rest, depth = impulse × substep / stiffness. Depth may at
/// most make up for the leak twice, so a contact with no load never pushes.
HWY_INLINE Floats normal_impulse(Floats previous, Floats closing_speed, Floats gap_speed) {
  const Floats leaked = previous * splat(tuning::leak);

  const Floats restored =
      min(gap_speed * splat(-tuning::leak * tuning::stiffness), leaked + leaked);
  const Floats answer =
      closing_speed * select(previous > zeros(), splat(tuning::overshoot), splat(1));
  return max(answer + ((previous - leaked) + min(hn::Neg(gap_speed), restored)), zeros());
}

/// The tangential impulse that stops the rims from slipping, within Coulomb's limit. A third of the
/// slip goes to the centres and two thirds to the spins.
HWY_INLINE Floats friction_impulse(const Slice& slice, Floats slip, Floats normal) {
  return within(slice[&Batch::friction_impulse] - slip * splat(1.0F / 3),
                normal * slice[&Batch::friction]);
}

/// The angular impulse that stops the bodies from turning against each other, within its limit.
HWY_INLINE Floats rolling_impulse(const Slice& slice, const Movement& a, const Movement& b,
                                  Floats added_friction, Floats normal) {
  const Floats twice = added_friction + added_friction;
  const Floats roll = (b.rim - twice * slice[&Batch::share_b]) * slice[&Batch::gear_b] -
                      (a.rim - twice * slice[&Batch::share_a]) * slice[&Batch::gear_a];
  return within(slice[&Batch::rolling_impulse] - roll * slice[&Batch::rolling_mass],
                normal * slice[&Batch::rolling_resistance]);
}

inline void solve(Bodies& bodies, Contacts& contacts, Group& group, Substep substep,
                  bool has_pair_rule) {
  const Shift* const shifts = bodies.shift.data();
  Trial* const trials = bodies.trial.data();
  const Floats rate = splat(1 / substep.duration);
  const Vec2s weight = splat(substep.kick * tuning::weight_substeps);
  group.struck.clear();

  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    const auto [normal, distance] = line_between(slice, shifts);
    Movement a(gather(trials, slice.a()));
    Movement b(gather(trials, slice.b()));
    const Vec2s approach = a.linear - b.linear;
    const Floats closing_speed = dot(approach, normal);
    const Floats previous = dot(slice.impulse(), normal);
    Floats gap_speed = (distance - slice[&Batch::rest]) * rate;

    const Floats threshold = a.extra + b.extra + hn::Abs(dot(weight, normal));
    const Mask suspect = closing_speed > (has_pair_rule ? gap_speed : max(gap_speed, threshold));
    if (HWY_UNLIKELY(any(suspect))) {
      const Mask struck = hn::And(
          suspect, are_impacts(slice, closing_speed, threshold, distance, previous, substep));
      append_lanes(struck, slice.first_contact(), group.struck);
      insist(slice, struck, substep);
      gap_speed = select(struck, splat(-switched_off), gap_speed);
    }

    const Floats push = normal_impulse(previous, closing_speed, gap_speed);
    const Floats friction =
        friction_impulse(slice, cross(approach, normal) - (a.rim + b.rim), push);
    const Floats added_friction = friction - slice[&Batch::friction_impulse];
    const Floats rolling = rolling_impulse(slice, a, b, added_friction, push);
    const Vec2s impulse = normal * push + Vec2s{hn::Neg(normal.y), normal.x} * friction;

    // The forecast already holds the previous impulses, so only the change is applied.
    exchange(slice, impulse - slice.impulse(), added_friction,
             rolling - slice[&Batch::rolling_impulse], a, b);
    slice.set_impulses(impulse, friction, rolling);
    scatter(a.quads(), trials, slice.a());
    scatter(b.quads(), trials, slice.b());
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

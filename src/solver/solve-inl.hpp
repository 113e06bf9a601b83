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

/// A slice on its way through the solver.
struct Solving {
  Line line;
  Movement a;
  Movement b;
  Floats push;
  Floats friction;
  Floats added_friction;
  Floats rolling;
};

HWY_FLATTEN inline void solve(Bodies& bodies, Contacts& contacts, Group& group, Substep substep,
                              bool has_pair_rule) {
  Trial* const trials = bodies.trial.data();
  const Floats rate = splat(1 / substep.duration);
  const Vec2s weight = splat(substep.kick * tuning::weight_substeps);
  group.struck.clear();

  const auto fetch = [=](const Slice& slice, Solving& work) HWY_ATTR {
    work.a = Movement(gather(trials, slice.a()));
    work.b = Movement(gather(trials, slice.b()));
  };

  const auto push_apart = [=, &group](const Slice& slice, Solving& work) HWY_ATTR {
    const auto [normal, distance] = work.line;
    const Floats closing_speed = dot(work.a.linear - work.b.linear, normal);
    const Floats previous = dot(slice.impulse(), normal);
    Floats gap_speed = (distance - slice[&Batch::rest]) * rate;
    const Floats threshold = work.a.extra + work.b.extra;
    const Mask suspect = closing_speed > (has_pair_rule ? gap_speed : max(gap_speed, threshold));
    if (HWY_UNLIKELY(any(suspect))) {
      const Mask struck = hn::And(
          suspect, are_impacts(slice, closing_speed, threshold + hn::Abs(dot(weight, normal)),
                               distance, previous, substep));
      append_lanes(struck, slice.first_contact(), group.struck);
      insist(slice, struck, substep);
      gap_speed = select(struck, splat(-switched_off), gap_speed);
    }
    work.push = normal_impulse(previous, closing_speed, gap_speed);
  };

  const auto grip = [](const Slice& slice, Solving& work) HWY_ATTR {
    const Floats slip =
        cross(work.a.linear - work.b.linear, work.line.normal) - (work.a.rim + work.b.rim);
    work.friction = friction_impulse(slice, slip, work.push);
    work.added_friction = work.friction - slice[&Batch::friction_impulse];
  };

  const auto resist_rolling = [](const Slice& slice, Solving& work) HWY_ATTR {
    work.rolling = rolling_impulse(slice, work.a, work.b, work.added_friction, work.push);
  };

  // The forecast already holds the previous impulses, so only the change is applied.
  const auto apply = [](const Slice& slice, Solving& work) HWY_ATTR {
    const Vec2s normal = work.line.normal;
    const Vec2s impulse = normal * work.push + Vec2s{hn::Neg(normal.y), normal.x} * work.friction;
    exchange(slice, impulse - slice.impulse(), work.added_friction,
             work.rolling - slice[&Batch::rolling_impulse], work.a, work.b);
    slice.set_impulses(impulse, work.friction, work.rolling);
  };

  const auto put_back = [=](const Slice& slice, Solving& work) HWY_ATTR {
    scatter(work.a.quads(), trials, slice.a());
    scatter(work.b.quads(), trials, slice.b());
  };

  along_lines<Solving>(bodies, contacts, group, fetch, together(push_apart, grip),
                       together(resist_rolling, apply), put_back);
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

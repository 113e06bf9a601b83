// The kernels that visit each body once.
#if defined(CAIRN_ADVANCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_ADVANCE_INL
#undef CAIRN_ADVANCE_INL
#else
#define CAIRN_ADVANCE_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Visits a group's bodies, with both ends rounded up to a whole batch. Inert bodies pad the last.
template <class Visit>
HWY_INLINE void for_each_run(const Group& group, Visit visit) {
  const std::uint32_t end = (group.bodies.end + batch_width - 1) & ~(batch_width - 1);
  const std::uint32_t begin = (group.bodies.begin + batch_width - 1) & ~(batch_width - 1);
  for (std::uint32_t first = begin; first < end; first += lane_count) visit(first);
}

HWY_INLINE Mask longer(Vec2s v, Floats limit) { return dot(v, v) > limit * limit; }

inline bool stay_leashed(const Bodies& bodies, const Group& group, float duration, Vec2 gravity) {
  const Vec2s drop = splat(gravity * (duration * duration / 2));
  bool leashed = true;
  for_each_run(group, [&](std::uint32_t first) HWY_ATTR {
    const Movement shift(load_run(&bodies.shift[first]));
    const Movement motion(load_run(&bodies.motion[first]));
    const Vec2s end = shift.linear + motion.linear * splat(duration) + drop * motion.extra;
    leashed = leashed && !any(longer(end, shift.extra));
  });
  return leashed;
}

inline void launch(Bodies& bodies, const Group& group, Substep substep, float ratio) {
  const Floats load_scale = splat(ratio * tuning::load_time / substep.duration);
  const Floats half_violent = splat(tuning::violent_travel / 2 / substep.duration);
  for_each_run(group, [&](std::uint32_t first) HWY_ATTR {
    const Movement motion(load_run(&bodies.motion[first]));
    const Floats radius = load_run(&bodies.form[first]).z;
    const Floats restitution = load_run(&bodies.finish[first]).x;
    Movement trial(load_run(&bodies.trial[first]));
    trial.linear =
        (motion.linear + splat(substep.kick) * motion.extra) + trial.linear * splat(ratio);
    trial.rim = motion.rim + trial.rim * splat(ratio);
    const Floats discount = splat(1) - restitution * splat(tuning::bouncy_discount);
    trial.extra = min(trial.extra * load_scale * discount, radius * half_violent);
    store_run(trial.quads(), &bodies.trial[first]);
  });
}

inline void advance(Bodies& bodies, Group& group, Substep substep) {
  const Form* const forms = bodies.form.data();
  Shift* const shifts = bodies.shift.data();
  Motion* const motions = bodies.motion.data();
  Trial* const trials = bodies.trial.data();
  const Floats duration = splat(substep.duration);
  group.restless.clear();

  for_each_run(group, [&](std::uint32_t first) HWY_ATTR {
    Movement shift(load_run(shifts + first));
    Movement motion(load_run(motions + first));
    Movement trial(load_run(trials + first));
    const Vec2s kick = splat(substep.kick) * motion.extra;
    const Vec2s push = trial.linear - (motion.linear + kick);
    const Floats twist = trial.rim - motion.rim;

    // A body that nothing pushes follows its exact parabola, so flight keeps its energy.
    const Mask free = hn::And(push.x == zeros(), push.y == zeros());
    const Vec2s travel = (trial.linear - kick * only_where(free, splat(0.5F))) * duration;
    const Mask was_astray = longer(shift.linear, shift.extra);
    shift.linear = shift.linear + travel;
    shift.rim = shift.rim + trial.rim * duration;
    store_run(shift.quads(), shifts + first);

    motion.linear = trial.linear;
    motion.rim = trial.rim;
    store_run(motion.quads(), motions + first);
    trial.linear = (motion.linear + kick) + push;
    trial.rim = motion.rim + twist;
    store_run(trial.quads(), trials + first);

    const Floats far = load_run(forms + first).z * splat(tuning::swept_travel);
    const Mask astray = hn::Or(was_astray, longer(shift.linear, shift.extra));
    const Mask restless = hn::Or(astray, hn::AndNot(free, longer(travel, far)));
    if (HWY_UNLIKELY(any(restless))) append_lanes(restless, first, group.restless);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

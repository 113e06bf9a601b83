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

/// Both ends rounded up to a whole batch. Inert bodies pad the last group.
HWY_INLINE Range padded(Range bodies) {
  return {whole_batches(bodies.begin), whole_batches(bodies.end)};
}

template <class Visit>
HWY_INLINE void for_each_run(const Group& group, Visit visit) {
  const Range range = padded(group.bodies);
  for (std::uint32_t first = range.begin; first < range.end; first += lane_count) visit(first);
}

/// Calls `visit(at)` for each vector of whole records. `at` counts floats.
template <class Visit>
HWY_INLINE void for_each_vector(const Group& group, Visit visit) {
  const Range range = padded(group.bodies);
  const std::size_t end = 4 * std::size_t{range.end};
  for (std::size_t at = 4 * std::size_t{range.begin}; at < end; at += lane_count) visit(at);
}

HWY_INLINE Mask longer(Vec2s v, Floats limit) { return dot(v, v) > limit * limit; }

HWY_FLATTEN inline std::uint32_t count_leaving(const Bodies& bodies, const Group& group,
                                               float duration, Vec2 gravity) {
  const Vec2s drop = splat(gravity * (duration * duration / 2));
  std::size_t leaving = 0;
  for_each_run(group, [&](std::uint32_t first) HWY_ATTR {
    const Movement shift(load_run(&bodies.shift[first]));
    const Movement motion(load_run(&bodies.motion[first]));
    const Floats gravity_scale = motion.extra;
    const Floats leash = shift.extra;
    const Vec2s end = shift.linear + motion.linear * splat(duration) + drop * gravity_scale;
    leaving += hn::CountTrue(float_tag, longer(end, leash));
  });
  return static_cast<std::uint32_t>(leaving);
}

HWY_FLATTEN inline void launch(Bodies& bodies, const Group& group, Substep substep, float ratio) {
  const Floats load_scale = splat(ratio * tuning::load_time / substep.duration);
  const Floats half_violent = splat(tuning::violent_travel / 2 / substep.duration);
  for_each_run(group, [&](std::uint32_t first) HWY_ATTR {
    const Movement motion(load_run(&bodies.motion[first]));
    const Floats radius = Forms(load_run(&bodies.form[first])).radius;
    const Floats restitution = Finishes(load_run(&bodies.finish[first])).restitution;
    Movement trial(load_run(&bodies.trial[first]));
    const Floats gravity_scale = motion.extra;
    const Floats load = trial.extra;
    trial.linear =
        (motion.linear + splat(substep.kick) * gravity_scale) + trial.linear * splat(ratio);
    trial.rim = motion.rim + trial.rim * splat(ratio);
    const Floats discount = splat(1) - restitution * splat(tuning::bouncy_discount);
    trial.extra = min(load * load_scale * discount, radius * half_violent);
    store_run(trial.quads(), &bodies.trial[first]);
  });
}

// The next two kernels have whole records in their vectors. They do little but add them, and
// transposing would take longer than that.

HWY_FLATTEN inline void advance(Bodies& bodies, Group& group, Substep substep,
                                float smallest_radius) {
  float* const shifts = fields_of(bodies.shift.data());
  float* const motions = fields_of(bodies.motion.data());
  float* const trials = fields_of(bodies.trial.data());
  const Floats gravity_kick = repeated(substep.kick.x, substep.kick.y, 0, 0);
  const Floats duration = repeated(substep.duration, substep.duration, substep.duration, 0);
  const Mask moving_fields = duration > zeros();
  const Floats far = splat(tuning::swept_travel * smallest_radius);
  constexpr std::uint32_t linear_fields = 0b0011'0011;  // x and y, of two records
  group.restless.clear();

  for_each_vector(group, [&](std::size_t at) HWY_ATTR {
    const Floats shift = load(shifts + at);
    const Floats motion = load(motions + at);
    const Floats trial = load(trials + at);
    const Floats kick = gravity_kick * spread<3>(motion);
    const Floats push = trial - (motion + kick);

    // A body that nothing pushes follows its exact parabola, so flight keeps its energy.
    const Mask free = hn::Or(push, hn::Shuffle2301(push)) == zeros();
    const Floats travel = (trial - only_where(free, kick * splat(0.5F))) * duration;
    store(shift + travel, shifts + at);
    store(select(moving_fields, trial, motion), motions + at);
    store(select(moving_fields, (trial + kick) + push, trial), trials + at);

    const Floats leash = spread<3>(shift);
    const Mask restless = hn::Or(squared_lengths(shift + travel) > leash * leash,
                                 hn::AndNot(free, hn::Abs(travel) > far));
    if (const std::uint32_t bits = bits_of(restless) & linear_fields; HWY_UNLIKELY(bits != 0)) {
      for (std::uint32_t record = 0; record < records_per_vector; ++record) {
        if ((bits >> (4 * record) & 3U) != 0) {
          group.restless.push_back(static_cast<std::uint32_t>(at / 4) + record);
        }
      }
    }
  });
}

HWY_FLATTEN inline bool all_within(const Bodies& bodies, const Group& group, float radii,
                                   float most) {
  const float* const forms = fields_of(bodies.form.data());
  const float* const shifts = fields_of(bodies.shift.data());
  const float* const motions = fields_of(bodies.motion.data());
  const Mask last_fields = repeated(0, 0, 0, 1) > zeros();

  Mask within = hn::FirstN(float_tag, lane_count);
  for_each_vector(group, [&](std::size_t at) HWY_ATTR {
    const Floats form = load(forms + at);
    const Floats size = hn::Abs(form) + hn::Abs(load(shifts + at)) + hn::Abs(load(motions + at));
    within = hn::And(within, size <= min(spread<2>(form) * splat(radii), splat(most)));
  });
  return hn::AllTrue(float_tag, hn::Or(within, last_fields));
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// What is measured and mended once in each step.
#if defined(CAIRN_SURVEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_SURVEY_INL
#undef CAIRN_SURVEY_INL
#else
#define CAIRN_SURVEY_INL
#endif

#include "slack-inl.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Whether no lane has a load, an overlap or slack, which leaves nothing to review.
HWY_INLINE bool all_clear(const Slice& slice, Floats distance) {
  const Floats touch = slice[&BatchNotes::touch];
  const Floats rest = slice[&Batch::rest];
  const Mask strained = hn::And(rest >= zeros(), hn::Or(distance < touch, rest != touch));
  return !any(hn::Or(is_loaded(slice), strained));
}

/// Adds the contact's impulses to both bodies, and to their loads if both are circles.
HWY_INLINE void add_to_bodies(const Slice& slice, Floats load, Trial* sums) {
  Movement a(gather(sums, slice.a()));
  Movement b(gather(sums, slice.b()));
  exchange(slice, slice.impulse(), slice[&Batch::friction_impulse], slice[&Batch::rolling_impulse],
           a, b);
  const Floats share_b = slice[&Batch::share_b];
  a.extra = a.extra + only_where(share_b > zeros(), load * slice[&Batch::share_a]);
  b.extra = b.extra + load * share_b;
  scatter(a.quads(), sums, slice.a());
  scatter(b.quads(), sums, slice.b());
}

HWY_INLINE void note_gap(const Slice& slice, Floats distance) {
  const Floats gap = distance - slice[&BatchNotes::touch];
  const Mask in_touch = gap < slice[&BatchNotes::radius] * splat(tuning::touching_gap);
  slice.set(&BatchNotes::gap, gap);
  slice.set(&BatchNotes::pressing_speed, only_where(in_touch, slice[&BatchNotes::pressing_speed]));
}

HWY_INLINE void note_need_of_easing(const Slice& slice, Floats distance, Pacing pacing,
                                    Group& group) {
  const Floats overlap = slice[&BatchNotes::touch] - distance;
  const Floats radius = slice[&BatchNotes::radius];
  if (HWY_LIKELY(!any(overlap > radius * splat(pacing.depth_limit)))) return;
  const Mask needy = needs_easing(slice, distance, pacing);
  const Mask buried = hn::And(needy, overlap > radius * splat(tuning::buried_depth));
  const hn::RebindToSigned<FloatTag> integers;
  const Floats thousandths = only_where(needy, min(overlap / radius, splat(1000)) * splat(1000));
  group.slack_to_ease += static_cast<std::uint32_t>(
      hn::GetLane(hn::SumOfLanes(integers, hn::ConvertTo(integers, thousandths))));
  group.has_buried = group.has_buried || any(buried);
}

/// Reviews the slack, and returns the worst strain.
HWY_INLINE float review(const Slice& slice, Line line, Floats load, const Motion* motions,
                        Pacing pacing) {
  const Vec2s velocity = Movement(gather(motions, slice.a())).linear;
  const Vec2s approach = velocity - Movement(gather(motions, slice.b())).linear;
  const Floats speed = length(velocity);
  const Floats springing = hn::Abs(dot(approach, line.normal)) * splat(tuning::springing_time) +
                           speed * splat(tuning::heaving_time);
  const Floats loaded_depth = depth_under(load, pacing.substep_duration);
  review_slack(slice, line.distance, springing, loaded_depth, pacing);

  // Depth lags behind a falling load, and load leaps in a collision. Strain needs both.
  const Floats depth = max(min(slice[&Batch::rest] - line.distance, loaded_depth), zeros());
  const Floats acceptable =
      slice[&BatchNotes::radius] * splat(pacing.depth_limit) + speed * splat(tuning::blur_time);
  return hn::GetLane(hn::MaxOfLanes(float_tag, depth / acceptable));
}

HWY_FLATTEN inline void survey(Bodies& bodies, Contacts& contacts, Group& group, Pacing pacing) {
  group.slack_to_ease = 0;
  group.has_buried = false;
  std::fill_n(contacts.strain.data() + group.batches.begin, group.batches.size(), 0.0F);
  for_each_line(bodies, contacts, group, [&](const Slice& slice, Line line) HWY_ATTR {
    note_gap(slice, line.distance);
    if (all_clear(slice, line.distance)) return slice.set(&BatchNotes::lift, zeros());
    const Floats load = max(dot(slice.impulse(), line.normal), zeros());
    add_to_bodies(slice, load, bodies.trial.data());
    float& strain = contacts.strain[slice.first_contact() / batch_width];
    strain = std::max(strain, review(slice, line, load, bodies.motion.data(), pacing));
    note_need_of_easing(slice, line.distance, pacing, group);
  });
}

/// A new substep is a spring of another stiffness. Slack takes up the change in its depth, so that
/// a pile at rest does not notice, and one in mid-crash is not thrown by a spring made stiffer.
HWY_FLATTEN inline void rescale(Contacts& contacts, const Group& group, Substep substep,
                                float ratio) {
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    for (const auto field : impulse_fields) slice.set(field, slice[field] * splat(ratio));
    const Floats rest = slice[&Batch::rest];
    const Floats distance = slice[&BatchNotes::touch] + slice[&BatchNotes::gap];
    const Floats depth = max(rest - distance, zeros());
    const Floats scaled = depth * splat(ratio * ratio);
    const Floats loaded = depth_under(length(slice.impulse()), substep.duration);
    // A contact that has just woken is already at the depth that it needs.
    const Floats needed = max(min(depth, scaled), min(loaded, max(depth, scaled)));
    slice.set(&Batch::rest, rest + (needed - depth));
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

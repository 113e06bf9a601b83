// What is measured and mended once, at the end of each step.
#if defined(CAIRN_REVIEW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_REVIEW_INL
#undef CAIRN_REVIEW_INL
#else
#define CAIRN_REVIEW_INL
#endif

#include "slack-inl.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

HWY_INLINE void note_gap(const Slice& slice, Floats distance) {
  const Floats gap = distance - slice[&BundleNotes::touch];
  const Mask in_touch = gap < slice[&BundleNotes::radius] * splat(tuning::touching_gap);
  slice.set(&BundleNotes::gap, gap);
  slice.set(&BundleNotes::pressing_speed,
            only_where(in_touch, slice[&BundleNotes::pressing_speed]));
}

/// The lanes that have something to review, or to remember.
HWY_INLINE Mask are_notable(const Slice& slice, Floats distance) {
  const Floats touch = slice[&BundleNotes::touch];
  const Floats rest = slice[&Bundle::rest];
  const Mask strained = hn::Or(hn::Or(distance < touch, differ(rest, touch)),
                               differ(slice[&BundleNotes::pressing_speed], zeros()));
  return hn::Or(is_loaded(slice), hn::And(rest >= zeros(), strained));
}

HWY_FLATTEN inline void review(BodyArrays bodies, Contacts& contacts, const Band& band,
                               Substep substep) {
  for_each_line(bodies, contacts, band, [&](const Slice& slice, Line line) HWY_ATTR {
    const auto [normal, distance] = line;
    note_gap(slice, distance);
    const Mask notable = are_notable(slice, distance);
    if (!any(notable)) return;

    const Allowances allowed(gather(bodies.allowance, slice.a()));
    const Vec2s velocity = Movement(gather(bodies.motion, slice.a())).linear;
    const Vec2s approach = velocity - Movement(gather(bodies.motion, slice.b())).linear;
    const Floats speed = length(velocity);
    const Floats springing = hn::Abs(dot(approach, normal)) * splat(tuning::springing_time) +
                             speed * splat(tuning::heaving_time);
    const Floats loaded_depth = depth_under(max(dot(slice.impulse(), normal), zeros()), substep);
    const Floats lift = review_slack(slice, distance, springing, loaded_depth, allowed, substep);

    // Depth lags behind a falling load, and load leaps in a collision. Strain needs both.
    const Floats radius = slice[&BundleNotes::radius];
    const Floats depth = min(slice[&Bundle::rest] - distance, loaded_depth);
    const Floats acceptable = radius * allowed.depth + speed * splat(tuning::blur_time);
    const Floats overlap = slice[&BundleNotes::touch] - distance;

    Reports report(gather(bodies.report, slice.a()));
    report.strain = max(only_where(depth > zeros(), depth / acceptable), report.strain);
    if (any(lift > zeros())) report.lift = max(lift / radius, report.lift);
    if (HWY_UNLIKELY(any(overlap > radius * allowed.depth))) {
      report.excess = report.excess +
                      only_where(needs_easing(slice, distance, allowed, substep), overlap / radius);
    }
    report.notable = select(notable, splat(1), report.notable);
    scatter(report.quads(), bodies.report, slice.a());
  });
}

HWY_FLATTEN inline void remember(Contacts& contacts, const Band& band, ContactState* states) {
  for_each_slice(contacts, band, [&](const Slice& slice) HWY_ATTR {
    ContactState* const own = states + slice.first_lane();
    const Floats gain = slice[&BundleNotes::gain];
    store_quads({slice[&Bundle::impulse_x] * gain, slice[&Bundle::impulse_y] * gain,
                 slice[&Bundle::friction_impulse] * gain, slice[&Bundle::rolling_impulse] * gain},
                [=](std::uint32_t lane) { return &own[lane].impulse.x; });
    store_quads({slice[&Bundle::rest], slice[&BundleNotes::pressing_speed],
                 slice[&BundleNotes::gap], slice[&BundleNotes::substep]},
                [=](std::uint32_t lane) { return &own[lane].rest; });
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

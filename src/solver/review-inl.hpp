// What is measured and mended once, at the end of each step.
#if defined(CAIRN_REVIEW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_REVIEW_INL
#undef CAIRN_REVIEW_INL
#else
#define CAIRN_REVIEW_INL
#endif

#include "prefetch.hpp"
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
                               Substep substep, float hidden_depth) {
  prefetch_lists(std::span(bodies.allowance + band.bodies.begin, band.bodies.size()));
  for_each_line(bodies, contacts, band, [&](const Slice& slice, Line line) HWY_ATTR {
    slice.fetch_ahead(&Bundle::a, &Bundle::b, &Bundle::offset_x, &Bundle::offset_y, &Bundle::rest,
                      &Bundle::share_b, &Bundle::impulse_x, &Bundle::impulse_y);
    slice.fetch_ahead(&BundleNotes::touch, &BundleNotes::radius, &BundleNotes::reduced_mass,
                      &BundleNotes::give, &BundleNotes::gap, &BundleNotes::pressing_speed);
    const auto [normal, distance] = line;
    note_gap(slice, distance);
    const Mask notable = are_notable(slice, distance);
    if (!any(notable)) return;

    const Allowances allowed(gather(bodies.allowance, slice.a()));
    const Vec2s velocity = Movement(gather(bodies.motion, slice.a())).linear;
    const Vec2s approach = velocity - Movement(gather(bodies.motion, slice.b())).linear;
    const Floats loaded_depth =
        depth_under(slice, max(dot(slice.impulse(), normal), zeros()), substep);
    Reports report(gather(bodies.report, slice.a()));
    Squeeze contact = squeeze_of(slice, distance);
    contact.rest =
        review_contact(contact, loaded_depth, dot(approach, normal), length(velocity), allowed,
                       max(allowed.depth, splat(hidden_depth)), substep, report);
    slice.set(&Bundle::rest, contact.rest);
    if (HWY_UNLIKELY(any(contact.overlap() > contact.radius * allowed.depth))) {
      report.excess =
          report.excess + excess_of(contact, depth_under(slice, length(slice.impulse()), substep),
                                    allowed, substep);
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

// Reviewing and easing manifolds, point by point, by the rules of slack-inl.hpp.
#if defined(CAIRN_MANIFOLD_REVIEW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_MANIFOLD_REVIEW_INL
#undef CAIRN_MANIFOLD_REVIEW_INL
#else
#define CAIRN_MANIFOLD_REVIEW_INL
#endif

#include "manifold-inl.hpp"
#include "slack-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Calls `visit(squeeze, loaded_depth, closing)` for both points, and returns what it gives.
template <class Visit>
HWY_INLINE Pair for_both_points(const Slots& slots, const Response& response, Pair closing,
                                Substep substep, Visit visit) {
  const Quads gaps = slots[&ManifoldSlot::gaps];
  const Pair push = front_of(slots[&ManifoldSlot::impulses]);
  const Floats size = slots[&ManifoldSlot::notes].x;
  const Floats mass = slots[&ManifoldSlot::limits].z;
  const Floats give = slots[&ManifoldSlot::temper].x;
  const auto of_point = [&](Floats gap, Floats rest, Floats own, Floats load,
                            Floats speed) HWY_ATTR {
    const Squeeze squeeze{.radius = size,
                          .touch = zeros(),
                          .rest = rest,
                          .distance = gap,
                          .load = own * mass,
                          .on = gap<splat(no_gap / 2), .loaded = own> zeros(),
                          .levels = levels(response.share.second, give)};
    return visit(squeeze, depth_under(max(load, zeros()), give, substep), speed);
  };
  return each(of_point, front_of(gaps), back_of(gaps), push, response.to(push), closing);
}

HWY_FLATTEN inline void review_manifolds(BodyArrays bodies, ManifoldSlot* all,
                                         const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Quads gaps = slots[&ManifoldSlot::gaps];
    Quads notes = slots[&ManifoldSlot::notes];
    notes.y = only_where(min(gaps.x, gaps.y) < notes.x * splat(tuning::touching_gap), notes.y);
    slots.set(&ManifoldSlot::notes, notes);

    const Response response(slots);
    const Allowances allowed(gather(bodies.allowance, slots.a));
    const Movement a(gather(bodies.motion, slots.a));
    const Movement b(gather(bodies.motion, slots.b));
    const Floats speed = length(a.linear);
    Reports report(gather(bodies.report, slots.a));
    const auto review_point = [&](Squeeze squeeze, Floats loaded_depth, Floats closing) HWY_ATTR {
      const Floats rest =
          review_contact(squeeze, loaded_depth, closing, speed, allowed, substep, report);
      squeeze.rest = rest;
      report.excess = report.excess + excess_of(squeeze, loaded_depth, allowed, substep);
      return rest;
    };
    const Pair rest =
        for_both_points(slots, response, response.closing(a, b), substep, review_point);
    slots.set(&ManifoldSlot::gaps, joined(front_of(gaps), rest));
    report.notable = select(min(gaps.x, gaps.y) < notes.x * splat(tuning::parting_gap), splat(1),
                            report.notable);
    scatter(report.quads(), bodies.report, slots.a);
  });
}

HWY_FLATTEN inline void begin_easing_manifolds(BodyArrays bodies, ManifoldSlot* all,
                                               const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Allowances allowed(gather(bodies.allowance, slots.a));
    const Mask eased = Reports(gather(bodies.report, slots.a)).excess > zeros();
    const auto aim_of = [&](const Squeeze& squeeze, Floats loaded_depth, Floats) HWY_ATTR {
      return select(hn::And(eased, squeeze.on), easing_aim(squeeze, loaded_depth, allowed, substep),
                    splat(-no_gap));
    };
    const Quads gaps = slots[&ManifoldSlot::gaps];
    slots.set(&ManifoldSlot::easing,
              joined(for_both_points(slots, Response(slots), front_of(gaps), substep, aim_of),
                     {max(gaps.z - gaps.x, zeros()), max(gaps.w - gaps.y, zeros())}));
  });
}

/// Both bodies give way alike, as `ease` explains.
HWY_FLATTEN inline void ease_manifolds(BodyArrays bodies, ManifoldSlot* all,
                                       const ManifoldBand& band) {
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Pair aim = front_of(slots[&ManifoldSlot::easing]);
    if (!any(max(aim.first, aim.second) > splat(-no_gap))) return;
    const Quads plane = slots[&ManifoldSlot::plane];
    const Quads levers = slots[&ManifoldSlot::levers];
    Movement a(gather(bodies.shift, slots.a));
    Movement b(gather(bodies.shift, slots.b));
    const Pair wanted =
        aim - Travel(slots, a, b).gaps({plane.x, plane.y}, levers, slots[&ManifoldSlot::found]);
    if (!any(max(wanted.first, wanted.second) > zeros())) return;

    const Quads inertia = slots[&ManifoldSlot::inertia];
    const Floats share_b = only_where(inertia.y > zeros(), splat(0.5F));
    const Pair share{splat(1) - share_b, share_b};
    const auto turn_of = [](Floats even, Floats own, Floats turn)
                             HWY_ATTR { return only_where(own > zeros(), even * (turn / own)); };
    const Response response(
        plane, levers, joined(share, each(turn_of, share, front_of(inertia), back_of(inertia))));
    response.apply(response.impulses_for(wanted), a, b);
    scatter(a.quads(), bodies.shift, slots.a);
    scatter(b.quads(), bodies.shift, slots.b);
  });
}

/// The gaps must have been surveyed since the bodies moved.
HWY_FLATTEN inline void end_easing_manifolds(BodyArrays bodies, ManifoldSlot* all,
                                             const ManifoldBand& band) {
  for_each_slice(all, band, [&](const Slots& slots) HWY_ATTR {
    const Quads easing = slots[&ManifoldSlot::easing];
    const Quads gaps = slots[&ManifoldSlot::gaps];
    const auto rest_of = [](Floats aim, Floats depth, Floats gap, Floats before) HWY_ATTR {
      return select(aim > splat(-no_gap), min(max(before, zeros()), gap + depth), before);
    };
    const Pair rest =
        each(rest_of, front_of(easing), back_of(easing), front_of(gaps), back_of(gaps));
    slots.set(&ManifoldSlot::gaps, joined(front_of(gaps), rest));

    const Pair shed = rest - back_of(gaps);
    Reports report(gather(bodies.report, slots.a));
    report.lift = max(max(shed.first, shed.second) / slots[&ManifoldSlot::notes].x, report.lift);
    scatter(report.quads(), bodies.report, slots.a);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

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
HWY_INLINE Pair for_both_points(const ManifoldSlice& slice, const Response& response, Pair closing,
                                Substep substep, Visit visit) {
  const Quads gaps = slice[&ManifoldBundle::gaps];
  const Pair push = front_of(slice[&ManifoldBundle::impulses]);
  const Floats size = slice[&ManifoldBundle::notes].x;
  const Floats mass = slice[&ManifoldBundle::limits].z;
  const Floats give = slice[&ManifoldBundle::limits].w;
  // If a point lost its lift whenever the other took the load, lifting would keep a post rocking.
  const Mask is_loaded = push.first + push.second > zeros();
  const auto of_point = [&](Floats gap, Floats rest, Floats own, Floats load,
                            Floats speed) HWY_ATTR {
    const Mask is_there = gap < splat(no_gap / 2);
    const Squeeze squeeze{.radius = size,
                          .touch = zeros(),
                          .rest = rest,
                          .distance = gap,
                          .load = own * mass,
                          .on = is_there,
                          .loaded = is_loaded,
                          .levels = levels(response.share.second, give)};
    return visit(squeeze, depth_under(max(load, zeros()), give, substep), speed);
  };
  return each(of_point, front_of(gaps), back_of(gaps), push, response.to(push), closing);
}

HWY_FLATTEN inline void review_manifolds(BodyArrays bodies, ManifoldBundle* all,
                                         const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Quads gaps = slice[&ManifoldBundle::gaps];
    Quads notes = slice[&ManifoldBundle::notes];
    notes.y = only_where(min(gaps.x, gaps.y) < notes.x * splat(tuning::touching_gap), notes.y);
    slice.set_front(&ManifoldBundle::notes, front_of(notes));

    const Response response(slice);
    const Allowances allowed(gather(bodies.allowance, slice.a));
    const Movement a(gather(bodies.motion, slice.a));
    const Movement b(gather(bodies.motion, slice.b));
    const Floats speed = length(a.linear);
    Reports report(gather(bodies.report, slice.a));
    const auto review_point = [&](Squeeze squeeze, Floats loaded_depth, Floats closing) HWY_ATTR {
      const Floats rest = review_contact(squeeze, loaded_depth, closing, speed, allowed,
                                         allowed.depth, substep, report);
      squeeze.rest = rest;
      report.excess = report.excess + excess_of(squeeze, loaded_depth, allowed, substep);
      return rest;
    };
    const Pair rest =
        for_both_points(slice, response, response.closing(a, b), substep, review_point);
    slice.set_back(&ManifoldBundle::gaps, rest);
    report.notable = select(min(gaps.x, gaps.y) < notes.x * splat(tuning::parting_gap), splat(1),
                            report.notable);
    scatter(report.quads(), bodies.report, slice.a);
  });
}

HWY_FLATTEN inline void begin_easing_manifolds(BodyArrays bodies, ManifoldBundle* all,
                                               const ManifoldBand& band, Substep substep) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Allowances allowed(gather(bodies.allowance, slice.a));
    const Mask eased = Reports(gather(bodies.report, slice.a)).excess > zeros();
    const auto aim_of = [&](const Squeeze& squeeze, Floats loaded_depth, Floats) HWY_ATTR {
      return select(hn::And(eased, squeeze.on), easing_aim(squeeze, loaded_depth, allowed, substep),
                    splat(-no_gap));
    };
    const Quads gaps = slice[&ManifoldBundle::gaps];
    slice.set(&ManifoldBundle::easing,
              joined(for_both_points(slice, Response(slice), front_of(gaps), substep, aim_of),
                     {max(gaps.z - gaps.x, zeros()), max(gaps.w - gaps.y, zeros())}));
  });
}

/// Both bodies give way alike, as `ease` explains.
HWY_FLATTEN inline void ease_manifolds(BodyArrays bodies, ManifoldBundle* all,
                                       const ManifoldBand& band) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Pair aim = front_of(slice[&ManifoldBundle::easing]);
    if (!any(max(aim.first, aim.second) > splat(-no_gap))) return;
    const Quads plane = slice[&ManifoldBundle::plane];
    const Quads levers = slice[&ManifoldBundle::levers];
    Movement a(gather(bodies.shift, slice.a));
    Movement b(gather(bodies.shift, slice.b));
    const Pair wanted =
        aim - Travel(slice, a, b).gaps({plane.x, plane.y}, levers, slice[&ManifoldBundle::found]);
    if (!any(max(wanted.first, wanted.second) > zeros())) return;

    const Quads inertia = slice[&ManifoldBundle::inertia];
    const Floats share_b = only_where(inertia.y > zeros(), splat(0.5F));
    const Pair share{splat(1) - share_b, share_b};
    const auto turn_of = [](Floats even, Floats own, Floats turn)
                             HWY_ATTR { return only_where(own > zeros(), even * (turn / own)); };
    const Response response(
        plane, levers, joined(share, each(turn_of, share, front_of(inertia), back_of(inertia))));
    response.apply(response.impulses_for(wanted), a, b);
    scatter(a.quads(), bodies.shift, slice.a);
    scatter(b.quads(), bodies.shift, slice.b);
  });
}

/// The gaps must have been surveyed since the bodies moved.
HWY_FLATTEN inline void end_easing_manifolds(BodyArrays bodies, ManifoldBundle* all,
                                             const ManifoldBand& band) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    const Quads easing = slice[&ManifoldBundle::easing];
    const Quads gaps = slice[&ManifoldBundle::gaps];
    const auto rest_of = [](Floats aim, Floats depth, Floats gap, Floats before) HWY_ATTR {
      return select(aim > splat(-no_gap), min(max(before, zeros()), gap + depth), before);
    };
    const Pair rest =
        each(rest_of, front_of(easing), back_of(easing), front_of(gaps), back_of(gaps));
    slice.set_back(&ManifoldBundle::gaps, rest);

    const Pair shed = rest - back_of(gaps);
    Reports report(gather(bodies.report, slice.a));
    report.lift = max(max(shed.first, shed.second) / slice[&ManifoldBundle::notes].x, report.lift);
    scatter(report.quads(), bodies.report, slice.a);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Slack, the overlap that no force made: how it arises, and the two ways in which it goes.
#if defined(CAIRN_SLACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_SLACK_INL
#undef CAIRN_SLACK_INL
#else
#define CAIRN_SLACK_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// The depth at which a contact would rest under the impulse that it carries.
HWY_INLINE Floats depth_under(Floats impulse, Substep substep) {
  return impulse * splat(substep.duration / tuning::stiffness);
}

HWY_INLINE Mask is_loaded(const Slice& slice) {
  const Vec2s impulse = slice.impulse();
  return hn::Or(differ(impulse.x, zeros()), differ(impulse.y, zeros()));
}

/// How much deeper lifting may make a contact. If it is jammed, lifting only adds force, which
/// calls for more substeps, which make more slack, and so on until the jam bursts. So there is no
/// room beyond the depth limit, nor once the contact bears twice what its island weighs.
HWY_INLINE Floats room_to_lift(const Slice& slice, Floats depth, const Allowances& allowed,
                               Substep substep) {
  const Floats limit = slice[&BundleNotes::radius] * allowed.depth;
  const Floats load = max(hn::Abs(slice[&Bundle::impulse_x]), hn::Abs(slice[&Bundle::impulse_y])) *
                      slice[&BundleNotes::reduced_mass];
  const Floats all_weight = allowed.weight * splat(substep.duration);
  return only_where(hn::And(load > zeros(), load < all_weight + all_weight),
                    max(limit - depth, zeros()));
}

/// A loaded contact sheds slack by lifting its load, a little in each step, until its overlap is
/// within the limit. A surface goes on, into negative slack, until its circle is level with it. A
/// contact that is still springing waits: lifting it on every downstroke would keep it going.
HWY_INLINE Floats lifted(const Slice& slice, Floats rest, Floats distance, Floats springing,
                         const Allowances& allowed, Substep substep) {
  const Floats radius = slice[&BundleNotes::radius];
  const Floats touch = slice[&BundleNotes::touch];
  const Floats overlap = touch - distance;
  const Floats wanted =
      overlap - only_where(slice[&Bundle::share_b] > zeros(), radius * allowed.overlap);
  const Floats rate = splat(substep.step_duration / tuning::lifting_time);
  const Floats rise =
      min(max(min(wanted - springing, radius * splat(tuning::liftable_slack)), zeros()) * rate,
          room_to_lift(slice, rest - distance, allowed, substep));
  // Once the load has lessened, a surface may hover a little, or it would pump a heavy stack.
  const Floats hover = max(hn::Neg(overlap) - radius * splat(tuning::negligible / 2), zeros());
  return select(is_loaded(slice), max(rest + rise - hover * rate, min(rest, touch)),
                min(rest, touch));
}

/// Takes up slack that has opened, lifts, and gives slack where a contact is deeper than its load
/// can explain or than it can bear. Returns the slack that was shed.
HWY_INLINE Floats review_slack(const Slice& slice, Floats distance, Floats springing,
                               Floats loaded_depth, const Allowances& allowed, Substep substep) {
  const Floats radius = slice[&BundleNotes::radius];
  const Floats before = slice[&Bundle::rest];
  const Floats taken_up = max(before, min(slice[&BundleNotes::touch], distance));
  const Floats bearable = min(loaded_depth + loaded_depth + radius * splat(tuning::idle_depth),
                              radius * splat(tuning::yield_depth));
  const Floats after =
      min(lifted(slice, taken_up, distance, springing, allowed, substep), distance + bearable);
  slice.set(&Bundle::rest, select(before < zeros(), before, after));
  return only_where(before >= zeros(), after - taken_up);
}

/// Whether lifting makes headway. It does not in a jam, nor where a contact bears next to nothing:
/// that may push only a little harder than its load, so all that lifting gives it stays as depth.
HWY_INLINE Mask lifting_works(const Slice& slice, Floats depth, const Allowances& allowed,
                              Substep substep) {
  const Floats radius = slice[&BundleNotes::radius];
  const Floats loaded_depth = depth_under(length(slice.impulse()), substep);
  return hn::And(room_to_lift(slice, depth, allowed, substep) >
                     radius * allowed.depth * splat(tuning::useful_room),
                 depth - (loaded_depth + loaded_depth) <
                     radius * splat(tuning::idle_depth - tuning::negligible));
}

/// Slack that lifting will not soon remove is eased apart: positions change and nothing else, so it
/// can throw nothing. That is quick nearby but slow to raise a deep pile, so it comes second.
HWY_INLINE Mask needs_easing(const Slice& slice, Floats distance, const Allowances& allowed,
                             Substep substep) {
  const Floats radius = slice[&BundleNotes::radius];
  const Floats rest = slice[&Bundle::rest];
  const Floats tolerated = select(lifting_works(slice, rest - distance, allowed, substep),
                                  splat(tuning::liftable_slack), splat(tuning::negligible));
  const Floats slack = slice[&BundleNotes::touch] - max(rest, distance);
  const Floats excess = slice[&BundleNotes::touch] - distance - radius * allowed.depth;
  return hn::And(rest >= zeros(), min(slack, excess) > radius * tolerated);
}

// While easing runs, a contact's `gap` is the depth that its load had made, which it keeps.

HWY_FLATTEN inline void begin_easing(BodyArrays bodies, Contacts& contacts, const Band& band,
                                     Substep substep) {
  const Floats radii =
      splat(std::min(tuning::easing_speed * substep.step_duration, tuning::buried_depth));
  for_each_line(bodies, contacts, band, [&](const Slice& slice, Line line) HWY_ATTR {
    const Floats distance = line.distance;
    const Floats rest = slice[&Bundle::rest];
    const Allowances allowed(gather(bodies.allowance, slice.a()));
    const Mask eased =
        hn::And(rest >= zeros(), Reports(gather(bodies.report, slice.a())).excess > zeros());
    const Floats depth = max(rest - distance, zeros());
    const Floats gain = only_where(needs_easing(slice, distance, allowed, substep),
                                   slice[&BundleNotes::radius] * radii);
    const Floats aim = min(max(slice[&BundleNotes::touch], rest) - depth, distance + gain);
    slice.set_aim(only_where(eased, aim));
    slice.set(&BundleNotes::gap,
              select(hn::And(eased, aim > zeros()), depth, slice[&BundleNotes::gap]));
  });
}

/// The bodies give way in inverse proportion to their radii. By mass, a light circle would pass on
/// next to nothing to a heavy one.
HWY_FLATTEN inline void ease(BodyArrays bodies, Contacts& contacts, const Band& band) {
  Shift* const shifts = bodies.shift;
  for_each_slice(contacts, band, [&](const Slice& slice) HWY_ATTR {
    const Floats aim = slice.aim();
    if (!any(aim > zeros())) return;
    Movement a(gather(shifts, slice.a()));
    Movement b(gather(shifts, slice.b()));
    const auto [normal, distance] = line_along(offset_between(slice, a.linear, b.linear));
    const Floats give_a = slice[&Bundle::gear_a];
    const Floats give_b = only_where(slice[&Bundle::share_b] > zeros(), slice[&Bundle::gear_b]);
    const Vec2s push = normal * only_where(aim > distance, (aim - distance) / (give_a + give_b));
    a.linear = a.linear - push * give_a;
    b.linear = b.linear + push * give_b;
    scatter(a.quads(), shifts, slice.a());
    scatter(b.quads(), shifts, slice.b());
  });
}

HWY_FLATTEN inline void end_easing(BodyArrays bodies, Contacts& contacts, const Band& band) {
  for_each_line(bodies, contacts, band, [&](const Slice& slice, Line line) HWY_ATTR {
    const Mask eased = slice.aim() > zeros();
    const Floats touch = slice[&BundleNotes::touch];
    const Floats before = slice[&Bundle::rest];
    const Floats after =
        select(eased, min(max(touch, before), line.distance + slice[&BundleNotes::gap]), before);
    slice.set(&Bundle::rest, after);
    slice.set(&BundleNotes::gap, line.distance - touch);

    Reports report(gather(bodies.report, slice.a()));
    report.lift = max((after - before) / slice[&BundleNotes::radius], report.lift);
    scatter(report.quads(), bodies.report, slice.a());
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

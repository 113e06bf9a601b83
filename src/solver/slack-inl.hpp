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
HWY_INLINE Floats depth_under(Floats impulse, float substep_duration) {
  return impulse * splat(substep_duration / tuning::stiffness);
}

HWY_INLINE Mask is_loaded(const Slice& slice) {
  const Vec2s impulse = slice.impulse();
  return hn::Or(impulse.x != zeros(), impulse.y != zeros());
}

/// How much deeper lifting may make a contact. If it is jammed, lifting only adds force, which
/// calls for more substeps, which make more slack, and so on until the jam bursts. So there is no
/// room beyond the depth limit, nor once the contact bears twice what everything weighs.
HWY_INLINE Floats room_to_lift(const Slice& slice, Floats depth, Pacing pacing) {
  const Floats limit = slice[&BatchNotes::radius] * splat(pacing.depth_limit);
  const Floats load = max(hn::Abs(slice[&Batch::impulse_x]), hn::Abs(slice[&Batch::impulse_y])) *
                      slice[&BatchNotes::reduced_mass];
  const Floats all_weight = splat(pacing.total_weight * pacing.substep_duration);
  return only_where(hn::And(load > zeros(), load < all_weight + all_weight),
                    max(limit - depth, zeros()));
}

/// A loaded contact sheds slack by lifting its load, a little in each step, until its overlap is
/// within the limit. A surface goes on, into negative slack, until its circle is level with it. A
/// contact that is still springing waits: lifting it on every downstroke would keep it going.
HWY_INLINE Floats lifted(const Slice& slice, Floats rest, Floats distance, Floats springing,
                         Pacing pacing) {
  const Floats radius = slice[&BatchNotes::radius];
  const Floats touch = slice[&BatchNotes::touch];
  const Floats overlap = touch - distance;
  const Floats wanted =
      overlap - only_where(slice[&Batch::share_b] > zeros(), radius * splat(pacing.overlap_limit));
  const Floats rate = splat(pacing.step_duration / tuning::lifting_time);
  const Floats rise =
      min(max(min(wanted - springing, radius * splat(tuning::liftable_slack)), zeros()) * rate,
          room_to_lift(slice, rest - distance, pacing));
  const Floats hover = max(hn::Neg(overlap) - radius * splat(tuning::harmless_hover), zeros());
  return select(is_loaded(slice), max(rest + rise - hover * rate, min(rest, touch)),
                min(rest, touch));
}

/// Takes up slack that has opened, lifts, and gives slack where a contact is deeper than its load
/// can explain or than it can bear.
HWY_INLINE void review_slack(const Slice& slice, Floats distance, Floats springing,
                             Floats loaded_depth, Pacing pacing) {
  const Floats radius = slice[&BatchNotes::radius];
  const Floats before = slice[&Batch::rest];
  const Floats taken_up = max(before, min(slice[&BatchNotes::touch], distance));
  const Floats bearable = min(loaded_depth + loaded_depth + radius * splat(tuning::idle_depth),
                              radius * splat(tuning::yield_depth));
  const Floats after =
      min(lifted(slice, taken_up, distance, springing, pacing), distance + bearable);
  slice.set(&Batch::rest, select(before < zeros(), before, after));
  slice.set(&BatchNotes::lift, only_where(before >= zeros(), after - taken_up));
}

/// Whether lifting makes headway. It does not in a jam, nor where a contact bears next to nothing:
/// that may push only a little harder than its load, so all that lifting gives it stays as depth.
HWY_INLINE Mask lifting_works(const Slice& slice, Floats depth, Pacing pacing) {
  const Floats radius = slice[&BatchNotes::radius];
  const Floats loaded_depth = depth_under(length(slice.impulse()), pacing.substep_duration);
  return hn::And(
      room_to_lift(slice, depth, pacing) > radius * splat(tuning::useful_room * pacing.depth_limit),
      depth - (loaded_depth + loaded_depth) < radius * splat(tuning::stalled_depth));
}

/// Slack that lifting will not soon remove is eased apart: positions change and nothing else, so it
/// can throw nothing. That is quick nearby but slow to raise a deep pile, so it comes second.
HWY_INLINE Mask needs_easing(const Slice& slice, Floats distance, Pacing pacing) {
  const Floats radius = slice[&BatchNotes::radius];
  const Floats rest = slice[&Batch::rest];
  const Floats tolerated = select(lifting_works(slice, rest - distance, pacing),
                                  splat(tuning::liftable_slack), splat(tuning::harmless_slack));
  const Floats slack = slice[&BatchNotes::touch] - max(rest, distance);
  const Floats excess = slice[&BatchNotes::touch] - distance - radius * splat(pacing.depth_limit);
  return hn::And(rest >= zeros(), min(slack, excess) > radius * tolerated);
}

// While easing runs, `aim` is the distance that a contact wants, and `gap` is the depth that its
// load had made, which it keeps.

HWY_FLATTEN inline void begin_easing(const Bodies& bodies, Contacts& contacts, const Group& group,
                                     Pacing pacing) {
  const Floats radii =
      splat(std::min(tuning::easing_speed * pacing.step_duration, tuning::longest_easing));
  for_each_line(bodies, contacts, group, [&](const Slice& slice, Line line) HWY_ATTR {
    const Floats distance = line.distance;
    const Floats rest = slice[&Batch::rest];
    const Floats depth = max(rest - distance, zeros());
    const Floats gain =
        only_where(needs_easing(slice, distance, pacing), slice[&BatchNotes::radius] * radii);
    const Floats aim = min(max(slice[&BatchNotes::touch], rest) - depth, distance + gain);
    slice.set(&BatchNotes::gap, depth);
    slice.set_aim(only_where(rest >= zeros(), aim));
  });
}

/// The bodies give way in inverse proportion to their radii. By mass, a light circle would pass on
/// next to nothing to a heavy one.
HWY_FLATTEN inline void ease(Bodies& bodies, Contacts& contacts, const Group& group) {
  Shift* const shifts = bodies.shift.data();
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    Movement a(gather(shifts, slice.a()));
    Movement b(gather(shifts, slice.b()));
    const auto [normal, distance] = line_along(offset_between(slice, a.linear, b.linear));
    const Floats give_a = slice[&Batch::gear_a];
    const Floats give_b = only_where(slice[&Batch::share_b] > zeros(), slice[&Batch::gear_b]);
    const Vec2s push = normal * (max(slice.aim() - distance, zeros()) / (give_a + give_b));
    a.linear = a.linear - push * give_a;
    b.linear = b.linear + push * give_b;
    scatter(a.quads(), shifts, slice.a());
    scatter(b.quads(), shifts, slice.b());
  });
}

HWY_FLATTEN inline void end_easing(const Bodies& bodies, Contacts& contacts, const Group& group) {
  for_each_line(bodies, contacts, group, [&](const Slice& slice, Line line) HWY_ATTR {
    const Floats distance = line.distance;
    const Floats touch = slice[&BatchNotes::touch];
    const Floats rest = slice[&Batch::rest];
    const Floats eased = min(max(touch, rest), distance + slice[&BatchNotes::gap]);
    slice.set(&Batch::rest, select(rest < zeros(), rest, eased));
    slice.set(&BatchNotes::gap, distance - touch);
    slice.set(&BatchNotes::lift,
              slice[&BatchNotes::lift] + only_where(rest >= zeros(), eased - rest));
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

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
HWY_INLINE Floats depth_under(Floats impulse, Floats give, Substep substep) {
  return impulse * splat(substep.duration / tuning::stiffness) * give;
}

HWY_INLINE Floats depth_under(const Slice& slice, Floats impulse, Substep substep) {
  return depth_under(impulse, slice[&BundleNotes::give], substep);
}

HWY_INLINE Mask is_loaded(const Slice& slice) {
  const Vec2s impulse = slice.impulse();
  return hn::Or(differ(impulse.x, zeros()), differ(impulse.y, zeros()));
}

/// A contact of two circles, or one point of a manifold, as the rules of slack see it.
struct Squeeze {
  Floats radius;  ///< The unit of all tolerances.
  Floats touch;   ///< The distance at which there is no overlap.
  Floats rest;
  Floats distance;
  Floats load;  ///< Its impulse.
  Mask on;
  Mask loaded;
  Mask levels;  ///< Whether it is between the scenery and a body with no joints.

  [[nodiscard]] HWY_INLINE Floats depth() const { return rest - distance; }
  [[nodiscard]] HWY_INLINE Floats overlap() const { return touch - distance; }
};

/// Levelling the feet of a frame, each by itself, would rock it.
HWY_INLINE Mask levels(Floats share_b, Floats give) {
  return hn::And(share_b == zeros(), give == splat(1));
}

HWY_INLINE Squeeze squeeze_of(const Slice& slice, Floats distance) {
  const Vec2s impulse = slice.impulse();
  return {.radius = slice[&BundleNotes::radius],
          .touch = slice[&BundleNotes::touch],
          .rest = slice[&Bundle::rest],
          .distance = distance,
          .load = max(hn::Abs(impulse.x), hn::Abs(impulse.y)) * slice[&BundleNotes::reduced_mass],
          .on = slice[&Bundle::rest] >= zeros(),
          .loaded = is_loaded(slice),
          .levels = levels(slice[&Bundle::share_b], slice[&BundleNotes::give])};
}

/// A new substep is a spring of another stiffness. Slack takes up the change in its depth, so that
/// a pile at rest does not notice, and one in mid-crash is not thrown by a spring made stiffer.
HWY_INLINE Floats keep_depth(Floats rest, Floats distance, Floats loaded, Floats ratio) {
  const Floats depth = max(rest - distance, zeros());
  const Floats scaled = depth * (ratio * ratio);
  return rest + (max(min(depth, scaled), min(loaded, max(depth, scaled))) - depth);
}

/// How much deeper lifting may make a contact. If it is jammed, lifting only adds force, which
/// calls for more substeps, which make more slack, and so on until the jam bursts. So there is no
/// room beyond the depth limit, nor once the contact bears twice what its island weighs.
HWY_INLINE Floats room_to_lift(const Squeeze& contact, const Allowances& allowed, Substep substep) {
  const Floats all_weight = allowed.weight * splat(substep.duration);
  return only_where(hn::And(contact.load > zeros(), contact.load < all_weight + all_weight),
                    max(contact.radius * allowed.depth - contact.depth(), zeros()));
}

/// A loaded contact sheds slack by lifting its load, a little in each step, until its overlap is
/// within the limit. A surface goes on, into negative slack, until its circle is level with it. A
/// contact that is still springing waits: lifting it on every downstroke would keep it going.
HWY_INLINE Floats lifted(const Squeeze& contact, Floats springing, const Allowances& allowed,
                         Substep substep) {
  const Floats radius = contact.radius;
  const Floats wanted =
      contact.overlap() - hn::IfThenZeroElse(contact.levels, radius * allowed.overlap);
  const Floats rate = splat(substep.step_duration / tuning::lifting_time);
  const Floats rise =
      min(max(min(wanted - springing, radius * splat(tuning::liftable_slack)), zeros()) * rate,
          room_to_lift(contact, allowed, substep));

  // Once the load has lessened, a surface may hover a little, or it would pump a heavy stack.
  const Floats hover =
      max(hn::Neg(contact.overlap()) - radius * splat(tuning::negligible / 2), zeros());
  const Floats plain = min(contact.rest, contact.touch);
  return select(contact.loaded, max(contact.rest + rise - hover * rate, plain), plain);
}

/// Takes up slack that has opened, lifts, and gives slack where a contact is deeper than its load
/// can explain or than it can bear. Reports its strain and what it shed, and returns its new rest.
/// `hidden_limit` is the depth in radii that it may have where slack keeps that from showing.
HWY_INLINE Floats review_contact(Squeeze contact, Floats loaded_depth, Floats closing, Floats speed,
                                 const Allowances& allowed, Floats hidden_limit, Substep substep,
                                 Reports& report) {
  const Floats radius = contact.radius;
  const Floats before = contact.rest;
  const Floats springing =
      hn::Abs(closing) * splat(tuning::springing_time) + speed * splat(tuning::heaving_time);
  contact.rest = max(before, min(contact.touch, contact.distance));
  const Floats bearable = min(loaded_depth + loaded_depth + radius * splat(tuning::idle_depth),
                              radius * splat(tuning::yield_depth));
  const Floats after =
      min(lifted(contact, springing, allowed, substep), contact.distance + bearable);
  const Floats shed = only_where(contact.on, after - contact.rest);
  if (any(shed > zeros())) report.lift = max(shed / radius, report.lift);

  // Depth lags behind a falling load, and load leaps in a collision. Strain needs both.
  contact.rest = select(contact.on, after, before);
  const Floats depth = min(contact.depth(), loaded_depth);
  // Depth is cut off where a contact yields, so a limit beyond that would never be exceeded.
  const Floats blur =
      min(speed * splat(tuning::blur_time), radius * splat(2 * tuning::resting_depth));
  const Floats acceptable = radius * allowed.depth + blur;
  const Floats strain =
      max(min(depth, contact.overlap()) / acceptable, depth / (radius * hidden_limit + blur));
  report.strain = max(only_where(depth > zeros(), strain), report.strain);
  return contact.rest;
}

/// Whether lifting makes headway. It does not in a jam, nor where a contact bears next to nothing:
/// that may push only a little harder than its load, so all that lifting gives it stays as depth.
HWY_INLINE Mask lifting_works(const Squeeze& contact, Floats loaded_depth,
                              const Allowances& allowed, Substep substep) {
  return hn::And(room_to_lift(contact, allowed, substep) >
                     contact.radius * allowed.depth * splat(tuning::useful_room),
                 contact.depth() - (loaded_depth + loaded_depth) <
                     contact.radius * splat(tuning::idle_depth - tuning::negligible));
}

/// Slack that lifting will not soon remove is eased apart: positions change and nothing else, so it
/// can throw nothing. That is quick nearby but slow to raise a deep pile, so it comes second.
HWY_INLINE Mask needs_easing(const Squeeze& contact, Floats loaded_depth, const Allowances& allowed,
                             Substep substep) {
  const Floats tolerated = select(lifting_works(contact, loaded_depth, allowed, substep),
                                  splat(tuning::liftable_slack), splat(tuning::negligible));
  const Floats slack = contact.touch - max(contact.rest, contact.distance);
  const Floats excess = contact.overlap() - contact.radius * allowed.depth;
  return hn::And(contact.on, min(slack, excess) > contact.radius * tolerated);
}

/// The overlap, in radii, if it needs easing.
HWY_INLINE Floats excess_of(const Squeeze& contact, Floats loaded_depth, const Allowances& allowed,
                            Substep substep) {
  return only_where(needs_easing(contact, loaded_depth, allowed, substep),
                    contact.overlap() / contact.radius);
}

/// The distance that easing is to keep a contact at, or bring it to in this step.
HWY_INLINE Floats easing_aim(const Squeeze& contact, Floats loaded_depth, const Allowances& allowed,
                             Substep substep) {
  const Floats radii =
      splat(std::min(tuning::easing_speed * substep.step_duration, tuning::buried_depth));
  const Floats gain =
      only_where(needs_easing(contact, loaded_depth, allowed, substep), contact.radius * radii);
  return min(max(contact.touch, contact.rest) - max(contact.depth(), zeros()),
             contact.distance + gain);
}

// While easing runs, a contact's `gap` is the depth that its load had made, which it keeps.

HWY_FLATTEN inline void begin_easing(BodyArrays bodies, Contacts& contacts, const Band& band,
                                     Substep substep) {
  for_each_line(bodies, contacts, band, [&](const Slice& slice, Line line) HWY_ATTR {
    const Squeeze contact = squeeze_of(slice, line.distance);
    const Allowances allowed(gather(bodies.allowance, slice.a()));
    const Mask eased =
        hn::And(contact.on, Reports(gather(bodies.report, slice.a())).excess > zeros());
    const Floats aim =
        easing_aim(contact, depth_under(slice, length(slice.impulse()), substep), allowed, substep);
    slice.set_aim(only_where(eased, aim));
    slice.set(&BundleNotes::gap, select(hn::And(eased, aim > zeros()),
                                        max(contact.depth(), zeros()), slice[&BundleNotes::gap]));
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

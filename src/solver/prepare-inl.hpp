// Getting contacts ready: when they are found, and at the start of each step.
#if defined(CAIRN_PREPARE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_PREPARE_INL
#undef CAIRN_PREPARE_INL
#else
#define CAIRN_PREPARE_INL
#endif

#include "contact_state.hpp"
#include "hasher.hpp"
#include "slack-inl.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Coincident centres have no normal. Each such pair gets a tiny offset in a direction of its own,
/// so that a heap opens into a cluster and not into a line.
HWY_INLINE Vec2s apart(Vec2s offset, const Slice& slice, Floats radius,
                       const Allowance* allowances) {
  const Floats tiny = radius * splat(1e-3F);
  const Mask coincident = dot(offset, offset) < tiny * tiny;
  if (HWY_LIKELY(!any(coincident))) return offset;
  Lanes<float> x{};
  Lanes<float> y{};
  for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
    const auto ordinal = [&](const std::uint32_t* ends) {
      return static_cast<std::uint64_t>(allowances[body_at(ends[lane])].ordinal);
    };
    const std::uint64_t bits = scramble(ordinal(slice.a()) << 32U | ordinal(slice.b()));
    x[lane] = static_cast<float>(bits & 0xFFFFU) / 0x8000 - 1;
    y[lane] = static_cast<float>(bits >> 48U) / 0x8000 - 1;
  }
  return select(coincident, Vec2s{load(x.data()), load(y.data())} * tiny, offset);
}

HWY_INLINE void prepare_form(const Slice& slice, BodyArrays bodies) {
  const Forms a(gather(bodies.form, slice.a()));
  const Forms b(gather(bodies.form, slice.b()));
  const Mask both_move = b.inverse_mass > zeros();
  const Floats radius = select(both_move, min(a.radius, b.radius), a.radius);
  const Vec2s parted =
      apart(b.anchor - a.anchor, slice, only_where(both_move, radius), bodies.allowance);
  slice.set(&Bundle::offset_x, parted.x);
  slice.set(&Bundle::offset_y, parted.y);
  slice.set(&BundleNotes::touch, a.radius + b.radius);
  slice.set(&BundleNotes::radius, radius);

  const Floats share_b = only_where(both_move, b.inverse_mass / (a.inverse_mass + b.inverse_mass));
  const Floats share_a =
      select(both_move, a.inverse_mass / (a.inverse_mass + b.inverse_mass), splat(1));
  const Floats gear_a = radius / a.radius;
  const Floats gear_b = radius / b.radius;
  slice.set(&BundleNotes::reduced_mass,
            only_where(a.inverse_mass > zeros(), share_a / a.inverse_mass));
  slice.set(&Bundle::share_a, share_a);
  slice.set(&Bundle::share_b, share_b);
  slice.set(&Bundle::gear_a, gear_a);
  slice.set(&Bundle::gear_b, gear_b);
  slice.set(&Bundle::rolling_mass,
            splat(0.5F) / (share_a * gear_a * gear_a + share_b * gear_b * gear_b));
}

HWY_INLINE void prepare_finish(const Slice& slice, BodyArrays bodies) {
  const Finishes a(gather(bodies.finish, slice.a()));
  const Finishes b(gather(bodies.finish, slice.b()));
  slice.set(&Bundle::friction, hn::Sqrt(a.friction * b.friction));
  slice.set(&Bundle::rolling_resistance, max(a.rolling_resistance, b.rolling_resistance));
}

/// `Heritage::take`, for each lane.
HWY_INLINE void inherit(const Slice& slice, const ContactState* states) {
  const std::uint32_t* const heritages = slice.heritage();
  const auto state = [=](std::uint32_t lane) {
    return states + (heritages[lane] & Heritage::number);
  };
  const Quads impulses = load_quads([=](std::uint32_t lane) { return &state(lane)->impulse.x; });
  const auto [rest, pressing_speed, gap, substep] =
      load_quads([=](std::uint32_t lane) { return &state(lane)->rest; });

  const auto marks = hn::LoadU(index_tag, heritages);
  const Floats sign = hn::And(hn::BitCast(float_tag, marks), hn::SignBit(float_tag));
  const Mask as_found =
      hn::RebindMask(float_tag, hn::TestBit(marks, hn::Set(index_tag, Heritage::as_found)));
  const Mask padding =
      hn::RebindMask(float_tag, hn::LoadU(index_tag, slice.a()) == hn::LoadU(index_tag, slice.b()));
  slice.set_impulses({hn::Xor(impulses.x, sign), hn::Xor(impulses.y, sign)}, impulses.z,
                     hn::Xor(impulses.w, sign));
  slice.set(&Bundle::rest,
            select(padding, splat(switched_off), select(as_found, splat(unmeasured), rest)));
  slice.set(&BundleNotes::pressing_speed, pressing_speed);
  slice.set(&BundleNotes::gap, gap);
  slice.set(&BundleNotes::substep, substep);
  slice.set(&BundleNotes::unasked, zeros());
  slice.set(&BundleNotes::gain, splat(1));
  slice.set(&BundleNotes::give, splat(1));
}

HWY_FLATTEN inline void prepare(BodyArrays bodies, Contacts& contacts, const Band& band,
                                const ContactState* states) {
  for_each_slice(contacts, band, [&](const Slice& slice) HWY_ATTR {
    prepare_form(slice, bodies);
    prepare_finish(slice, bodies);
    inherit(slice, states);
  });
}

/// Overlap that is taken as found is all slack, but for what the contact's load accounts for.
HWY_INLINE void take_as_found(const Slice& slice, Mask found, Line line, Substep substep) {
  const auto [normal, distance] = line;
  const Floats touch = slice[&BundleNotes::touch];
  const Mask moved_apart =
      hn::And(found, distance > touch + slice[&BundleNotes::radius] * splat(tuning::touching_gap));
  const Floats kept = select(moved_apart, zeros(), splat(1));
  slice.set_impulses(slice.impulse() * kept, slice[&Bundle::friction_impulse] * kept,
                     slice[&Bundle::rolling_impulse] * kept);

  const Floats load = max(dot(slice.impulse(), normal), zeros());
  const Floats rest =
      select(load > zeros(), distance + depth_under(slice, load, substep), min(touch, distance));
  slice.set(&Bundle::rest, select(found, rest, slice[&Bundle::rest]));
}

/// Adds the contact's impulses to both bodies, and to their loads if both are circles.
HWY_INLINE void add_to_bodies(const Slice& slice, Forecast* sums) {
  Movement a(gather(sums, slice.a()));
  Movement b(gather(sums, slice.b()));
  exchange(slice, slice.impulse(), slice[&Bundle::friction_impulse],
           slice[&Bundle::rolling_impulse], a, b);
  const Floats friction = slice[&Bundle::friction_impulse];
  const Floats load =
      hn::Sqrt(max(dot(slice.impulse(), slice.impulse()) - friction * friction, zeros()));
  const Floats share_b = slice[&Bundle::share_b];
  a.extra = a.extra + only_where(share_b > zeros(), load * slice[&Bundle::share_a]);
  b.extra = b.extra + load * share_b;
  scatter(a.quads(), sums, slice.a());
  scatter(b.quads(), sums, slice.b());
}

/// Suits the contacts that are new, or whose pace has changed.
HWY_INLINE void adapt(const Slice& slice, const Shift* shifts, Substep substep) {
  const Floats rest = slice[&Bundle::rest];
  const Mask found = rest == splat(unmeasured);
  const Mask new_pace = differ(slice[&BundleNotes::substep], splat(substep.duration));
  if (!any(hn::Or(found, new_pace))) return;
  const Line line = line_along(offset_between(slice, shifts));

  // The same forces, over the new substep.
  const Floats ratio = splat(substep.duration) / slice[&BundleNotes::substep];
  slice.set(&BundleNotes::substep, splat(substep.duration));
  slice.set_impulses(slice.impulse() * ratio, slice[&Bundle::friction_impulse] * ratio,
                     slice[&Bundle::rolling_impulse] * ratio);
  const Mask changed = hn::AndNot(found, hn::And(new_pace, rest > line.distance));
  if (any(changed)) {
    const Floats load = max(dot(slice.impulse(), line.normal), zeros());
    const Floats kept = keep_depth(rest, line.distance, depth_under(slice, load, substep), ratio);
    slice.set(&Bundle::rest, select(changed, kept, rest));
  }
  if (any(found)) take_as_found(slice, found, line, substep);
}

HWY_FLATTEN inline void warm_start(BodyArrays bodies, Contacts& contacts, const Band& band,
                                   Substep substep) {
  for_each_slice(contacts, band,
                 [&](const Slice& slice) HWY_ATTR { adapt(slice, bodies.shift, substep); });
  for_each_slice(contacts, band, [&](const Slice& slice) HWY_ATTR {
    if (any(is_loaded(slice))) add_to_bodies(slice, bodies.forecast);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

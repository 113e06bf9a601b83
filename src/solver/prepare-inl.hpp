// Getting contacts ready when they are found.
#if defined(CAIRN_PREPARE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_PREPARE_INL
#undef CAIRN_PREPARE_INL
#else
#define CAIRN_PREPARE_INL
#endif

#include "hasher.hpp"
#include "slack-inl.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Coincident centres have no normal. Each such pair gets a tiny offset in a direction of its own,
/// so that a heap opens into a cluster and not into a line.
HWY_INLINE Vec2s apart(Vec2s offset, const Slice& slice, Floats radius) {
  const Floats tiny = radius * splat(1e-3F);
  const Mask coincident = dot(offset, offset) < tiny * tiny;
  if (HWY_LIKELY(!any(coincident))) return offset;
  Lanes<float> x{};
  Lanes<float> y{};
  for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
    const std::uint64_t bits = scramble(std::uint64_t{slice.a()[lane]} << 32U | slice.b()[lane]);
    x[lane] = static_cast<float>(bits & 0xFFFFU) / 0x8000 - 1;
    y[lane] = static_cast<float>(bits >> 48U) / 0x8000 - 1;
  }
  return select(coincident, Vec2s{load(x.data()), load(y.data())} * tiny, offset);
}

HWY_INLINE void prepare_form(const Slice& slice, const Bodies& bodies) {
  const Forms a(gather(bodies.form.data(), slice.a()));
  const Forms b(gather(bodies.form.data(), slice.b()));
  const Mask both_move = b.inverse_mass > zeros();
  const Floats radius = select(both_move, min(a.radius, b.radius), a.radius);
  const Vec2s parted = apart(b.anchor - a.anchor, slice, only_where(both_move, radius));
  slice.set(&Batch::offset_x, parted.x);
  slice.set(&Batch::offset_y, parted.y);
  slice.set(&BatchNotes::touch, a.radius + b.radius);
  slice.set(&BatchNotes::radius, radius);

  const Floats share_b = only_where(both_move, b.inverse_mass / (a.inverse_mass + b.inverse_mass));
  const Floats share_a =
      select(both_move, a.inverse_mass / (a.inverse_mass + b.inverse_mass), splat(1));
  const Floats gear_a = radius / a.radius;
  const Floats gear_b = radius / b.radius;
  slice.set(&BatchNotes::reduced_mass,
            only_where(a.inverse_mass > zeros(), share_a / a.inverse_mass));
  slice.set(&Batch::share_a, share_a);
  slice.set(&Batch::share_b, share_b);
  slice.set(&Batch::gear_a, gear_a);
  slice.set(&Batch::gear_b, gear_b);
  slice.set(&Batch::rolling_mass,
            splat(0.5F) / (share_a * gear_a * gear_a + share_b * gear_b * gear_b));
}

HWY_INLINE void prepare_finish(const Slice& slice, const Bodies& bodies) {
  const Finishes a(gather(bodies.finish.data(), slice.a()));
  const Finishes b(gather(bodies.finish.data(), slice.b()));
  slice.set(&Batch::friction, hn::Sqrt(a.friction * b.friction));
  slice.set(&Batch::rolling_resistance, max(a.rolling_resistance, b.rolling_resistance));
}

/// Turns slack into a rest distance. Where it is to be taken as found, it is all the overlap that
/// the contact's load does not account for.
HWY_INLINE void prepare_rest(const Slice& slice, Line line, float substep_duration) {
  const auto [normal, distance] = line;
  const Floats touch = slice[&BatchNotes::touch];
  const Floats slack = slice[&Batch::rest];
  const Mask as_found = slack == splat(slack_as_found);
  const Mask moved_apart = hn::And(
      as_found, distance > touch + slice[&BatchNotes::radius] * splat(tuning::touching_gap));
  const Floats kept = select(moved_apart, zeros(), splat(1));
  slice.set_impulses(slice.impulse() * kept, slice[&Batch::friction_impulse] * kept,
                     slice[&Batch::rolling_impulse] * kept);
  const Floats load = max(dot(slice.impulse(), normal), zeros());
  const Floats found =
      select(load > zeros(), distance + depth_under(load, substep_duration), min(touch, distance));
  const Floats rest = select(as_found, found, max(touch - slack, zeros()));
  const Mask padding =
      hn::RebindMask(float_tag, hn::LoadU(index_tag, slice.a()) == hn::LoadU(index_tag, slice.b()));
  slice.set(&Batch::rest, select(padding, splat(switched_off), rest));
}

HWY_FLATTEN inline bool remember(Contacts& contacts, const Group& group, Memories& memories) {
  Mask notable = hn::FirstN(float_tag, 0);
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    ContactMemory* const records = memories.data() + heritage(slice.first_contact(), false);
    const Floats rest = slice[&Batch::rest];
    const Floats slack =
        select(rest < zeros(), splat(slack_as_found), slice[&BatchNotes::touch] - rest);
    store_quads({slice[&Batch::impulse_x], slice[&Batch::impulse_y],
                 slice[&Batch::friction_impulse], slice[&Batch::rolling_impulse]},
                [=](std::uint32_t lane) { return &records[lane].impulse.x; });
    // A memory is six floats, so its two quads overlap.
    store_quads({slice[&Batch::friction_impulse], slice[&Batch::rolling_impulse], slack,
                 slice[&BatchNotes::pressing_speed]},
                [=](std::uint32_t lane) { return &records[lane].friction_impulse; });
    const Mask strained = hn::And(
        rest >= zeros(), hn::Or(slack != zeros(), slice[&BatchNotes::pressing_speed] != zeros()));
    notable = hn::Or(notable, hn::Or(is_loaded(slice), strained));
  });
  return any(notable);
}

/// Until the slack is settled, `rest` holds it.
HWY_INLINE void inherit(const Slice& slice, const ContactMemory* memories) {
  const std::uint32_t* const heritages = slice.heritage();
  const auto record = [=](std::uint32_t lane) {
    return memories + (heritages[lane] & ~reversed_mark);
  };
  const Quads impulses = load_quads([=](std::uint32_t lane) { return &record(lane)->impulse.x; });
  const Quads others =
      load_quads([=](std::uint32_t lane) { return &record(lane)->friction_impulse; });
  // From the other side, the impulse and the sense of rolling are reversed, and friction is not.
  const Floats sign =
      hn::And(hn::BitCast(float_tag, hn::LoadU(index_tag, heritages)), hn::SignBit(float_tag));
  slice.set_impulses({hn::Xor(impulses.x, sign), hn::Xor(impulses.y, sign)}, impulses.z,
                     hn::Xor(impulses.w, sign));
  slice.set(&Batch::rest, others.z);
  slice.set(&BatchNotes::pressing_speed, others.w);
  slice.set(&BatchNotes::unasked, zeros());
}

HWY_FLATTEN inline void prepare(const Bodies& bodies, Contacts& contacts, const Group& group,
                                const Memories& memories) {
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    prepare_form(slice, bodies);
    prepare_finish(slice, bodies);
    inherit(slice, memories.data());
  });
}

HWY_FLATTEN inline void settle_slack(const Bodies& bodies, Contacts& contacts, const Group& group,
                                     float substep_duration) {
  for_each_line(bodies, contacts, group, [&](const Slice& slice, Line line) HWY_ATTR {
    prepare_rest(slice, line, substep_duration);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

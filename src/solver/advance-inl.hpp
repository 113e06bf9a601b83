// The kernels that visit each body once.
#if defined(CAIRN_ADVANCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_ADVANCE_INL
#undef CAIRN_ADVANCE_INL
#else
#define CAIRN_ADVANCE_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// Both ends rounded up to a whole bundle. Inert bodies pad the last band.
HWY_INLINE Range padded(Range bodies) {
  return {whole_bundles(bodies.begin), whole_bundles(bodies.end)};
}

HWY_FLATTEN inline void launch(BodyArrays bodies, Band& band, Substep substep) {
  band.restless.clear();
  const Floats weight = splat(tuning::weight_substeps * cairn::length(substep.fall));
  const Floats load_scale = splat(tuning::load_time * substep.rate);
  const Floats half_blind = splat(tuning::blind_travel / 2 * substep.rate);
  const Range range = padded(band.bodies);
  for (std::uint32_t first = range.begin; first < range.end; first += lane_count) {
    const Movement motion(load_run(bodies.motion + first));
    const Floats radius = Forms(load_run(bodies.form + first)).radius;
    const Floats restitution = Finishes(load_run(bodies.finish + first)).restitution;
    Movement forecast(load_run(bodies.forecast + first));
    const Floats load = forecast.extra;
    const Mask is_circle = motion.extra > zeros();
    const Vec2s fall = select(is_circle, splat(substep.fall), splat(Vec2{}));

    const Floats least = max(weight, length(motion.linear) * splat(tuning::sudden_throw));
    const Vec2s excess = fall + forecast.linear;
    append_lanes(dot(excess, excess) > least * least, first, band.restless);

    forecast.linear = (motion.linear + fall) + forecast.linear;
    forecast.rim = motion.rim + forecast.rim;
    const Floats discount = splat(1) - restitution * splat(tuning::bouncy_discount);
    forecast.extra = min(load * load_scale * discount, radius * half_blind);
    store_run(forecast.quads(), bodies.forecast + first);
  }
}

/// Moves the bodies whose records are in one vector, and returns which of their fields are
/// restless. It does little but add records, and transposing them would take longer than that.
template <bool has_own_kicks, bool has_padding>
HWY_INLINE Mask advance_records(const BodyArrays& bodies, std::size_t first, Floats duration,
                                Floats fall) {
  const Mask moving_fields = duration > zeros();
  const Floats shift = load(fields_of(bodies.shift + first));
  const Floats motion = load(fields_of(bodies.motion + first));
  const Floats forecast = load(fields_of(bodies.forecast + first));
  const Floats stride = spread<3>(motion);
  Floats kick = has_own_kicks ? load(fields_of(bodies.kick + first)) : fall;
  if (has_padding) kick = only_where(stride > zeros(), kick);  // That has no stride, and no weight.
  const auto in_free_flight = [&](Floats speeds) HWY_ATTR {
    return (has_own_kicks ? speeds * spread<3>(kick) : speeds) + kick;
  };
  const Floats push = only_where(moving_fields, forecast - in_free_flight(motion));

  // A body that nothing pushes follows its exact parabola, so flight keeps its energy.
  const Mask free = hn::Or(push, hn::Shuffle2301(push)) == zeros();
  const Floats travel = (forecast - only_where(free, kick * splat(0.5F))) * duration;
  const Floats next = in_free_flight(forecast) + push;
  store(shift + travel, fields_of(bodies.shift + first));
  store(select(moving_fields, forecast, motion), fields_of(bodies.motion + first));
  store(has_own_kicks ? select(moving_fields, next, forecast) : next,
        fields_of(bodies.forecast + first));

  const Floats margin = spread<3>(shift);
  return hn::Or(max(squared_lengths(shift), squared_lengths(shift + travel)) > margin * margin,
                hn::AndNot(free, hn::Abs(travel) > stride));
}

template <bool has_own_kicks, bool has_padding>
HWY_INLINE void advance_bundles(BodyArrays bodies, Range range, Substep substep,
                                std::vector<std::uint32_t>& restless) {
  const Floats duration = repeated(substep.duration, substep.duration, substep.duration, 0);
  const Floats fall = repeated(substep.fall.x, substep.fall.y, 0, 0);
  for (std::size_t first = range.begin; first < range.end; first += bundle_width) {
    std::uint64_t fields = 0;
    for (std::size_t at = 0; at < bundle_width; at += records_per_vector) {
      const Mask own =
          advance_records<has_own_kicks, has_padding>(bodies, first + at, duration, fall);
      fields |= std::uint64_t{bits_of(own)} << (4 * at);
    }
    // One bit for each body whose x or y is.
    fields = (fields | fields >> 1U) & 0x1111'1111'1111'1111;
    for (; HWY_UNLIKELY(fields != 0); fields &= fields - 1) {
      restless.push_back(static_cast<std::uint32_t>(first) +
                         static_cast<std::uint32_t>(std::countr_zero(fields)) / 4);
    }
  }
}

HWY_FLATTEN inline void advance(BodyArrays bodies, Band& band, Substep substep) {
  band.restless.clear();
  const auto [begin, end] = padded(band.bodies);
  if (bodies.has_own_kicks) {
    return advance_bundles<true, true>(bodies, {begin, end}, substep, band.restless);
  }
  const std::uint32_t last = std::max(begin + bundle_width, end) - bundle_width;
  advance_bundles<false, false>(bodies, {begin, last}, substep, band.restless);
  advance_bundles<false, true>(bodies, {last, end}, substep, band.restless);
}

HWY_FLATTEN inline std::uint32_t inspect(BodyArrays bodies, Band& band, Substep substep,
                                         float radii, float most) {
  const Floats duration = splat(substep.step_duration);
  const Floats half_the_substeps = splat(substep.step_duration * substep.rate / 2);
  const auto size = [](Vec2s v) HWY_ATTR { return hn::Abs(v.x) + hn::Abs(v.y); };
  std::size_t leaving = 0;
  band.restless.clear();
  const Range range = padded(band.bodies);
  for (std::uint32_t first = range.begin; first < range.end; first += lane_count) {
    const Forms form(load_run(bodies.form + first));
    const Movement shift(load_run(bodies.shift + first));
    const Movement motion(load_run(bodies.motion + first));
    const Vec2s kick =
        bodies.has_own_kicks ? Movement(load_run(bodies.kick + first)).linear : splat(substep.fall);
    const Floats room = shift.extra * shift.extra;
    const Vec2s end = shift.linear + (motion.linear + kick * half_the_substeps) * duration;
    leaving += hn::CountTrue(float_tag, hn::And(dot(end, end) > room, motion.extra > zeros()));

    const Floats total = size(form.anchor) + size(shift.linear) + size(motion.linear) +
                         size({shift.rim, motion.rim});
    const Mask plain = hn::And(total <= min(form.radius * splat(radii), splat(most)),
                               dot(shift.linear, shift.linear) <= room);
    append_lanes(hn::Not(plain), first, band.restless);
  }
  return static_cast<std::uint32_t>(leaving);
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

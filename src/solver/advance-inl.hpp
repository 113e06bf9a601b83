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

HWY_FLATTEN inline void launch(BodyArrays bodies, const Band& band, Substep substep) {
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

    forecast.linear = (motion.linear + fall) + forecast.linear;
    forecast.rim = motion.rim + forecast.rim;
    const Floats discount = splat(1) - restitution * splat(tuning::bouncy_discount);
    forecast.extra = min(load * load_scale * discount, radius * half_blind);
    store_run(forecast.quads(), bodies.forecast + first);
  }
}

/// This has whole records in its vectors. It does little but add them, and transposing would take
/// longer than that.
template <bool has_own_kicks>
HWY_INLINE void advance_records(BodyArrays bodies, Band& band, Substep substep) {
  float* const shifts = fields_of(bodies.shift);
  float* const motions = fields_of(bodies.motion);
  float* const forecasts = fields_of(bodies.forecast);
  const float* const kicks = fields_of(bodies.kick);
  const Floats duration = repeated(substep.duration, substep.duration, substep.duration, 0);
  const Floats fall = repeated(substep.fall.x, substep.fall.y, 0, 0);
  const Mask moving_fields = duration > zeros();
  constexpr std::uint32_t linear_fields = 0x3333;  // x and y, of each record

  const Range range = padded(band.bodies);
  const std::size_t end = 4 * std::size_t{range.end};
  for (std::size_t at = 4 * std::size_t{range.begin}; at < end; at += lane_count) {
    const Floats shift = load(shifts + at);
    const Floats motion = load(motions + at);
    const Floats forecast = load(forecasts + at);
    const Floats stride = spread<3>(motion);
    // Padding has no stride, and does not fall.
    const Floats kick = only_where(stride > zeros(), has_own_kicks ? load(kicks + at) : fall);
    const auto in_free_flight = [&](Floats speeds) HWY_ATTR {
      return (has_own_kicks ? speeds * spread<3>(kick) : speeds) + kick;
    };
    const Floats push = only_where(moving_fields, forecast - in_free_flight(motion));

    // A body that nothing pushes follows its exact parabola, so flight keeps its energy.
    const Mask free = hn::Or(push, hn::Shuffle2301(push)) == zeros();
    const Floats travel = (forecast - only_where(free, kick * splat(0.5F))) * duration;
    store(shift + travel, shifts + at);
    store(select(moving_fields, forecast, motion), motions + at);
    store(select(moving_fields, in_free_flight(forecast) + push, forecast), forecasts + at);

    const Floats margin = spread<3>(shift);

    const Mask restless =
        hn::Or(max(squared_lengths(shift), squared_lengths(shift + travel)) > margin * margin,
               hn::AndNot(free, hn::Abs(travel) > stride));
    if (const std::uint32_t bits = bits_of(restless) & linear_fields; HWY_UNLIKELY(bits != 0)) {
      for (std::uint32_t record = 0; record < records_per_vector; ++record) {
        if ((bits >> (4 * record) & 3U) != 0) {
          band.restless.push_back(static_cast<std::uint32_t>(at / 4) + record);
        }
      }
    }
  }
}

HWY_FLATTEN inline void advance(BodyArrays bodies, Band& band, Substep substep) {
  band.restless.clear();
  if (bodies.has_own_kicks) return advance_records<true>(bodies, band, substep);
  advance_records<false>(bodies, band, substep);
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

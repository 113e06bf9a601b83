// The contact solver: one pass in each substep.
#if defined(CAIRN_SOLVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_SOLVE_INL
#undef CAIRN_SOLVE_INL
#else
#define CAIRN_SOLVE_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// What decides whether a closing contact is an impact.
struct Encounter {
  Vec2s normal;
  Floats radius;
  Floats pressing_speed;
  Floats unasked;
  Floats threshold;  ///< Of both bodies together.

  [[nodiscard]] HWY_INLINE Floats violent_speed(Substep substep) const {
    return radius * splat(tuning::blind_travel * substep.rate);
  }
};

/// Of the contacts that will close in this substep, those that are impacts. The rest are weight or
/// jostling, and the contact solver absorbs them.
HWY_INLINE Mask are_impacts(const Encounter& encounter, Floats gap, Floats closing_speed,
                            Floats load, Substep substep) {
  const Floats radius = encounter.radius;
  // Gravity can press a loaded contact from any side, through the circle's other contacts.
  const Floats weight = hn::Abs(dot(splat(substep.fall), encounter.normal)) +
                        only_where(load > zeros(), splat(cairn::length(substep.fall)) + load);
  const Floats held = weight * splat(tuning::weight_substeps);
  const Floats pressing =
      only_where(gap < radius * splat(tuning::touching_gap), encounter.pressing_speed);
  const Floats least = min(encounter.threshold + held + pressing, encounter.violent_speed(substep));
  const Mask hard = hn::And(closing_speed > least, gap > radius * splat(-tuning::buried_depth));
  return hn::Or(hard, encounter.unasked > zeros());
}

/// A pair that is struck again while still in touch is more readily taken as pressing next time, so
/// that a steady load cannot be left to the impact stage for good. Returns the new pressing speed.
HWY_INLINE Floats insisted(const Encounter& encounter, Mask struck, Substep substep) {
  const Floats speed = encounter.pressing_speed;
  return select(hn::And(struck, speed < encounter.violent_speed(substep)), speed + speed, speed);
}

/// What makes up for the leak of a contact with no extra `give`, for each unit of its gap's speed.
HWY_INLINE Floats plain_restoring() { return splat(-tuning::leak * tuning::stiffness); }

/// The change in its closing speed that stops a contact from closing by more than its gap, given
/// the one that it made last time.
///
/// Adding up closing speeds makes the contact a spring with no memory of position. So it leaks, and
/// its depth makes up for the leak; at rest, depth = impulse × substep / stiffness. Depth may at
/// most make up for the leak twice, so a contact with no load never pushes. `room` is the speed at
/// which it may close with no spring to say otherwise, which is mostly that of its gap.
HWY_INLINE Floats wanted_answer(Floats previous, Floats answer, Floats gap_speed, Floats room,
                                Floats restoring) {
  const Floats leaked = previous * splat(tuning::leak);
  const Floats restored = min(gap_speed * restoring, max(leaked + leaked, zeros()));
  return answer + ((previous - leaked) + min(hn::Neg(room), restored));
}

HWY_INLINE Floats normal_impulse(Floats previous, Floats closing_speed, Floats gap_speed,
                                 Floats restoring) {
  const Floats gain = select(previous > zeros(), splat(tuning::overshoot), splat(1));
  return max(wanted_answer(previous, closing_speed * gain, gap_speed, gap_speed, restoring),
             zeros());
}

/// The tangential impulse that stops the rims from slipping, within Coulomb's limit. A third of the
/// slip goes to the centres and two thirds to the spins.
HWY_INLINE Floats friction_impulse(const Slice& slice, Floats slip, Floats normal) {
  return within(slice[&Bundle::friction_impulse] - slip * splat(1.0F / 3),
                normal * slice[&Bundle::friction]);
}

/// The angular impulse that stops the bodies from turning against each other, within its limit.
HWY_INLINE Floats rolling_impulse(const Slice& slice, const Movement& a, const Movement& b,
                                  Floats added_friction, Floats normal) {
  const Floats mass = slice[&Bundle::rolling_mass];
  const Floats roll = b.rim * slice[&Bundle::gear_b] - a.rim * slice[&Bundle::gear_a];
  // Friction is the last to be known, so it is the last to come in.
  const Floats per_friction = (slice.rolling_share_b() - slice.rolling_share_a()) * mass;
  return within((slice[&Bundle::rolling_impulse] - roll * mass) + added_friction * per_friction,
                normal * slice[&Bundle::rolling_resistance]);
}

/// A slice on its way through the solver.
struct Solving {
  Line line;
  Movement a;
  Movement b;
  Floats push{};
  Floats friction{};
};

/// Finds the normal impulse, which is none for the contacts that it lists as `struck`.
HWY_INLINE void push_apart(const Slice& slice, Solving& work, Substep substep, bool has_pair_rule,
                           Band& band) {
  const auto [normal, distance] = work.line;
  const Floats closing_speed = dot(work.a.linear - work.b.linear, normal);
  const Floats previous = dot(slice.impulse(), normal);
  const Floats threshold = work.a.extra + work.b.extra;
  Floats gap_speed = (distance - slice[&Bundle::rest]) * splat(substep.rate);

  Floats least = max(gap_speed, threshold);
  if (has_pair_rule) least = select(slice[&BundleNotes::unasked] > zeros(), gap_speed, least);
  const Mask suspect = closing_speed > least;
  if (HWY_UNLIKELY(any(suspect))) {
    const Encounter encounter{normal, slice[&BundleNotes::radius],
                              slice[&BundleNotes::pressing_speed], slice[&BundleNotes::unasked],
                              threshold};
    const Floats gap = distance - slice[&BundleNotes::touch];
    const Mask impacts =
        hn::And(suspect, are_impacts(encounter, gap, closing_speed, previous, substep));
    slice.list(impacts, band.struck);
    slice.set(&BundleNotes::pressing_speed, insisted(encounter, impacts, substep));
    gap_speed = select(impacts, splat(-switched_off), gap_speed);
  }
  Floats restoring = plain_restoring();
  if (HWY_UNLIKELY(band.has_give)) restoring = restoring / slice[&BundleNotes::give];
  work.push = normal_impulse(previous, closing_speed, gap_speed, restoring);
}

HWY_INLINE void grip(const Slice& slice, Solving& work) {
  const Floats slip =
      cross(work.a.linear - work.b.linear, work.line.normal) - (work.a.rim + work.b.rim);
  work.friction = friction_impulse(slice, slip, work.push);
}

/// The forecast already holds the previous impulses, so only the change is applied.
HWY_INLINE void apply_impulses(const Slice& slice, Solving& work) {
  const Vec2s normal = work.line.normal;
  const Vec2s impulse = normal * work.push + perpendicular(normal) * work.friction;
  const Floats added_friction = work.friction - slice[&Bundle::friction_impulse];
  const Floats rolling = rolling_impulse(slice, work.a, work.b, added_friction, work.push);
  exchange(slice, impulse - slice.impulse(), added_friction,
           rolling - slice[&Bundle::rolling_impulse], work.a, work.b);
  slice.set_impulses(impulse, work.friction, rolling);
}

/// A contact is one long chain of dependent operations, and a processor cannot see past it to the
/// next slice. So the next one of the colour, which shares no body with it, is fetched piece by
/// piece in the midst of it.
HWY_FLATTEN inline void solve(BodyArrays bodies, Contacts& contacts, Band& band, Substep substep,
                              bool has_pair_rule) {
  const Shift* const shifts = bodies.shift;
  Forecast* const forecasts = bodies.forecast;
  Bundle* const bundles = contacts.bundles.data();
  BundleNotes* const notes = contacts.notes.data();
  const std::uint32_t base = band.bundles.begin * bundle_width;
  band.struck.clear();
  if (band.colours.empty()) return;

  const auto fetch = [=](const std::uint32_t* addresses)
                         HWY_ATTR { return Movement(gather(forecasts, addresses)); };
  const auto put_back = [=](const Slice& slice, const Solving& work) HWY_ATTR {
    scatter(work.a.quads(), forecasts, slice.a());
    scatter(work.b.quads(), forecasts, slice.b());
    slice.fetch_ahead();
  };

  Slice slice(bundles, notes, base);
  Line first_line = line_along(offset_between(slice, shifts));
  for (const Range colour : band.colours) {
    Solving work{first_line, fetch(slice.a()), fetch(slice.b())};
    for (std::uint32_t first = colour.begin + lane_count; first < colour.end; first += lane_count) {
      const Slice next(bundles, notes, base + first);
      push_apart(slice, work, substep, has_pair_rule, band);
      const Vec2s offset = offset_between(next, shifts);
      grip(slice, work);
      const Line line = line_along(offset);
      const Movement a = fetch(next.a());
      apply_impulses(slice, work);
      const Movement b = fetch(next.b());
      put_back(slice, work);
      work = {line, a, b};
      slice = next;
    }

    // Of the next colour, only the line can be found ahead. The last one finds the first's in vain.
    const bool is_last = colour.end == band.colours.back().end;
    const Slice next(bundles, notes, base + (is_last ? 0 : whole_bundles(colour.end)));
    push_apart(slice, work, substep, has_pair_rule, band);
    const Vec2s offset = offset_between(next, shifts);
    grip(slice, work);
    first_line = line_along(offset);
    apply_impulses(slice, work);
    put_back(slice, work);
    slice = next;
  }
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The vocabulary of the kernels: bodies and contacts, one in each lane.
#if defined(CAIRN_SLICE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_SLICE_INL
#undef CAIRN_SLICE_INL
#else
#define CAIRN_SLICE_INL
#endif

#include <bit>

#include "contacts.hpp"
#include "lanes-inl.hpp"
#include "prefetch.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// A `Motion`, `Kick`, `Forecast` or `Shift` in each lane.
struct Movement {
  Vec2s linear;
  Floats rim;
  Floats extra;  ///< The record's last field.

  Movement() = default;
  HWY_INLINE explicit Movement(const Quads& quads)
      : linear{quads.x, quads.y}, rim(quads.z), extra(quads.w) {}
  [[nodiscard]] HWY_INLINE Quads quads() const { return {linear.x, linear.y, rim, extra}; }
};

/// A `Form` in each lane.
struct Forms {
  Vec2s anchor;
  Floats radius;
  Floats inverse_mass;

  HWY_INLINE explicit Forms(const Quads& quads)
      : anchor{quads.x, quads.y}, radius(quads.z), inverse_mass(quads.w) {}
};

/// A `Finish` in each lane, as far as the kernels need it.
struct Finishes {
  Floats restitution;
  Floats friction;
  Floats rolling_resistance;

  HWY_INLINE explicit Finishes(const Quads& quads)
      : restitution(quads.x), friction(quads.y), rolling_resistance(quads.z) {}
};

/// An `Allowance` in each lane.
struct Allowances {
  Floats depth;
  Floats overlap;
  Floats weight;
  Floats ordinal;

  HWY_INLINE explicit Allowances(const Quads& quads)
      : depth(quads.x), overlap(quads.y), weight(quads.z), ordinal(quads.w) {}
};

/// A `Report` in each lane.
struct Reports {
  Floats strain;
  Floats lift;
  Floats excess;
  Floats notable;

  HWY_INLINE explicit Reports(const Quads& quads)
      : strain(quads.x), lift(quads.y), excess(quads.z), notable(quads.w) {}

  [[nodiscard]] HWY_INLINE Quads quads() const { return {strain, lift, excess, notable}; }
};

/// As many lanes of a bundle as one vector holds.
class Slice {
 public:
  HWY_INLINE Slice(Bundle* bundles, BundleNotes* notes, std::uint32_t first_lane)
      : bundle_(bundles + first_lane / bundle_width),
        notes_(notes + first_lane / bundle_width),
        lane_(first_lane % bundle_width),
        first_lane_(first_lane) {}

  [[nodiscard]] HWY_INLINE const std::uint32_t* a() const { return &bundle_->a[lane()]; }
  [[nodiscard]] HWY_INLINE const std::uint32_t* b() const { return &bundle_->b[lane()]; }
  [[nodiscard]] HWY_INLINE const std::uint32_t* heritage() const {
    return &notes_->scratch[lane()];
  }
  [[nodiscard]] HWY_INLINE std::uint32_t first_lane() const { return first_lane_; }

  HWY_INLINE Floats operator[](Lanes<float> Bundle::* field) const {
    return load(&(bundle_->*field)[lane()]);
  }
  HWY_INLINE Floats operator[](Lanes<float> BundleNotes::* field) const {
    return load(&(notes_->*field)[lane()]);
  }
  HWY_INLINE void set(Lanes<float> Bundle::* field, Floats values) const {
    store(values, &(bundle_->*field)[lane()]);
  }
  HWY_INLINE void set(Lanes<float> BundleNotes::* field, Floats values) const {
    store(values, &(notes_->*field)[lane()]);
  }

  [[nodiscard]] HWY_INLINE Floats aim() const {
    return hn::BitCast(float_tag, hn::LoadU(index_tag, heritage()));
  }

  HWY_INLINE void set_aim(Floats aim) const {
    hn::StoreU(hn::BitCast(index_tag, aim), index_tag, &notes_->scratch[lane()]);
  }

  [[nodiscard]] HWY_INLINE Vec2s impulse() const {
    return {(*this)[&Bundle::impulse_x], (*this)[&Bundle::impulse_y]};
  }
  HWY_INLINE void set_impulses(Vec2s impulse, Floats friction, Floats rolling) const {
    set(&Bundle::impulse_x, impulse.x);
    set(&Bundle::impulse_y, impulse.y);
    set(&Bundle::friction_impulse, friction);
    set(&Bundle::rolling_impulse, rolling);
  }

  /// What a unit of rolling impulse does to the speed of each rim.
  [[nodiscard]] HWY_INLINE Floats rolling_share_a() const {
    return twice((*this)[&Bundle::share_a]) * (*this)[&Bundle::gear_a];
  }
  [[nodiscard]] HWY_INLINE Floats rolling_share_b() const {
    return twice((*this)[&Bundle::share_b]) * (*this)[&Bundle::gear_b];
  }

  /// Appends each contact of the mask.
  HWY_INLINE void list(Mask mask, std::vector<Edge>& edges) const {
    for (std::uint32_t bits = bits_of(mask); bits != 0; bits &= bits - 1) {
      const auto at = static_cast<std::uint32_t>(std::countr_zero(bits));
      edges.push_back({body_at(a()[at]), body_at(b()[at]), first_lane_ + at});
    }
  }

  /// Asks for its share of a later bundle. A kernel reads one in no order that a processor could
  /// foresee, and asking for all of it at once would stall.
  HWY_INLINE void fetch_ahead() const {
    constexpr std::size_t per_lane = sizeof(Bundle) / bundle_width;
    prefetch_bytes(bundle_, lead * sizeof(Bundle) + lane() * per_lane, lane_count * per_lane);
  }

  /// The same for only some fields.
  template <class... Fields>
  HWY_INLINE void fetch_ahead(Fields Bundle::*... fields) const {
    (prefetch_bytes(&(bundle_->*fields), lead * sizeof(Bundle), 1), ...);
  }
  template <class... Fields>
  HWY_INLINE void fetch_ahead(Fields BundleNotes::*... fields) const {
    (prefetch_bytes(&(notes_->*fields), lead * sizeof(BundleNotes), 1), ...);
  }

 private:
  static constexpr std::size_t lead = 4;  ///< In bundles.

  [[nodiscard]] HWY_INLINE std::size_t lane() const {
    return lane_count == bundle_width ? 0 : lane_;
  }

  Bundle* bundle_;
  BundleNotes* notes_;
  std::size_t lane_;
  std::uint32_t first_lane_;
};

template <class Visit>
HWY_INLINE void for_each_slice(Contacts& contacts, const Band& band, Visit visit) {
  Bundle* const bundles = contacts.bundles.data();
  BundleNotes* const notes = contacts.notes.data();
  const std::uint32_t base = band.bundles.begin * bundle_width;
  for (const Range colour : band.colours) {
    const std::uint32_t end = base + colour.end;
    for (std::uint32_t first = base + colour.begin; first < end; first += lane_count) {
      visit(Slice(bundles, notes, first));
    }
  }
}

/// The line between the centres of each contact's bodies.
struct Line {
  Vec2s normal;
  Floats distance;
};

HWY_INLINE Line line_along(Vec2s offset) {
  const Floats distance = length(offset);
  constexpr float far_below_any_radius = 1e-18F;
  return {offset * (splat(1) / max(distance, splat(far_below_any_radius))), distance};
}

HWY_INLINE Vec2s offset_between(const Slice& slice, Vec2s shift_a, Vec2s shift_b) {
  return Vec2s{slice[&Bundle::offset_x], slice[&Bundle::offset_y]} + (shift_b - shift_a);
}

HWY_INLINE Vec2s offset_between(const Slice& slice, const Shift* shifts) {
  const Quads moved = gather_difference(shifts, slice.a(), slice.b());
  return Vec2s{slice[&Bundle::offset_x], slice[&Bundle::offset_y]} + Vec2s{moved.x, moved.y};
}

/// Calls `visit(slice, line)`.
template <class Visit>
HWY_INLINE void for_each_line(BodyArrays bodies, Contacts& contacts, const Band& band,
                              Visit visit) {
  Bundle* const bundles = contacts.bundles.data();
  BundleNotes* const notes = contacts.notes.data();
  const std::uint32_t base = band.bundles.begin * bundle_width;
  // Through `for_each_slice`, GCC orders the instructions in a way that takes a fifth longer.
  for (const Range colour : band.colours) {
    const std::uint32_t end = base + colour.end;
    for (std::uint32_t first = base + colour.begin; first < end; first += lane_count) {
      const Slice slice(bundles, notes, first);
      visit(slice, line_along(offset_between(slice, bodies.shift)));
    }
  }
}

/// Applies equal and opposite impulses. A solid disc's rim answers a tangential impulse twice as
/// much as its centre does, since its moment of inertia is mass × radius² / 2.
HWY_INLINE void exchange(const Slice& slice, Vec2s impulse, Floats friction, Floats rolling,
                         Movement& a, Movement& b) {
  const Floats share_a = slice[&Bundle::share_a];
  const Floats share_b = slice[&Bundle::share_b];
  a.linear = a.linear - impulse * share_a;
  b.linear = b.linear + impulse * share_b;
  a.rim = (a.rim - twice(share_a) * friction) - slice.rolling_share_a() * rolling;
  b.rim = (b.rim - twice(share_b) * friction) + slice.rolling_share_b() * rolling;
}

/// Appends `first + lane` for each lane of the mask.
HWY_INLINE void append_lanes(Mask mask, std::uint32_t first, std::vector<std::uint32_t>& list) {
  for (std::uint32_t bits = bits_of(mask); bits != 0; bits &= bits - 1) {
    list.push_back(first + static_cast<std::uint32_t>(std::countr_zero(bits)));
  }
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

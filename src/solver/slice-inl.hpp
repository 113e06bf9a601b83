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
  Slice() = default;
  HWY_INLINE Slice(Bundle* bundles, BundleNotes* notes, std::uint32_t first_lane)
      : bundle_(bundles + first_lane / bundle_width),
        notes_(notes + first_lane / bundle_width),
        lane_(first_lane % bundle_width),
        first_lane_(first_lane) {}

  /// The one so many lanes on, if this begins a bundle.
  [[nodiscard]] HWY_INLINE Slice after(std::size_t lanes) const {
    Slice later = *this;
    later.bundle_ += lanes / bundle_width;
    later.notes_ += lanes / bundle_width;
    later.lane_ = lanes % bundle_width;
    later.first_lane_ += static_cast<std::uint32_t>(lanes);
    return later;
  }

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

 private:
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
    for (std::uint32_t first = colour.begin; first < colour.end; first += lane_count) {
      visit(Slice(bundles, notes, base + first));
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

/// Brings memory into the cache a little at a time. The stages read a bundle in no order that a
/// processor could foresee, and asking for all of it at once would stall.
class Foreloader {
 public:
  // NOLINTNEXTLINE(*-reinterpret-cast): as a number, it may run off the end.
  explicit Foreloader(const void* first) : next_(reinterpret_cast<std::uintptr_t>(first)) {}

  HWY_INLINE void fetch(std::size_t bytes) {
    for (std::size_t done = 0; done < bytes; done += cache_line, next_ += cache_line) {
      hwy::Prefetch(reinterpret_cast<const char*>(next_));  // NOLINT(*-reinterpret-cast, *-to-ptr)
    }
  }

 private:
  std::uintptr_t next_;
};

/// Runs stages over a band's slices: `stage(slice, work)`, with a `Work` that carries a slice's
/// results from each stage to the next.
///
/// A contact is one long chain of dependent operations, and a processor cannot see past it to the
/// next slice. So each stage is run over several slices before the next stage starts, which lets
/// them overlap. They are of one colour, so no stage can see the difference.
template <class Work, class... Stages>
HWY_INLINE void in_stages(Contacts& contacts, const Band& band, Stages... stages) {
  constexpr std::uint32_t longest_stretch = 64;  // More only fills the cache.
  Bundle* const bundles = contacts.bundles.data();
  BundleNotes* const notes = contacts.notes.data();
  // GCC compiles an implicit constructor for no target, so on Arm it cannot construct a vector.
  alignas(Work) std::array<std::byte, sizeof(Work) * longest_stretch / lane_count> room;
  Work* const work = reinterpret_cast<Work*>(room.data());  // NOLINT(*-reinterpret-cast)
  const std::uint32_t base = band.bundles.begin * bundle_width;
  for (const Range colour : band.colours) {
    const std::size_t end = base + colour.end;
    for (std::size_t first = base + colour.begin; first < end; first += longest_stretch) {
      const std::size_t length = std::min<std::size_t>(longest_stretch, end - first);
      const Slice start(bundles, notes, static_cast<std::uint32_t>(first));
      Foreloader ahead(bundles + first / bundle_width + (length - 1) / bundle_width + 1);
      const auto run = [&](auto stage) HWY_ATTR {
        for (std::size_t i = 0; i * lane_count < length; ++i) {
          ahead.fetch(sizeof(Bundle) / bundle_width * lane_count / sizeof...(stages));
          stage(start.after(i * lane_count), work[i]);
        }
      };
      (run(stages), ...);
    }
  }
}

/// The stage that turns the offset in `work.line.normal` into a line.
inline constexpr auto normalise = [](const Slice&, auto& work)
                                      HWY_ATTR { work.line = line_along(work.line.normal); };

/// Calls `visit(slice, line)`.
template <class Visit>
HWY_INLINE void for_each_line(BodyArrays bodies, Contacts& contacts, const Band& band,
                              Visit visit) {
  struct Work {
    Line line;
  };
  const Shift* const shifts = bodies.shift;
  const auto fetch = [=](const Slice& slice, Work& work)
                         HWY_ATTR { work.line.normal = offset_between(slice, shifts); };
  const auto hand_over = [&](const Slice& slice, Work& work) HWY_ATTR { visit(slice, work.line); };
  in_stages<Work>(contacts, band, fetch, normalise, hand_over);
}

/// Applies equal and opposite impulses. A solid disc's rim answers a tangential impulse twice as
/// much as its centre does, since its moment of inertia is mass × radius² / 2.
HWY_INLINE void exchange(const Slice& slice, Vec2s impulse, Floats friction, Floats rolling,
                         Movement& a, Movement& b) {
  const Floats share_a = slice[&Bundle::share_a];
  const Floats share_b = slice[&Bundle::share_b];
  a.linear = a.linear - impulse * share_a;
  b.linear = b.linear + impulse * share_b;
  a.rim = a.rim - (share_a + share_a) * (friction + rolling * slice[&Bundle::gear_a]);
  b.rim = b.rim - (share_b + share_b) * (friction - rolling * slice[&Bundle::gear_b]);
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

// The vocabulary of the kernels for manifolds, one in each lane.
#if defined(CAIRN_MANIFOLD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_MANIFOLD_INL
#undef CAIRN_MANIFOLD_INL
#else
#define CAIRN_MANIFOLD_INL
#endif

#include "manifold_bundle.hpp"
#include "prefetch.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// As many lanes of a seating as one vector holds, and their slots, wherever those lie.
class Slots {
 public:
  HWY_INLINE Slots(ManifoldSlot* all, const Seating& seating, std::size_t lane)
      : a(&seating.a[lane]), b(&seating.b[lane]), all_(all), places_(&seating.slot[lane]) {}

  template <class Record>
  HWY_INLINE Quads operator[](Record ManifoldSlot::* record) const {
    return load_quads([=, this](std::uint32_t lane) { return fields_of(&(at(lane).*record)); });
  }

  template <class Record>
  HWY_INLINE void set(Record ManifoldSlot::* record, const Quads& quads) const {
    store_quads(quads, [=, this](std::uint32_t lane) { return fields_of(&(at(lane).*record)); });
  }

  const std::uint32_t* a;
  const std::uint32_t* b;

 private:
  [[nodiscard]] HWY_INLINE ManifoldSlot& at(std::uint32_t lane) const {
    // NOLINTNEXTLINE(*-reinterpret-cast)
    return *reinterpret_cast<ManifoldSlot*>(reinterpret_cast<char*>(all_) +
                                            places_[lane] * sizeof(double));
  }

  ManifoldSlot* all_;
  const std::uint32_t* places_;
};

/// As many lanes of a bundle as one vector holds. Fields that are not used are not loaded.
class ManifoldSlice {
 public:
  HWY_INLINE ManifoldSlice(ManifoldBundle& bundle, std::size_t lane)
      : a(&bundle.seating.a[lane]), b(&bundle.seating.b[lane]), bundle_(bundle), lane_(lane) {}

  template <class Record>
  HWY_INLINE Quads operator[](Transposed<Record> ManifoldBundle::* record) const {
    const auto& [x, y, z, w] = (bundle_.*record).fields;
    return {load(&x[lane_]), load(&y[lane_]), load(&z[lane_]), load(&w[lane_])};
  }

  template <class Record>
  HWY_INLINE void set_front(Transposed<Record> ManifoldBundle::* record, Pair front) const {
    store(front.first, &(bundle_.*record).fields[0][lane_]);
    store(front.second, &(bundle_.*record).fields[1][lane_]);
  }

  template <class Record>
  HWY_INLINE void set_back(Transposed<Record> ManifoldBundle::* record, Pair back) const {
    store(back.first, &(bundle_.*record).fields[2][lane_]);
    store(back.second, &(bundle_.*record).fields[3][lane_]);
  }

  template <class Record>
  HWY_INLINE void set(Transposed<Record> ManifoldBundle::* record, const Quads& quads) const {
    set_front(record, front_of(quads));
    set_back(record, back_of(quads));
  }

  [[nodiscard]] HWY_INLINE Floats leeway() const { return load(&bundle_.leeway[lane_]); }
  HWY_INLINE void set_leeway(Floats leeway) const { store(leeway, &bundle_.leeway[lane_]); }

  [[nodiscard]] HWY_INLINE Slots slots(ManifoldSlot* all) const {
    return {all, bundle_.seating, lane_};
  }

  /// Appends the number of each slot of the mask.
  HWY_INLINE void list(Mask mask, std::vector<std::uint32_t>& numbers) const {
    if (HWY_LIKELY(!any(mask))) return;
    append_slots(bits_of(mask), &bundle_.seating.slot[lane_], numbers);
  }

  const std::uint32_t* a;
  const std::uint32_t* b;

 private:
  HWY_INLINE static void append_slots(std::uint32_t bits, const std::uint32_t* places,
                                      std::vector<std::uint32_t>& numbers) {
    for (; bits != 0; bits &= bits - 1) {
      numbers.push_back(places[std::countr_zero(bits)] / slot_stride);
    }
  }

  ManifoldBundle& bundle_;
  std::size_t lane_;
};

template <class Visit>
HWY_INLINE void for_each_slice(ManifoldBundle* all, const ManifoldBand& band, Visit visit) {
  ManifoldBundle* const own = all + band.bundles.begin;
  for (const Range colour : band.colours) {
    for (std::uint32_t first = colour.begin; first < colour.end; first += lane_count) {
      visit(ManifoldSlice(own[first / bundle_width], first % bundle_width));
    }
  }
}

/// A manifold is one long chain of dependent operations, so each stage of it is run over several
/// slices before the next starts.
template <class Work, class... Stages>
HWY_INLINE void in_stages(ManifoldBundle* all, const ManifoldBand& band, Stages... stages) {
  constexpr std::size_t longest_stretch = 64;
  alignas(Work) std::array<std::byte, sizeof(Work) * longest_stretch / lane_count> room;
  Work* const work = reinterpret_cast<Work*>(room.data());  // NOLINT(*-reinterpret-cast)
  for (const Range colour : band.colours) {
    for (std::size_t first = colour.begin; first < colour.end; first += longest_stretch) {
      const std::size_t length = std::min(longest_stretch, colour.end - first);
      ManifoldBundle* const own = all + band.bundles.begin + first / bundle_width;
      const auto run = [&](auto stage) HWY_ATTR {
        for (std::size_t lane = 0; lane < length; lane += lane_count) {
          stage(ManifoldSlice(own[lane / bundle_width], lane % bundle_width),
                work[lane / lane_count]);
        }
      };
      (run(stages), ...);
    }
  }
}

/// Fills all lanes, since a copy of the world may run on a wider vector.
HWY_FLATTEN inline void pack(ManifoldSlot* slots, ManifoldBundle* all, const ManifoldBand& band) {
  for (const std::uint32_t bundle : band.bundles.indices()) {
    if (bundle + 1 < band.bundles.end) {
      for (const std::uint32_t place : all[bundle + 1].seating.slot) {
        prefetch_bytes(slots, place * sizeof(double), sizeof(ManifoldSlot));
      }
    }
    for (std::uint32_t lane = 0; lane < bundle_width; lane += lane_count) {
      const ManifoldSlice slice(all[bundle], lane);
      ManifoldBundle::for_each_record([&](auto from, auto to)
                                          HWY_ATTR { slice.set(to, slice.slots(slots)[from]); });
    }
  }
}

HWY_FLATTEN inline void unpack(ManifoldSlot* slots, ManifoldBundle* all, const ManifoldBand& band) {
  for_each_slice(all, band, [&](const ManifoldSlice& slice) HWY_ATTR {
    ManifoldBundle::for_each_of_the_state(
        [&](auto to, auto from) HWY_ATTR { slice.slots(slots).set(to, slice[from]); });
  });
}

/// How the two points of a manifold answer impulses along the normal: K = J M⁻¹ Jᵀ.
struct Response {
  Vec2s normal;
  Pair lever_a;
  Pair lever_b;
  Pair share;  ///< Of a and of b, as is the next.
  Pair turn;
  Pair own;        ///< K's diagonal.
  Floats coupled;  ///< The rest of it.

  HWY_INLINE Response(const Quads& plane, const Quads& levers, const Quads& inertia)
      : normal{plane.x, plane.y},
        lever_a(front_of(levers)),
        lever_b(back_of(levers)),
        share(front_of(inertia)),
        turn(back_of(inertia)),
        own{entry(levers.x * levers.x, levers.z * levers.z),
            entry(levers.y * levers.y, levers.w * levers.w)},
        coupled(entry(levers.x * levers.y, levers.z * levers.w)) {}

  HWY_INLINE explicit Response(const ManifoldSlice& slice)
      : Response(slice[&ManifoldBundle::plane], slice[&ManifoldBundle::levers],
                 slice[&ManifoldBundle::inertia]) {}

  [[nodiscard]] HWY_INLINE Floats entry(Floats of_a, Floats of_b) const {
    return splat(1) + (turn.first * of_a + turn.second * of_b);
  }

  /// How fast each point closes, or how far, if these are shifts.
  [[nodiscard]] HWY_INLINE Pair closing(const Movement& a, const Movement& b) const {
    const Floats along = dot(a.linear - b.linear, normal);
    return Pair{along, along} + (lever_a * a.rim - lever_b * b.rim);
  }

  /// K × impulses.
  [[nodiscard]] HWY_INLINE Pair to(Pair push) const {
    return {own.first * push.first + coupled * push.second,
            own.second * push.second + coupled * push.first};
  }

  /// The impulses p ≥ 0 for which Kp ≥ `wanted`, with equality wherever p > 0. Solved one after the
  /// other, the points would be softer in turning, and would favour one side.
  [[nodiscard]] HWY_INLINE Pair impulses_for(Pair wanted) const {
    const Floats product = own.first * own.second;
    const Floats determinant = product - coupled * coupled;
    const Pair both = Pair{own.second * wanted.first - coupled * wanted.second,
                           own.first * wanted.second - coupled * wanted.first} *
                      (splat(1) / determinant);
    // Points that rounding cannot tell apart are one.
    const Mask needs_both = hn::And(hn::And(both.first > zeros(), both.second > zeros()),
                                    determinant > product * splat(1e-5F));
    const Pair alone{max(wanted.first, zeros()) / own.first,
                     max(wanted.second, zeros()) / own.second};
    const Mask is_first = alone.first * wanted.first >= alone.second * wanted.second;
    return {select(needs_both, both.first, only_where(is_first, alone.first)),
            select(needs_both, both.second, hn::IfThenZeroElse(is_first, alone.second))};
  }

  HWY_INLINE void apply(Pair push, Movement& a, Movement& b) const {
    const Vec2s impulse = normal * (push.first + push.second);
    a.linear = a.linear - impulse * share.first;
    b.linear = b.linear + impulse * share.second;
    a.rim = a.rim - dot(lever_a, push) * turn.first;
    b.rim = b.rim + dot(lever_b, push) * turn.second;
  }

  HWY_INLINE void apply_along(Floats friction, Pair height, Movement& a, Movement& b) const {
    const Vec2s impulse = perpendicular(normal) * friction;
    a.linear = a.linear - impulse * share.first;
    b.linear = b.linear + impulse * share.second;
    apply_twist(height * friction, a, b);
  }

  /// Both points' pushes, friction and rolling.
  HWY_INLINE void apply_all(const Quads& impulses, const Quads& arms, Movement& a,
                            Movement& b) const {
    apply(front_of(impulses), a, b);
    apply_along(impulses.z, front_of(arms), a, b);
    apply_twist(back_of(arms) * impulses.w, a, b);
  }

  HWY_INLINE void apply_twist(Pair twist, Movement& a, Movement& b) const {
    a.rim = a.rim - twist.first * turn.first;
    b.rim = b.rim + twist.second * turn.second;
  }
};

/// How far the bodies have gone since their manifold was found.
struct Travel {
  Movement a;  ///< Its own offset is left out, and taken from b's.
  Movement b;

  HWY_INLINE Travel(const ManifoldSlice& slice, const Movement& shift_a, const Movement& shift_b)
      : a(shift_a), b(shift_b) {
    const Quads origin = slice[&ManifoldBundle::origin];
    b.linear = (b.linear - a.linear) - Vec2s{origin.x, origin.y};
    a.linear = splat(Vec2{});
    a.rim = a.rim - origin.z;
    b.rim = b.rim - origin.w;
  }

  [[nodiscard]] HWY_INLINE Pair gaps(Vec2s normal, const Quads& levers, const Quads& found) const {
    const Floats along = dot(b.linear, normal);
    return front_of(found) +
           (Pair{along, along} + (back_of(levers) * b.rim - front_of(levers) * a.rim));
  }
};

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

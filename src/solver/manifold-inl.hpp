// The vocabulary of the kernels for manifolds, one in each lane.
#if defined(CAIRN_MANIFOLD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_MANIFOLD_INL
#undef CAIRN_MANIFOLD_INL
#else
#define CAIRN_MANIFOLD_INL
#endif

#include "manifold_slot.hpp"
#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

/// As many lanes of a bundle as one vector holds.
class Slots {
 public:
  HWY_INLINE Slots(ManifoldSlot* all, const ManifoldBundle& bundle, std::uint32_t lane)
      : a(&bundle.a[lane]), b(&bundle.b[lane]), all_(all), places_(&bundle.slot[lane]) {}

  template <class Record>
  HWY_INLINE Quads operator[](Record ManifoldSlot::* record) const {
    return load_quads([=, this](std::uint32_t lane) { return fields_of(&(at(lane).*record)); });
  }

  template <class Record>
  HWY_INLINE void set(Record ManifoldSlot::* record, const Quads& quads) const {
    store_quads(quads, [=, this](std::uint32_t lane) { return fields_of(&(at(lane).*record)); });
  }

  /// Appends the number of each slot of the mask.
  HWY_INLINE void list(Mask mask, std::vector<std::uint32_t>& numbers) const {
    for (std::uint32_t bits = bits_of(mask); bits != 0; bits &= bits - 1) {
      numbers.push_back(places_[std::countr_zero(bits)] / slot_stride);
    }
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

template <class Visit>
HWY_INLINE void for_each_slice(ManifoldSlot* slots, const ManifoldBand& band, Visit visit) {
  for (const Range colour : band.colours) {
    for (std::uint32_t first = colour.begin; first < colour.end; first += lane_count) {
      visit(Slots(slots, band.bundles[first / bundle_width], first % bundle_width));
    }
  }
}

template <class Visit>
HWY_INLINE void for_each_slice_in_order(ManifoldSlot* slots, const ManifoldBand& band,
                                        Visit visit) {
  for (std::uint32_t first = 0; first < band.count; first += lane_count) {
    visit(Slots(slots, band.in_order[first / bundle_width], first % bundle_width));
  }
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

  HWY_INLINE explicit Response(const Slots& slots)
      : Response(slots[&ManifoldSlot::plane], slots[&ManifoldSlot::levers],
                 slots[&ManifoldSlot::inertia]) {}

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

  HWY_INLINE Travel(const Slots& slots, const Movement& shift_a, const Movement& shift_b)
      : a(shift_a), b(shift_b) {
    const Quads origin = slots[&ManifoldSlot::origin];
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

// Manifolds, laid out for vectors and threads.
//
// Scalar code wants all of one slot in one place, and a kernel wants one field of many. So while a
// set is laid out, each slot has a copy in a lane of a bundle. The kernels work on that copy alone,
// and change only its *state*: the impulses, the gaps and the notes. The slots get their states
// back at the end of each step.
#pragma once

#include <hwy/base.h>

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "contacts.hpp"
#include "manifold_slot.hpp"

namespace cairn {

/// A record of four floats for each lane, field by field.
template <class Record>
struct Transposed {
  std::array<Lanes<float>, 4> fields;

  [[nodiscard]] Record get(std::uint32_t lane) const {
    return std::bit_cast<Record>(
        std::array{fields[0][lane], fields[1][lane], fields[2][lane], fields[3][lane]});
  }

  void put(std::uint32_t lane, const Record& record) {
    const auto values = std::bit_cast<std::array<float, 4>>(record);
    for (std::size_t field = 0; field < 4; ++field) fields[field][lane] = values[field];
  }
};

/// A slot's place among the others, in the largest unit that a load can scale by at no cost.
inline constexpr std::uint32_t slot_stride = sizeof(ManifoldSlot) / sizeof(double);

/// Which slot and which bodies are in each lane.
struct Seating {
  Lanes<std::uint32_t> a;  ///< By `address_of`.
  Lanes<std::uint32_t> b;
  Lanes<std::uint32_t> slot;  ///< Its number × `slot_stride`.

  void seat(std::uint32_t lane, std::uint32_t first, std::uint32_t second, std::uint32_t number) {
    a[lane] = address_of(first);
    b[lane] = address_of(second);
    slot[lane] = number * slot_stride;
  }
};

/// Slots that share no body. Lanes that are left over have an inert body and a blank slot.
struct alignas(cache_line) ManifoldBundle {
  /// Spares clearing what is about to be written.
  ManifoldBundle() {}  // NOLINT(*-equals-default, *-member-init)

  struct alignas(16) Easing {
    Both aim;
    Both depth;
  };

  Seating seating;
  Transposed<ManifoldSlot::Origin> origin;
  Transposed<ManifoldSlot::AsFound> found;
  Transposed<ManifoldSlot::Limits> limits;
  Lanes<float> leeway;  ///< What is left of the clearance, as last surveyed.
  Transposed<ManifoldSlot::Plane> plane;
  Transposed<ManifoldSlot::Levers> levers;
  Transposed<ManifoldSlot::Gaps> gaps;
  Transposed<ManifoldSlot::Notes> notes;
  Transposed<ManifoldSlot::Impulses> impulses;
  Transposed<ManifoldSlot::Inertia> inertia;
  Transposed<ManifoldSlot::Arms> arms;
  Transposed<Easing> easing;  ///< Working space.

  /// Calls `visit(in_a_slot, in_a_bundle)` with the members for each record of the state.
  HWY_INLINE static void for_each_of_the_state(const auto& visit) {
    visit(&ManifoldSlot::impulses, &ManifoldBundle::impulses);
    visit(&ManifoldSlot::gaps, &ManifoldBundle::gaps);
    visit(&ManifoldSlot::notes, &ManifoldBundle::notes);
  }

  /// The same for all the records of a slot.
  HWY_INLINE static void for_each_record(const auto& visit) {
    visit(&ManifoldSlot::plane, &ManifoldBundle::plane);
    visit(&ManifoldSlot::levers, &ManifoldBundle::levers);
    visit(&ManifoldSlot::arms, &ManifoldBundle::arms);
    visit(&ManifoldSlot::inertia, &ManifoldBundle::inertia);
    for_each_of_the_state(visit);
    visit(&ManifoldSlot::found, &ManifoldBundle::found);
    visit(&ManifoldSlot::origin, &ManifoldBundle::origin);
    visit(&ManifoldSlot::limits, &ManifoldBundle::limits);
    static_assert(sizeof(ManifoldSlot) == 10 * sizeof(ManifoldSlot::Plane));
  }
};

/// The manifolds whose earlier body is in one band.
struct ManifoldBand {
  Range bundles;
  std::vector<Range> colours;  ///< Of lanes, counted from its first. Each begins a bundle.

  // What the kernels leave to scalar code, by the numbers of the slots.
  std::vector<std::uint32_t> stale;   ///< To be found again.
  std::vector<std::uint32_t> struck;  ///< With a point that is left to the impact stage.
  std::vector<std::uint32_t> hasty;   ///< Whose bodies pass too fast for a manifold to follow.
};

}  // namespace cairn

// What a set of islands keeps if it has shaped bodies. A set of circles leaves it all empty.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "manifold_slot.hpp"
#include "scenery.hpp"
#include "solid.hpp"

namespace cairn {

/// How a member is turned. A circle has no solid, and uses only `first_contact`.
struct Posture {
  double angle = 0;  ///< When its contacts were found. Its `Shift::rim_turn` counts from there.
  float turn_margin = 0;  ///< How far that may get before unlisted things come within reach.
  float turn_shown = 0;   ///< What it was at the end of the latest step.

  // These follow from the rest.
  const Solid* solid = nullptr;
  Precise2 heading{1, 0};
  std::uint32_t first_contact = no_index;
};

/// A shaped body and another body, or a shaped body and all of the scenery. In each substep its
/// slots hold the nearest of their manifolds, so a load passes from piece to piece and from tile to
/// tile as if they were one.
struct ShapeContact {
  std::uint32_t a = 0;         ///< The smaller, or of two alike the older.
  std::uint32_t b = no_index;  ///< None for the scenery.
  Range slots{};
  bool off = false;                     ///< By the pair rule.
  std::array<std::uint32_t, 2> next{};  ///< In the lists of a and b, which follow from the rest.

  [[nodiscard]] bool is_with_scenery() const { return b == no_index; }
  [[nodiscard]] std::uint32_t earlier() const { return std::min(a, b); }
  [[nodiscard]] std::uint32_t other_than(std::uint32_t member) const { return a ^ b ^ member; }
};

/// What the kernels need not know of a slot.
struct SlotOwner {
  std::uint32_t contact = 0;
  Surface surface{};  ///< None between two bodies, and while it holds nothing.
  /// The solver's second body: b, or a stand-in that moves as the surface does. Set by the layout.
  std::uint32_t second = 0;
};

inline constexpr std::uint32_t most_manifolds = 8;

struct Shaped {
  std::vector<Posture> postures;       ///< For each member.
  std::vector<ShapeContact> contacts;  ///< In order of their earlier members.
  std::vector<SlotOwner> owners;
  /// One for each owner. Once the set is laid out, there follows a blank for each band.
  std::vector<ManifoldSlot> slots;
  std::vector<ManifoldBand> bands;  ///< Only as many are in use as the set has.

  [[nodiscard]] bool empty() const { return postures.empty(); }

  [[nodiscard]] auto slots_of(const ShapeContact& contact) { return part_of(slots, contact.slots); }
  [[nodiscard]] auto slots_of(const ShapeContact& contact) const {
    return part_of(slots, contact.slots);
  }

  /// Those whose earlier members are these.
  [[nodiscard]] std::span<const ShapeContact> contacts_from(Range members) const {
    const auto first_from = [&](std::uint32_t member) {
      return std::ranges::lower_bound(contacts, member, {}, &ShapeContact::earlier);
    };
    return {first_from(members.begin), first_from(members.end)};
  }

  /// Visits the number of each of a member's contacts.
  template <class Visit>
  void for_each_of(std::uint32_t member, Visit visit) const {
    for (auto at = empty() ? no_index : postures[member].first_contact; at != no_index;
         at = contacts[at].next[contacts[at].a == member ? 0 : 1]) {
      visit(at);
    }
  }

  /// The contact that has these members in this order, if any.
  [[nodiscard]] const ShapeContact* find(std::uint32_t a, std::uint32_t b) const {
    for (auto at = empty() ? no_index : postures[a].first_contact; at != no_index;
         at = contacts[at].next[contacts[at].a == a ? 0 : 1]) {
      if (contacts[at].a == a && contacts[at].b == b) return &contacts[at];
    }
    return nullptr;
  }

  [[nodiscard]] ShapeContact* find(std::uint32_t a, std::uint32_t b) {
    const ShapeContact* found = std::as_const(*this).find(a, b);
    return found != nullptr ? &contacts[static_cast<std::size_t>(found - contacts.data())]
                            : nullptr;
  }

  /// Makes each member's list.
  void link() {
    for (Posture& posture : postures) posture.first_contact = no_index;
    for (std::uint32_t at = size32(contacts); at-- > 0;) {
      ShapeContact& contact = contacts[at];
      contact.next[0] = std::exchange(postures[contact.a].first_contact, at);
      if (contact.is_with_scenery()) continue;
      contact.next[1] = std::exchange(postures[contact.b].first_contact, at);
    }
  }

  /// Keeps the memory.
  void clear() {
    postures.clear();
    contacts.clear();
    owners.clear();
    slots.clear();
  }
};

}  // namespace cairn

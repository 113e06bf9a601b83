// What a set of islands keeps if it has shaped bodies. A set of circles leaves it all empty.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "manifold_bundle.hpp"
#include "prefetch.hpp"
#include "scenery.hpp"
#include "solid.hpp"

namespace cairn {

/// How a member is turned. A circle has no solid, and uses only `neighbours`.
struct Posture {
  double angle = 0;  ///< When its contacts were found. Its `Shift::rim_turn` counts from there.
  float turn_margin = 0;  ///< How far that may get before unlisted things come within reach.
  float turn_shown = 0;   ///< What it was at the end of the latest step.

  // These follow from the rest.
  const Solid* solid = nullptr;
  Precise2 heading{1, 0};
  Range neighbours{};
};

/// A shaped body and another body, or a shaped body and all of the scenery. In each substep its
/// slots hold the nearest of their manifolds, so a load passes from piece to piece and from tile to
/// tile as if they were one.
struct ShapeContact {
  std::uint32_t a = 0;         ///< The smaller, or of two alike the older.
  std::uint32_t b = no_index;  ///< None for the scenery.
  Range slots{};
  bool off = false;       ///< By the pair rule.
  bool is_plain = false;  ///< Whether it is between two bodies that `are_plain`.

  [[nodiscard]] bool is_with_scenery() const { return b == no_index; }
  [[nodiscard]] std::uint32_t earlier() const { return std::min(a, b); }
  [[nodiscard]] std::uint32_t other_than(std::uint32_t member) const { return a ^ b ^ member; }
};

/// A contact, as one of its bodies sees it.
struct Neighbour {
  std::uint32_t member = no_index;  ///< None for the scenery.
  std::uint32_t contact = 0;
};

/// What the kernels need not know of a slot.
struct SlotOwner {
  std::uint32_t contact = 0;
  Surface surface{};  ///< None between two bodies, and while it holds nothing.
  /// The solver's second body: b, or a stand-in that moves as the surface does. Set by the layout.
  std::uint32_t second = 0;
  std::uint32_t lane = 0;  ///< Of its copy: bundle × `bundle_width` + the place in it. Likewise.
};

inline constexpr std::uint32_t most_manifolds = 8;

struct Shaped {
  std::vector<Posture> postures;       ///< For each member.
  std::vector<ShapeContact> contacts;  ///< In order of their earlier members.
  std::vector<SlotOwner> owners;
  /// One for each owner. Once the set is laid out, there follows a blank for each band.
  AlignedVector<ManifoldSlot> slots;
  std::vector<Neighbour> neighbours;  ///< Of each member in turn. They follow from the contacts.
  std::vector<ManifoldBand> bands;    ///< Only as many are in use as the set has.
  AlignedVector<ManifoldBundle> bundles;

  [[nodiscard]] bool empty() const { return postures.empty(); }

  [[nodiscard]] auto slots_of(const ShapeContact& contact) { return part_of(slots, contact.slots); }
  [[nodiscard]] auto slots_of(const ShapeContact& contact) const {
    return part_of(slots, contact.slots);
  }

  /// Asks for the first slot of a contact.
  void prefetch(std::uint32_t contact) const {
    prefetch_lists(std::span(slots).subspan(contacts[contact].slots.begin, 1));
  }

  /// Whether a slot holds a fixed surface that is no running belt.
  [[nodiscard]] bool is_on_still_surface(const auto& scenery, std::uint32_t slot) const {
    return slots[slot].is_on_fixed_surface() && !scenery.is_lively(owners[slot].surface);
  }

  // ---- Within a step, the state of a slot is in its lane.

  template <class Record>
  [[nodiscard]] Record get(Transposed<Record> ManifoldBundle::* record, std::uint32_t slot) const {
    const std::uint32_t lane = owners[slot].lane;
    return (bundles[lane / bundle_width].*record).get(lane % bundle_width);
  }

  template <class Record>
  void put(Transposed<Record> ManifoldBundle::* record, std::uint32_t slot, const Record& value) {
    const std::uint32_t lane = owners[slot].lane;
    (bundles[lane / bundle_width].*record).put(lane % bundle_width, value);
  }

  [[nodiscard]] float gap_of(std::uint32_t slot) const {
    return std::ranges::min(get(&ManifoldBundle::gaps, slot).now);
  }

  [[nodiscard]] float& pressing_speed_of(std::uint32_t slot) {
    constexpr std::size_t field = offsetof(ManifoldSlot::Notes, pressing_speed) / sizeof(float);
    const std::uint32_t lane = owners[slot].lane;
    return bundles[lane / bundle_width].notes.fields[field][lane % bundle_width];
  }

  /// Brings a slot's own state up to date.
  void recall(std::uint32_t slot) {
    ManifoldBundle::for_each_of_the_state(
        [&](auto own, auto copy) { slots[slot].*own = get(copy, slot); });
  }

  /// Copies a slot that has been recalled and changed to its lane.
  void commit(std::uint32_t slot) {
    const ManifoldSlot& changed = slots[slot];
    ManifoldBundle& bundle = bundles[owners[slot].lane / bundle_width];
    const std::uint32_t lane = owners[slot].lane % bundle_width;
    ManifoldBundle::for_each_record(
        [&](auto own, auto copy) { (bundle.*copy).put(lane, changed.*own); });
    bundle.leeway[lane] = changed.limits.clearance;
  }

  // ---- Finding contacts

  /// Those whose earlier members are these.
  [[nodiscard]] std::span<const ShapeContact> contacts_from(Range members) const {
    const auto first_from = [&](std::uint32_t member) {
      return std::ranges::lower_bound(contacts, member, {}, &ShapeContact::earlier);
    };
    return {first_from(members.begin), first_from(members.end)};
  }

  [[nodiscard]] std::span<const Neighbour> neighbours_of(std::uint32_t member) const {
    return part_of(neighbours, empty() ? Range{} : postures[member].neighbours);
  }

  /// Visits the number of each of a member's contacts.
  template <class Visit>
  void for_each_of(std::uint32_t member, Visit visit) const {
    for (const Neighbour neighbour : neighbours_of(member)) visit(neighbour.contact);
  }

  /// The contact that has these members in this order, if any.
  [[nodiscard]] const ShapeContact* find(std::uint32_t a, std::uint32_t b) const {
    for (const auto [member, contact] : neighbours_of(a)) {
      if (member == b && contacts[contact].a == a) return &contacts[contact];
    }
    return nullptr;
  }

  [[nodiscard]] ShapeContact* find(std::uint32_t a, std::uint32_t b) {
    const ShapeContact* found = std::as_const(*this).find(a, b);
    return found != nullptr ? &contacts[static_cast<std::size_t>(found - contacts.data())]
                            : nullptr;
  }

  /// Lists each member's neighbours, in the order of the contacts.
  void link() {
    for (Posture& posture : postures) posture.neighbours = {};
    for (const ShapeContact& contact : contacts) {
      ++postures[contact.a].neighbours.end;
      if (!contact.is_with_scenery()) ++postures[contact.b].neighbours.end;
    }
    std::uint32_t count = 0;
    for (Posture& posture : postures) {
      count += std::exchange(posture.neighbours, {count, count}).end;
    }
    neighbours.resize(count);
    for (std::uint32_t at = 0; at < contacts.size(); ++at) {
      const auto [a, b] = std::pair(contacts[at].a, contacts[at].b);
      neighbours[postures[a].neighbours.end++] = {b, at};
      if (b != no_index) neighbours[postures[b].neighbours.end++] = {a, at};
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

#include "shape_contacts.hpp"

#include <algorithm>

#include "angles.hpp"
#include "convex_pairs.hpp"
#include "narrow_phase.hpp"
#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A body whose margin lets it turn any way still counts its turns from a new angle after so many
/// radians, before a float gets coarse.
constexpr float most_radians = 8;

void take_posture(const Model& model, const Entrant& entrant, std::uint32_t member,
                  IslandSet& set) {
  const IslandSet& from = model.islands.sets[entrant.origin.set];
  const Posture& old = from.shaped.postures[entrant.origin.member];
  const Solid& solid = *old.solid;
  const double turn = double{from.bodies.shift[entrant.origin.member].rim_turn} / solid.reach;
  const double angle = wrapped(old.angle + turn);
  const float travel = tuning::margin_steps * std::abs(set.bodies.motion[member].rim_speed) *
                       model.settings.step_duration;
  const float least = tuning::least_margin * solid.size;
  const bool is_free = least + travel * (solid.arm / solid.reach) >= 2 * solid.arm;
  set.shaped.postures[member] = {.angle = angle,
                                 .turn_margin = is_free
                                                    ? most_radians * solid.reach
                                                    : travel + least * (solid.reach / solid.arm),
                                 .solid = &solid,
                                 .heading = turn == 0 ? old.heading : direction(angle)};
  set.bodies.motion[member].stride = tuning::swept_travel * solid.size;
}

/// In a stack that has just been built, each body falls a little before the load reaches it. That
/// is pressing, and no impact.
void expect_settling(ManifoldSlot& slot, Vec2 gravity) {
  if (slot.gap() > tuning::touching_gap * slot.notes.size) return;
  const float fall = tuning::liftable_slack * slot.notes.size;
  // Neighbours in a row are jostled too, as the bodies tilt.
  const float pull = std::max(std::abs(dot(gravity, slot.plane.normal)), length(gravity) / 8);
  slot.notes.pressing_speed = std::max(slot.notes.pressing_speed, 2 * std::sqrt(2 * fall * pull));
}

/// One band's search.
struct Search {
  Model& model;
  const Entrants& entrants;
  std::span<const std::uint32_t> members;
  IslandSet& set;
  bool is_awake;
  std::span<const float> leeways;
  Shaped& found;
  std::vector<Surface>& surfaces;
  std::vector<std::pair<std::uint32_t, Marks>>& marks;
  std::vector<std::uint32_t>& stale;

  void try_pair(std::uint32_t a, std::uint32_t b, float gap) const {
    const float within = leeways[a] + leeways[b];
    if (!(gap <= within)) return;
    const ShapeContact contact{.a = a, .b = b, .is_plain = are_plain(set, a, b)};
    const Legacy legacy = legacy_of(contact);
    if (is_awake && contact.is_plain && !is_placed(a) && !is_placed(b)) {
      return carry_over(contact, legacy);
    }
    const Collider first = collider_of(set, a);
    const Collider second = collider_of(set, b);
    const Meeting meeting(first, second, within);
    if (meeting.pair_count != 0) add(contact, first, second, meeting, legacy);
  }

  /// Takes over the old manifold, or none. It is listed as `stale` if its bodies have moved.
  void carry_over(const ShapeContact& contact, const Legacy& legacy) const {
    const std::uint32_t number = size32(found.slots);
    found.owners.push_back({.contact = size32(found.contacts)});
    found.contacts.emplace_back(contact).slots = {number, number + 1};
    ManifoldSlot& slot = legacy.slots.empty() ? found.slots.emplace_back()
                                              : found.slots.emplace_back(legacy.slots[0]);
    // Old slots and new ones come in nearly the same order.
    constexpr std::size_t lead = 12 * sizeof(ManifoldSlot);
    prefetch_bytes(&slot, lead, sizeof(slot));
    if (!legacy.slots.empty()) prefetch_bytes(legacy.slots.data(), lead, sizeof(slot));
    const auto shift_of = [&](std::uint32_t member) {
      const auto [from, at] = entrants[members[member]].origin;
      return model.islands.sets[from].bodies.shift[at];
    };
    const ManifoldSlot::Origin moved = slot.moved(shift_of(contact.a), shift_of(contact.b));
    describe(model, set, contact, slot);
    slot.origin = {slot.origin.offset - moved.offset, {-moved.turn[0], -moved.turn[1]}};
    slot.notes.unasked = 0;
    if (!slot.has_point(0) ||
        slot.travel(moved) > tuning::negligible * slot.notes.size + slot.limits.clearance / 2) {
      stale.push_back(number);
    }
    if (legacy.slots.empty()) slot.notes.substep = model.settings.step_duration;
  }

  void try_scenery(std::uint32_t member) const {
    const FatDisc disc = set.disc_of(member);
    if (entrants.patches(members[member]).empty() &&
        is_well_within(around(disc.center, disc.radius), model.scenery.enclosure.inside())) {
      return;
    }
    const Collider body = collider_of(set, member);
    Visitor visitor = visitor_of(model.bodies, set, member, 0);
    const Legacy legacy = legacy_of({member});
    visitor.slots = legacy.slots;
    const float stirring = set.island_of(member).census.stirring * model.settings.step_duration;
    const Meeting meeting(body, visitor, model.scenery, double{leeways[member]} + stirring,
                          surfaces);
    Member noted = set.members[member];
    note_entry(model.bodies, noted, meeting);
    marks.emplace_back(member, noted.marks);
    if (meeting.pair_count != 0) add({member}, body, body, meeting, legacy);
  }

  [[nodiscard]] Legacy legacy_of(const ShapeContact& contact) const {
    const Entrant& a = entrants[members[contact.a]];
    const Entrant& b = contact.is_with_scenery() ? a : entrants[members[contact.b]];
    if (a.origin.set != b.origin.set) return {};
    const Shaped& old = model.islands.sets[a.origin.set].shaped;
    const ShapeContact* same =
        old.find(a.origin.member, contact.is_with_scenery() ? no_index : b.origin.member);
    if (same == nullptr) return {};
    return {old.slots_of(*same), a.marks.has(Marks::placed) || b.marks.has(Marks::placed)};
  }

  /// Pairs of hulls that have no manifold of their own now may come to need one.
  void add(ShapeContact contact, const Collider& a, const Collider& b, const Meeting& meeting,
           const Legacy& legacy) const {
    const std::uint32_t count =
        std::min({size32(meeting.all()) + 1, meeting.pair_count, most_manifolds});
    contact.slots = {size32(found.slots), size32(found.slots) + count};
    found.contacts.push_back(contact);
    found.slots.resize(contact.slots.end);
    found.owners.resize(contact.slots.end);
    fill_slots(model, set, found, contact, a, b, meeting, legacy);
    for (ManifoldSlot& slot : found.slots_of(contact)) slot.notes.unasked = 0;
    if (!is_placed(contact.a) || (!contact.is_with_scenery() && !is_placed(contact.b))) return;
    if (a.flight.velocity != (contact.is_with_scenery() ? Precise2{} : b.flight.velocity)) return;
    for (ManifoldSlot& slot : found.slots_of(contact)) {
      expect_settling(slot, model.settings.gravity);
    }
  }

  [[nodiscard]] bool is_placed(std::uint32_t member) const {
    return set.members[member].marks.has(Marks::placed);
  }
};

void append(const Shaped& more, Shaped& all) {
  const std::uint32_t first = size32(all.slots);
  for (ShapeContact contact : more.contacts) {
    contact.slots = {first + contact.slots.begin, first + contact.slots.end};
    all.contacts.push_back(contact);
  }
  all.slots.insert(all.slots.end(), more.slots.begin(), more.slots.end());
  all.owners.insert(all.owners.end(), more.owners.begin(), more.owners.end());
}

}  // namespace

void ShapeContactFinder::take_pairs(IslandSet& set) {
  std::vector<Edge>& round = set.contacts.pairs;
  pairs_.clear();
  pair_ends_.clear();
  std::uint32_t kept = 0;
  for (std::uint32_t index = 0; index < set.shaped.postures.size(); ++index) {
    Member& member = set.members[index];
    const std::uint32_t first = kept;
    for (const Edge edge : part_of(round, member.pairs)) {
      if (!set.is_shaped(edge.a) && !set.is_shaped(edge.b)) {
        round[kept++] = edge;
      } else {
        pairs_.push_back(set.precedes(edge.a, set, edge.b) ? edge : Edge{edge.b, edge.a});
      }
    }
    set.islands[member.island].contact_count -= member.pairs.size() - (kept - first);
    member.pairs = {first, kept};
    pair_ends_.push_back(size32(pairs_));
  }
  round.resize(kept);
}

void ShapeContactFinder::gather(IslandSet& set) const {
  Shaped& shaped = set.shaped;
  const std::uint32_t band_count = size32(set.band_ends);
  for (const Finds& finds : std::span(finds_).first(band_count)) {
    append(finds.shaped, shaped);
    for (const auto& [member, marks] : finds.marks) set.members[member].marks = marks;
  }

  for (std::uint32_t index = 0; index < shaped.contacts.size(); ++index) {
    const ShapeContact& contact = shaped.contacts[index];
    for (SlotOwner& owner : part_of(shaped.owners, contact.slots)) owner.contact = index;
    ++set.islands[set.members[contact.a].island].contact_count;
  }
  shaped.link();
}

void ShapeContactFinder::find(Model& model, const Entrants& entrants,
                              std::span<const std::uint32_t> members, IslandSet& set, bool is_awake,
                              Machine& machine) {
  Shaped& shaped = set.shaped;
  shaped.postures.resize(members.size());
  leeways_.resize(members.size());
  for (std::uint32_t index = 0; index < members.size(); ++index) {
    if (set.is_shaped(index)) take_posture(model, entrants[members[index]], index, set);
    leeways_[index] = set.leeway_of(index);
  }
  take_pairs(set);
  gaps_.resize(pairs_.size());

  const std::uint32_t band_count = size32(set.band_ends);
  if (finds_.size() < band_count) finds_.resize(band_count);
  machine.workers.for_each(band_count, [&](std::uint32_t band) {
    auto& [found, surfaces, marks, stale] = finds_[band];
    stale.clear();
    found.clear();
    marks.clear();
    // What is found in order needs no gathering.
    Shaped& into = band == 0 || machine.workers.alone() ? shaped : found;
    const Search search{model,    entrants, members,  set,   is_awake,
                        leeways_, into,     surfaces, marks, stale};
    const Range own{band == 0 ? 0 : set.band_ends[band - 1], set.band_ends[band]};
    Range pairs{own.begin == 0 ? 0 : pair_ends_[own.begin - 1], pair_ends_[own.end - 1]};
    measure_gaps(machine.instruction_set, set, part_of(pairs_, pairs), part_of(gaps_, pairs));
    for (const std::uint32_t member : own.indices()) {
      for (; pairs.begin < pair_ends_[member]; ++pairs.begin) {
        search.try_pair(pairs_[pairs.begin].a, pairs_[pairs.begin].b, gaps_[pairs.begin]);
      }
      if (set.is_shaped(member)) search.try_scenery(member);
    }
    renew_manifolds(machine.instruction_set, set, into, stale, nullptr);
  });
  gather(set);
}

}  // namespace cairn

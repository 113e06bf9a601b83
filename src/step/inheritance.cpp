#include "inheritance.hpp"

#include <algorithm>

namespace cairn {
namespace {

bool has_placed_end(const IslandSet& set, const Edge& edge) {
  return set.members[edge.a].marks.has(Marks::placed) ||
         set.members[edge.b].marks.has(Marks::placed);
}

/// Makes a new tracking slot hold what an old slot of any kind held.
void pass_on(const Scenery& scenery, const SurfaceSlot& old, Precise2 center, float radius,
             SurfaceSlot& heir) {
  heir = {SurfaceSlot::Kind::tracking, old.surface, heir.patches, old.normal, old.distance};
  if (old.kind != SurfaceSlot::Kind::peg) return;
  const ObstacleRecord& peg = scenery[old.surface];
  heir.normal = rounded(clearance(peg.frame_at(0).to_world(peg.contour().box()), center).normal);
  heir.distance = radius;
}

}  // namespace

void Inheritance::clear() {
  for (const std::uint32_t set : collected_) first_of_set_[set] = 0;
  collected_.clear();
  size_ = 1;
}

void Inheritance::collect(Islands& islands, std::uint32_t number, Machine& machine) {
  IslandSet& set = islands.sets[number];
  first_of_set_.resize(islands.sets.size());
  if (first_of_set_[number] != 0 || std::ranges::none_of(set.islands, &Island::notable)) return;

  Contacts& contacts = set.contacts;
  const std::uint32_t count =
      set.is_laid_out() ? contacts.bundle_count() * bundle_width : size32(set.states);
  collected_.push_back(number);
  first_of_set_[number] = std::exchange(size_, size_ + count);
  if (states_.size() < size_) states_.resize(size_ + size_ / 2);
  ContactState* const own = states_.data() + first_of_set_[number];
  std::ranges::copy(set.states, own);
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.remember(contacts, contacts.bands[band], own);
  });
}

void Inheritance::trace(const Model& model, const Entrants& entrants,
                        std::span<const std::uint32_t> members, IslandSet& set, Machine& machine) {
  const bool any_placed = set.marks.has(Marks::placed);
  for (std::uint32_t slot = 0; slot < set.slots.size();) {
    const std::uint32_t member = set.contacts.slots[slot].a;
    trace_slots(model, entrants[members[member]], member, set);
    slot = set.members[member].slots.end;
  }
  if (std::ranges::none_of(set.islands, &Island::notable)) return;

  origins_.resize(members.size());
  std::ranges::transform(members, origins_.begin(), [&](std::uint32_t number) {
    return entrants[number].remembers ? entrants[number].origin : Place{};
  });
  machine.workers.for_each(size32(set.band_ends), [&](std::uint32_t band) {
    const Range pairs{band == 0 ? 0 : set.members[set.band_ends[band - 1]].pairs.begin,
                      set.members[set.band_ends[band] - 1].pairs.end};
    const Place* const origins = origins_.data();
    const IslandSet* const sets = model.islands.sets.data();
    for (Edge& edge : part_of(set.contacts.pairs, pairs)) {
      const Place a = origins[edge.a];
      const Place b = origins[edge.b];
      if (a.set != b.set || a.set == no_index) continue;
      const std::uint32_t lane = sets[a.set].find_pair(a.member, b.member);
      const std::uint32_t found =
          (first_of_set_[a.set] + lane) | (b.member < a.member ? Heritage::reversed : 0);
      edge.lane = lane == no_index ? 0 : found;
      if (any_placed && has_placed_end(set, edge)) edge.lane |= Heritage::as_found;
    }
  });
}

/// A tracking slot is passed on even with no load, since it tells which one-way obstacles are
/// solid.
void Inheritance::trace_slots(const Model& model, const Entrant& entrant, std::uint32_t member,
                              IslandSet& set) const {
  using Kind = SurfaceSlot::Kind;
  const Range own = set.members[member].slots;
  const bool tracks = set.slots[own.end - 1].kind == Kind::tracking;
  if (!entrant.remembers && !tracks) return;

  const IslandSet& old = model.islands.sets[entrant.origin.set];
  for (const std::uint32_t index : old.members[entrant.origin.member].slots.indices()) {
    const SurfaceSlot& slot = old.slots[index];
    if (!slot.surface.exists() || !model.scenery.contains(slot.surface)) continue;
    if (entrant.marks.has(Marks::placed) && model.scenery.is_one_way(slot.surface) &&
        model.bodies[entrant.row].entry == Entry::afresh) {
      continue;
    }

    const Surface wanted = tracks && slot.kind != Kind::wall ? Surface{} : slot.surface;
    std::uint32_t heir = own.begin;
    while (heir < own.end && set.slots[heir].surface != wanted) ++heir;
    if (heir == own.end) continue;

    SurfaceSlot& taken = set.slots[heir];
    if (taken.kind == Kind::tracking) {
      pass_on(model.scenery, slot, set.bodies.position(member), entrant.radius, taken);
    }
    const bool as_found =
        entrant.marks.has(Marks::placed) || taken.kind != slot.kind || !entrant.remembers;
    const std::uint32_t state =
        entrant.remembers ? first_of_set_[entrant.origin.set] + old.contacts.slots[index].lane : 0;
    set.contacts.slots[heir].lane = state | (as_found ? Heritage::as_found : 0);
  }
}

}  // namespace cairn

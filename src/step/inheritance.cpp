#include "inheritance.hpp"

#include <algorithm>

namespace cairn {
namespace {

/// Most bodies have few pairs, so this many are searched with no branch to mispredict.
constexpr std::uint32_t window = 4;

/// The lane of an edge among those from `edge` that have the same `a`, or `no_index`.
std::uint32_t lane_of(Edge wanted, const Edge* edge) {
  std::uint32_t found = no_index;
  const auto consider = [&](const Edge& one) {
    found &= one.lane | (0U - static_cast<std::uint32_t>(one.ends() != wanted.ends()));
  };
  for (std::size_t at = 0; at < window; ++at) consider(*edge++);
  // One test of both leaves one branch.
  while (((edge->a ^ wanted.a) | ~found) == 0) consider(*edge++);
  return found;
}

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
  for (const std::uint32_t set : collected_) estates_[set] = {};
  collected_.clear();
  pair_count_ = 0;
  size_ = 1;
}

void Inheritance::collect(Islands& islands, std::uint32_t number, Machine& machine) {
  IslandSet& set = islands.sets[number];
  estates_.resize(islands.sets.size());
  if (estates_[number].first_state != 0 || std::ranges::none_of(set.islands, &Island::notable)) {
    return;
  }

  Contacts& contacts = set.contacts;
  const std::uint32_t count =
      set.is_laid_out() ? contacts.bundle_count() * bundle_width : size32(set.states);
  collected_.push_back(number);
  const std::uint32_t end = pair_count_ + size32(contacts.pairs) + window + 1;
  if (pairs_.size() < end) pairs_.resize(end + end / 2);
  std::fill_n(std::ranges::copy(contacts.pairs, pairs_.begin() + pair_count_).out, window + 1,
              Edge{no_index, no_index});
  estates_[number] = {std::exchange(pair_count_, end), std::exchange(size_, size_ + count)};
  if (states_.size() < size_) states_.resize(size_ + size_ / 2);
  ContactState* const own = states_.data() + estates_[number].first_state;
  std::ranges::copy(set.states, own);
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.remember(contacts, contacts.bands[band], own);
  });
}

void Inheritance::trace(const Model& model, const Entrants& entrants,
                        std::span<const std::uint32_t> members, IslandSet& set, Machine& machine) {
  for (std::uint32_t slot = 0; slot < set.slots.size();) {
    const std::uint32_t member = set.contacts.slots[slot].a;
    trace_slots(model, entrants[members[member]], member, set);
    slot = set.members[member].slots.end;
  }
  if (std::ranges::none_of(set.islands, &Island::notable)) return;

  origins_.resize(members.size());
  std::ranges::transform(members, origins_.begin(), [&](std::uint32_t number) -> Origin {
    const Entrant& entrant = entrants[number];
    const auto [old_set, member] = entrant.origin;
    if (!entrant.remembers) return {};
    const auto [first_pair, first_state] = estates_[old_set];
    return {member, first_pair + model.islands.sets[old_set].members[member].pairs.begin,
            first_state};
  });
  machine.workers.for_each(size32(set.band_ends), [&](std::uint32_t band) {
    const std::span pairs = part_of(
        set.contacts.pairs, {band == 0 ? 0 : set.members[set.band_ends[band - 1]].pairs.begin,
                             set.members[set.band_ends[band] - 1].pairs.end});
    trace_pairs(pairs);
    if (!set.marks.has(Marks::placed)) return;
    for (Edge& edge : pairs) {
      if (has_placed_end(set, edge)) edge.lane |= Heritage::as_found;
    }
  });
}

HWY_NOINLINE void Inheritance::trace_pairs(std::span<Edge> edges) const {
  const Origin* const origins = origins_.data();
  const Edge* const old = pairs_.data();
  for (Edge& edge : edges) {
    const Origin a = origins[edge.a];
    const Origin b = origins[edge.b];
    if (a.first_state != b.first_state || a.first_state == 0) continue;
    const std::uint32_t earlier = std::min(a.member, b.member);
    const std::uint32_t lane = lane_of({earlier, a.member ^ b.member ^ earlier},
                                       old + std::min(a.first_pair, b.first_pair));
    const std::uint32_t reversed = (b.member - a.member) & Heritage::reversed;
    edge.lane =
        ((a.first_state + lane) | reversed) & (0U - static_cast<std::uint32_t>(lane != no_index));
  }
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
      pass_on(model.scenery, slot, set.bodies.position(member), set.bodies.form[member].radius,
              taken);
    }
    const bool as_found =
        entrant.marks.has(Marks::placed) || taken.kind != slot.kind || !entrant.remembers;
    const std::uint32_t state = entrant.remembers ? estates_[entrant.origin.set].first_state +
                                                        old.contacts.slots[index].lane
                                                  : 0;
    set.contacts.slots[heir].lane = state | (as_found ? Heritage::as_found : 0);
  }
}

}  // namespace cairn

#include "touches.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "hasher.hpp"

namespace cairn {
namespace {

/// The digest of a body that is to be looked into in this step and the next.
constexpr std::uint64_t unknown = 0;

void note_changed(const BodyTable& bodies, std::uint32_t row, TouchSpace& space) {
  if (std::exchange(space.is_changed[bodies.id(row).index], 1) == 0) space.changed.push_back(row);
}

std::uint64_t term(std::uint64_t name, Closeness closeness) {
  static constexpr std::array<std::uint64_t, 3> factors{0, 1, golden_stride};
  return name * factors[static_cast<std::size_t>(closeness)];
}

HWY_INLINE Closeness closeness_of(const Model& model, const IslandSet& set, const Edge& pair) {
  const Contacts& contacts = set.contacts;
  const auto [a, b, lane] = pair;
  const float gap = contacts.at(&BundleNotes::gap, lane);
  const float radius = contacts.at(&BundleNotes::radius, lane);
  // Nearly all are apart or loaded, in no order that a processor could foresee.
  const int is_near = gap > tuning::parting_gap * radius ? 0 : 1;
  const float load = std::abs(contacts.at(&Bundle::impulse_x, lane)) +
                     std::abs(contacts.at(&Bundle::impulse_y, lane));
  if (is_near <= (int{load > 0} & int{contacts.is_on(lane)})) {
    return std::array{Closeness::apart, Closeness::touching}[static_cast<std::size_t>(is_near)];
  }
  return closeness_of(model, set.members[a].row, set.members[b].row, contacts.state(lane));
}

void tally_pairs(const Model& model, const IslandSet& set, std::span<TouchSpace::Tally> tallies) {
  for (const Edge& pair : set.contacts.pairs) {
    TouchSpace::Tally& a = tallies[pair.a];
    TouchSpace::Tally& b = tallies[pair.b];
    if (!a.reports && !b.reports) continue;
    const Closeness closeness = closeness_of(model, set, pair);
    a.digest += term(b.name, closeness);
    b.digest += term(a.name, closeness);
  }
}

/// Whether all that is near a circle, but for strays, is among its own pairs and slots. A set that
/// woke within the step has not looked for the sleepers beside it.
bool has_all_listed(const Batch& batch, std::uint32_t member) {
  const IslandSet& set = *batch.set;
  const Shift& shift = set.bodies.shift[member];
  const float room = shift.margin - length(shift.offset);
  return room > tuning::parting_gap * set.bodies.form[member].radius && !batch.is_late &&
         !set.members[member].marks.has(Marks::watchful | Marks::shaped) &&
         set.shaped.neighbours_of(member).empty() && !set.island_of(member).capped;
}

/// Returns false if the member is near more than walls, which a digest cannot tell of.
bool tally_walls(const Model& model, const IslandSet& set, const Member& member,
                 TouchSpace::Tally& tally) {
  for (const std::uint32_t slot : member.slots.indices()) {
    const Surface surface = set.slots[slot].surface;
    if (!surface.is_wall()) return false;
    const bool loaded = set.contacts.is_loaded(set.contacts.slots[slot].lane);
    tally.digest +=
        term(scramble(surface.number + 1), closeness_of(model, member.row, surface.side(), loaded));
  }
  return true;
}

void find_changes(const Model& model, IslandSet& set, TouchSpace& space) {
  const BodyTable& bodies = model.bodies;
  set.touch_digests.resize(set.members.size());
  space.tallies.resize(set.members.size());
  for (std::uint32_t index = 0; index < set.members.size(); ++index) {
    const Member& member = set.members[index];
    const bool reports = member.marks.has(Marks::reporting);
    const std::uint64_t name = scramble(std::uint64_t{member.birth} << 2U | (reports ? 3U : 1U));
    space.tallies[index] = {name, name, reports};
  }
  if (set.marks.has(Marks::reporting)) tally_pairs(model, set, space.tallies);

  for (std::uint32_t index = 0; index < set.members.size(); ++index) {
    const Member& member = set.members[index];
    TouchSpace::Tally& tally = space.tallies[index];
    const bool has_manifolds = !set.shaped.neighbours_of(index).empty();
    const bool is_known = !set.is_astray(index) && !(tally.reports && has_manifolds) &&
                          !member.marks.has(Marks::watchful | Marks::placed) &&
                          (!tally.reports || tally_walls(model, set, member, tally));
    const std::uint64_t digest = is_known ? tally.digest : unknown;
    if (std::exchange(set.touch_digests[index], digest) != digest || !is_known) {
      note_changed(bodies, member.row, space);
    }
  }
}

bool reports(const Model& model, CircleId id) {
  return model.marks(model.bodies.row(id)).has(Marks::reporting);
}

/// Notes a sighting from each side that reports, and returns whether one does.
bool sight(const Model& model, const Sightings<Touch>::Sighting& seen, TouchSpace& space) {
  const auto& [circle, other] = seen.pair;
  const auto* partner = std::get_if<CircleId>(&other);
  const bool mutual = partner != nullptr && reports(model, *partner);
  if (reports(model, circle)) space.sightings.add(seen);
  if (mutual) space.sightings.add({{*partner, circle}, seen.opens, seen.holds});
  return mutual || reports(model, circle);
}

void sight_listed(const Model& model, const IslandSet& set, std::uint32_t member,
                  TouchSpace& space) {
  const CircleId own = model.bodies.id(set.members[member].row);
  const bool is_reporting = set.members[member].marks.has(Marks::reporting);
  set.for_each_pair_of(member, [&](const Edge& pair) {
    const Member& other = set.members[pair.a ^ pair.b ^ member];
    if (other.marks.has(Marks::placed)) return;
    const Closeness closeness = closeness_of(model, set, pair);
    if (closeness == Closeness::apart) return;
    const CircleId partner = model.bodies.id(other.row);
    const bool opens = closeness == Closeness::touching;
    if (is_reporting) space.sightings.add({{own, partner}, opens, true});
    // One that has changed gets its own turn.
    if (other.marks.has(Marks::reporting) && space.is_changed[partner.index] == 0) {
      space.sightings.add({{partner, own}, opens, true});
    }
  });
}

void sight_changed(const Model& model, const Batches& batches, TouchSpace& space) {
  for (const std::uint32_t row : space.changed) {
    const IslandSet& set = model.set_of(row);
    const std::uint32_t member = model.member_of(row);
    if (set.members[member].marks.has(Marks::placed)) continue;
    space.near.clear();
    const bool is_listed = has_all_listed(batches[batches.at(model.bodies.places[row])], member);
    if (is_listed) {
      sight_listed(model, set, member, space);
    } else {
      add_near_bodies(model, row, space.near);
    }
    if (!is_listed || !set.members[member].slots.empty()) {
      add_near_scenery(model, row, space.surfaces, space.near);
    }
    for (const auto& [contact, closeness] : space.near) {
      sight(model, {{contact.circle, contact.other}, closeness == Closeness::touching, true},
            space);
    }
  }
}

bool has_lost_a_party(const Model& model, const Touch& touch) {
  const auto* circle = std::get_if<CircleId>(&touch.other);
  const auto* obstacle = std::get_if<ObstacleId>(&touch.other);
  return !model.bodies.slots.contains(touch.circle) ||
         (circle != nullptr && !model.bodies.slots.contains(*circle)) ||
         (obstacle != nullptr && !model.scenery.slots().contains(*obstacle));
}

}  // namespace

void report_touches(Model& model, const Batches& batches, TouchSpace& space, EventLog& events) {
  const BodyTable& bodies = model.bodies;
  Islands& islands = model.islands;
  std::vector<Touch>& touches = model.sensed.touches;
  const auto has_reporters = [&](std::uint32_t set) {
    return islands.sets[set].marks.has(Marks::reporting);
  };
  if (touches.empty() && std::ranges::none_of(islands.awake, has_reporters)) return;

  space.is_changed.resize(bodies.slots.index_count());
  for (const std::uint32_t set : islands.awake) {
    find_changes(model, islands.sets[set], space);
  }

  for (const Impact& impact : events.impacts) {
    if (sight(model, {{impact.circle, impact.other}, true, false}, space)) {
      note_changed(bodies, bodies.row(impact.circle), space);
    }
  }

  if (space.changed.empty() && !model.sensed.stale) return;

  sight_changed(model, batches, space);
  const auto is_disturbed = [&, is_changed = space.is_changed.data(),
                             stale = model.sensed.stale](const Touch& touch) {
    const auto* circle = std::get_if<CircleId>(&touch.other);
    const CircleId other = circle != nullptr ? *circle : touch.circle;
    return (stale && has_lost_a_party(model, touch)) ||
           (is_changed[touch.circle.index] | is_changed[other.index]) != 0;
  };
  space.sightings.settle(touches, events.began, events.ended, is_disturbed);

  for (const std::uint32_t row : space.changed) space.is_changed[bodies.id(row).index] = 0;
  space.changed.clear();
}

}  // namespace cairn

#include "island_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <numeric>

#include "pacing.hpp"
#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A sleeping set needs no bundles, so it keeps its contacts in a plain list.
void keep_states(IslandSet& set, std::span<const ContactState> inherited) {
  for (auto* edges : {&set.contacts.pairs, &set.contacts.slots}) {
    for (Edge& edge : *edges) {
      set.states.push_back(
          Heritage::take(inherited.data(), std::exchange(edge.lane, size32(set.states))));
    }
  }
}

void note_outside(BodyTable& bodies, Member& member) {
  bodies[member.row].entry = Entry::as_before;
  member.marks.drop(Marks::entering);
  member.marks.add(Marks::outside);
}

}  // namespace

void IslandBuilder::clear() {
  entrants.clear();
  inheritance_.clear();
}

void IslandBuilder::dissolve(Model& model, std::uint32_t set, Machine& machine) {
  model.islands.index.erase(set);
  inheritance_.collect(model.islands, set, machine);
  layout.take_back_bundles(model.islands.sets[set]);
  const std::uint32_t first = entrants.size();
  entrants.enlist_set(model, set);
  unmoved_.resize(model.islands.sets.size());
  if ((unmoved_[set] = entrants.size() - first) == 0) recycle(model.islands, set);
}

void IslandBuilder::enlist_sleeper(Model& model, std::uint32_t row, Machine& machine) {
  const Place place = model.bodies.places[row];
  if (model.set_of(row).island_of(place.member).notable) {
    inheritance_.collect(model.islands, place.set, machine);
  }
  model.set_of(row).bodies.motion[place.member] = {};
  const float in_a_wall = length(model.bodies.positions[row] - rounded(model.position(row)));
  entrants.enlist_one(model, place, tuning::parting_gap * model.bodies.thickness(row) + in_a_wall);
}

void IslandBuilder::build_awake(Model& model, Machine& machine) {
  model.islands.loose_grid.levels.clear();
  if (entrants.size() == 0) return;
  all_.run(entrants.discs(), sorting_.sorter, machine);
  entrants.find_scenery(model, all_.grid);
  entrants.group_by_reach(model, all_, groups_);

  loose_places_.assign(entrants.size(), {});
  loose_count_ = open_queues_ = 0;
  queue_of_pace_.assign(static_cast<std::size_t>(most_substeps(model.settings.step_duration)) + 1,
                        no_index);
  for (std::uint32_t first = 0; first < groups_.ends.size(); first += least_band) {
    // Taking neighbouring islands in order of size makes the loops over their members predictable.
    const Range some{first, std::min(first + least_band, size32(groups_.ends))};
    std::array<std::uint32_t, large_island + 2> starts{};
    const auto size_of = [&](std::uint32_t index) {
      return std::min(size32(groups_[index]), large_island);
    };
    for (const std::uint32_t index : some.indices()) ++starts[size_of(index) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::array<std::uint32_t, least_band> by_size;
    for (const std::uint32_t index : some.indices()) by_size[starts[size_of(index)]++] = index;

    const auto prefetch = [&](std::uint32_t index) {
      for (const std::uint32_t number : groups_[index].first(size_of(index))) {
        entrants.prefetch(number);
      }
    };
    for_each_prepared<6>(std::span(by_size).first(some.size()), prefetch, [&](std::uint32_t index) {
      if (size_of(index) < large_island) {
        queue_small(model, machine, groups_[index]);
      } else {
        build_large(model, machine, groups_[index], SetState::awake);
      }
    });
  }
  for (Queue& queue : queues_) {
    if (!queue.islands.empty()) build_loose(model, machine, queue);
  }
  if (loose_count_ != 0) file_loose(model);
  spares_.trim();
  layout.trim();
}

void IslandBuilder::build_asleep(Model& model, Machine& machine,
                                 std::span<const std::uint32_t> ends) {
  if (entrants.size() == 0) return;
  all_.grid.build(entrants.discs(), sorting_.sorter);
  entrants.find_scenery(model, all_.grid);
  groups_.entrants.resize(entrants.size());
  std::iota(groups_.entrants.begin(), groups_.entrants.end(), 0U);
  groups_.ends.assign(ends.begin(), ends.end());

  for (std::size_t index = 0; index < ends.size(); ++index) {
    const std::span group = groups_[index];
    if (group.size() >= large_island) {
      build_large(model, machine, group, SetState::asleep);
      continue;
    }
    sort_by_birth(group);
    members_.assign(group.begin(), group.end());
    const std::uint32_t number = model.islands.open();
    IslandSet& set = model.islands.sets[number] = {};
    set.islands = {found_island(model, entrants, group)};
    set.islands[0].members = {0, size32(group)};
    set.band_ends = {size32(group)};
    move_in(model, entrants, members_, set, machine);
    pairing_.pair_up(model, entrants, members_, set);
    sorting_.sort_members(set, model.bodies);
    install(model, number, SetState::asleep, machine);
  }
}

void IslandBuilder::sort_by_birth(std::span<std::uint32_t> group) const {
  // Each goes to the place that counting the older ones gives, with no branch to mispredict.
  std::array<std::uint64_t, large_island> keys;
  const std::span own = std::span(keys).first(group.size());
  for (std::size_t at = 0; at < group.size(); ++at) {
    own[at] = std::uint64_t{entrants.disc(group[at]).birth} << 32U | group[at];
  }
  for (const std::uint64_t key : own) {
    std::size_t older = 0;
    for (const std::uint64_t other : own) older += other < key ? 1 : 0;
    group[older] = static_cast<std::uint32_t>(key);
  }
}

void IslandBuilder::decide(const Model& model, std::span<const std::uint32_t> group,
                           Island& island) {
  Demands demands(model, fields);
  if (Demands::may_be_any(model, island, entrants.marks())) {
    for (const std::uint32_t number : group) {
      demands.add(model, island, entrants[number].row, entrants[number].marks);
    }
  }
  decide_pace(island, demands, model.settings.step_duration);
}

/// Its order is that of a grid of its own, which no other island has a say in.
void IslandBuilder::build_large(Model& model, Machine& machine,
                                std::span<const std::uint32_t> group, SetState state) {
  const bool is_all = group.size() == entrants.size() && state == SetState::awake;
  members_.assign(group.begin(), group.end());
  if (!is_all) {
    const auto gather = [&](auto all, auto& own) {
      own.resize(all.empty() ? 0 : group.size());
      for (std::size_t i = 0; i < own.size(); ++i) own[i] = all[group[i]];
    };
    gather(entrants.discs().discs, own_discs_);
    gather(entrants.discs().filters, own_filters_);
    gather(entrants.discs().cores, own_cores_);
    own_.run({own_discs_, own_filters_, own_cores_}, sorting_.sorter, machine);
    std::ranges::transform(own_.grid.order, members_.begin(),
                           [&](std::uint32_t at) { return group[at]; });
  }
  PairScan& scan = is_all ? all_ : own_;

  const std::uint32_t number = open_set(model.islands);
  IslandSet& set = model.islands.sets[number];
  Island& island = set.islands.emplace_back(found_island(model, entrants, members_));
  island.members = {0, size32(group)};
  if (state == SetState::awake) decide(model, members_, island);
  for (std::size_t band = 0; band < scan.bands.size(); ++band) {
    set.band_ends.push_back(scan.grid.rows[scan.bands[band].end - 1].discs.end);
    island.capped = island.capped || scan.lists[band].capped;
  }
  move_in(model, entrants, members_, set, machine);

  take_pairs(model, entrants, members_, scan, set);
  set.grid = scan.grid;
  std::iota(set.grid.order.begin(), set.grid.order.end(), 0U);
  install(model, number, state, machine);
}

/// Paces come and go, so a queue belongs to one only for a step, and has room for any.
std::uint32_t IslandBuilder::open_queue() {
  if (open_queues_ == queues_.size()) queues_.resize(2 * queues_.size() + 1);
  if (const std::uint32_t most = std::min(entrants.size(), least_band);
      queues_.back().islands.capacity() < most) {
    for (Queue& queue : queues_) {
      queue.islands.reserve(std::bit_ceil(most));
      queue.members.reserve(std::bit_ceil(most) + large_island);
    }
  }
  return open_queues_++;
}

void IslandBuilder::queue_small(Model& model, Machine& machine, std::span<std::uint32_t> group) {
  sort_by_birth(group);
  Island island = found_island(model, entrants, group);
  decide(model, group, island);
  std::uint32_t& number_of_queue = queue_of_pace_[island.pace.substeps];
  if (number_of_queue == no_index) number_of_queue = open_queue();
  Queue& queue = queues_[number_of_queue];
  island.members = {size32(queue.members), size32(queue.members) + size32(group)};
  queue.islands.push_back(island);
  for (const std::uint32_t number : group) {
    queue.members.push_back(number);
    const auto [set, at] = entrants[number].origin;
    const SolverBodies& old = model.islands.sets[set].bodies;
    prefetch_all(&old.form[at], &old.finish[at], &old.shift[at], &old.motion[at],
                 &model.bodies.places[entrants[number].row]);
  }
  // A set of one band is built, and later solved, without leaving the cache.
  if (queue.members.size() >= least_band) build_loose(model, machine, queue);
}

void IslandBuilder::build_loose(Model& model, Machine& machine, Queue& queue) {
  members_ = queue.members;
  const std::uint32_t number = open_set(model.islands);
  IslandSet& set = model.islands.sets[number];

  set.islands = queue.islands;
  set.band_ends.push_back(size32(members_));
  queue.members.clear();
  queue.islands.clear();

  move_in(model, entrants, members_, set, machine);
  pairing_.pair_up(model, entrants, members_, set);
  install(model, number, SetState::loose, machine);
  for (std::uint32_t member = 0; member < members_.size(); ++member) {
    loose_places_[members_[member]] = {number, member};
  }
  loose_count_ += size32(members_);
}

/// The grid of all the entrants serves for the loose ones, unless they are few.
void IslandBuilder::file_loose(Model& model) {
  Islands& islands = model.islands;
  if (4 * loose_count_ < entrants.size()) return sorting_.sort_loose(islands, model.bodies);
  std::swap(islands.loose_grid, all_.grid);
  islands.loose_places.resize(entrants.size());
  std::ranges::transform(islands.loose_grid.order, islands.loose_places.begin(),
                         [&](std::uint32_t number) { return loose_places_[number]; });
}

std::uint32_t IslandBuilder::open_set(Islands& islands) {
  const std::uint32_t number = islands.open();
  spares_.take(members_.size(), islands.sets[number]).clear();
  return number;
}

void IslandBuilder::install(Model& model, std::uint32_t number, SetState state, Machine& machine) {
  Islands& islands = model.islands;
  IslandSet& set = islands.sets[number];
  add_slots(model, entrants, members_, set);
  if (set.marks.has(Marks::shaped)) {
    shape_contacts_.find(model, entrants, members_, set, state != SetState::asleep, machine);
  }
  inheritance_.trace(model, entrants, members_, set, machine);
  if (state == SetState::asleep) {
    keep_states(set, inheritance_.states());
  } else {
    layout.lay_out(model, set, inheritance_.states(), machine);
  }

  if (set.marks.has(Marks::reporting) || !model.sensed.touches.empty()) take_digests(islands, set);
  register_members(model, number);
  leave_old_sets(islands, state);

  set.state = state;
  if (state != SetState::loose) islands.file(number);
  if (state != SetState::asleep) islands.awake.push_back(number);
}

void IslandBuilder::take_digests(const Islands& islands, IslandSet& set) const {
  set.touch_digests.resize(members_.size());
  for (std::size_t index = 0; index < members_.size(); ++index) {
    const auto [old_set, old_member] = entrants[members_[index]].origin;
    const IslandSet& old = islands.sets[old_set];
    if (!old.touch_digests.empty()) set.touch_digests[index] = old.touch_digests[old_member];
  }
}

void IslandBuilder::register_members(Model& model, std::uint32_t number) const {
  constexpr Marks::Bits of_entry = Marks::placed | Marks::entering | Marks::outside;
  IslandSet& set = model.islands.sets[number];
  Place* const places = model.bodies.places.data();
  std::uint32_t next = 0;
  for (Member& member : set.members) {
    const std::uint32_t index = next++;
    places[member.row] = {number, index};
    if ((member.marks.bits & of_entry) == Marks::outside) [[likely]] {
      continue;
    }
    member.marks.drop(Marks::placed);
    if ((!member.marks.has(Marks::outside) || member.marks.has(Marks::entering)) &&
        (member.marks.has(Marks::shaped) ? entrants.patches(members_[index])
                                         : set.patches_of(index))
            .empty()) {
      note_outside(model.bodies, member);
    }
  }
}

void IslandBuilder::leave_old_sets(Islands& islands, SetState state) {
  for (const std::uint32_t number : members_) {
    const auto [old_set, old_member] = entrants[number].origin;
    if (state == SetState::asleep) [[unlikely]] {
      // Those that fall asleep leave a set that lives on.
      Member& member = islands.sets[old_set].members[old_member];
      member.row = no_index;
      member.marks.drop(Marks::shaped);
      islands.expire(old_set);
    } else if (--unmoved_[old_set] == 0) [[unlikely]] {
      recycle(islands, old_set);  // The next set then gets memory that is still in the cache.
    }
  }
}

void IslandBuilder::make_room_for(const Islands& other, Islands& islands) {
  const auto is_pooled = [&](std::size_t set) {
    return set < other.sets.size() &&
           (other.sets[set].is_laid_out() || other.sets[set].members.size() >= large_island);
  };
  for (std::size_t set = islands.sets.size(); set-- > 0;) {
    layout.take_back_bundles(islands.sets[set]);
    if (islands.sets[set].capacity() >= large_island) {
      spares_.give(std::exchange(islands.sets[set], {}));
    }
  }
  islands.sets.resize(other.sets.size());
  for (std::size_t set = 0; set < other.sets.size(); ++set) {
    if (is_pooled(set)) spares_.take(other.sets[set].members.size(), islands.sets[set]);
    layout.lend_bundles(islands.sets[set], other.sets[set].contacts.bundle_count(),
                        size32(other.sets[set].shaped.bundles));
  }
}

void IslandBuilder::recycle(Islands& islands, std::uint32_t set) {
  assert(!islands.index.contains(set));
  spares_.give(std::exchange(islands.sets[set], {}));
  islands.unused.push_back(set);
}

}  // namespace cairn

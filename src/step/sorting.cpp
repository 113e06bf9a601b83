#include "sorting.hpp"

namespace cairn {

void Sorting::list(const IslandSet& set, const BodyTable& bodies) {
  for (std::uint32_t index = 0; index < set.members.size(); ++index) {
    const Member& member = set.members[index];
    discs_.push_back(set.disc_of(index));
    filters_.push_back(member.marks.has(Marks::filtered) && member.row != no_index
                           ? bodies[member.row].traits.filter
                           : Filter{});
  }
}

void Sorting::sort_members(IslandSet& set, const BodyTable& bodies) {
  discs_.clear();
  filters_.clear();
  list(set, bodies);
  set.grid.build({discs_, filters_}, sorter);
}

void Sorting::sort_loose(Islands& islands, const BodyTable& bodies) {
  discs_.clear();
  filters_.clear();
  places_.clear();
  for (const std::uint32_t number : islands.awake) {
    const IslandSet& set = islands.sets[number];
    if (set.state != SetState::loose || number == islands.nursery) continue;
    list(set, bodies);
    for (std::uint32_t member = 0; member < set.members.size(); ++member) {
      places_.push_back({number, member});
    }
  }
  islands.loose_grid.build({discs_, filters_}, sorter);
  islands.loose_places.clear();
  for (const std::uint32_t disc : islands.loose_grid.order) {
    islands.loose_places.push_back(places_[disc]);
  }
}

}  // namespace cairn

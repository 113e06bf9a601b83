// All the islands of a world, and finding bodies through them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "body_table.hpp"
#include "island_set.hpp"
#include "spatial_hash.hpp"

namespace cairn {

struct Islands {
  std::vector<IslandSet> sets;
  std::vector<std::uint32_t> unused;  ///< Of the sets.
  std::vector<std::uint32_t> awake;   ///< Likewise, all that do not sleep.
  std::uint32_t nursery = no_index;   ///< The set of the bodies added since the latest search.
  std::vector<CircleId> woken;        ///< Since the latest step ended.

  // These follow from the rest.
  std::uint32_t sleeper_count = 0;
  SpatialHash index;                ///< The sets that have grids, by their extents.
  RowGrid loose_grid;               ///< The members of all loose sets but the nursery.
  std::vector<Place> loose_places;  ///< For each disc of that. Some discs are nobody's.
  /// The bodies that are outside their fat discs, by their handles' indices.
  SpatialHash displaced;

  /// Has a set's contacts found anew in the next step, unless it sleeps.
  void expire(std::uint32_t set) {
    if (sets[set].state == SetState::awake) sets[set].state = SetState::expired;
  }

  /// The number of a set that is not in use.
  std::uint32_t open();

  /// Enters a set that has its grid in the index.
  void file(std::uint32_t set);

  /// Does nothing to a set that is awake.
  void wake(std::uint32_t set, BodyTable& bodies);

  void displace(const BodyTable& bodies, std::uint32_t row) {
    displaced.set(bodies.id(row).index, around(bodies.positions[row], bodies.radii[row]),
                  bodies[row].traits.filter);
  }

  /// Calls `visit(place)`, until it returns false, for the members of a set in the index whose fat
  /// discs' squares intersect `box`. A filter spares it some that it does not meet.
  template <class Visit>
  void search_set(std::uint32_t set, Bounds box, std::optional<Filter> filter, Visit visit) const {
    const RowGrid& grid = sets[set].grid;
    grid.search(box, filter,
                [&](std::uint32_t disc) { return visit(Place{set, grid.order[disc]}); });
  }

  /// The same for the loose sets.
  template <class Visit>
  void search_loose(Bounds box, std::optional<Filter> filter, Visit visit) const {
    loose_grid.search(box, filter, [&](std::uint32_t disc) {
      return loose_places[disc].set == no_index || visit(loose_places[disc]);
    });
  }

  /// The same for the sleepers, to the end.
  template <class Visit>
  void for_each_sleeper(Bounds box, std::optional<Filter> filter, Visit visit) const {
    index.for_each(box, filter, [&](std::uint32_t set) {
      if (sets[set].state == SetState::asleep) {
        search_set(set, box, filter, [&](Place place) {
          visit(place);
          return true;
        });
      }
    });
  }

  [[nodiscard]] std::uint32_t row_at(Place place) const {
    return sets[place.set].members[place.member].row;
  }

  /// Between steps: visits the rows of the bodies that may touch `box`, some of them twice.
  template <class Visit>
  void for_each_body(const BodyTable& bodies, Bounds box, std::optional<Filter> filter,
                     Visit visit) const {
    const auto visit_member = [&](Place place) {
      if (row_at(place) != no_index) visit(row_at(place));
      return true;
    };
    index.for_each(box, filter,
                   [&](std::uint32_t set) { search_set(set, box, filter, visit_member); });
    search_loose(box, filter, visit_member);
    displaced.for_each(box, filter, [&](std::uint32_t handle) { visit(bodies.slots.row(handle)); });
  }
};

inline bool is_sleeping(const IslandSet& set) { return set.state == SetState::asleep; }

}  // namespace cairn

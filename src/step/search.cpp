#include "search.hpp"

#include <algorithm>
#include <tuple>

#include "meeting.hpp"
#include "pacing.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

bool is_outrun(const IslandSet& set) {
  // Easing sweeps nothing, so a body that it takes off its margin may already overlap a stranger.
  return set.leaving >
         (set.islands[0].has_slack ? 0 : set.members.size() / tuning::circles_per_stray);
}

/// Lists the members of the sets that still stand whose fat discs overlap an entrant's: each one
/// that sleeps, and one of each set that is awake.
void list_neighbours(const Model& model, const Entrants& entrants, std::uint32_t number,
                     std::vector<Place>& found) {
  const Islands& islands = model.islands;
  const FatDisc& disc = entrants.disc(number);
  const Bounds box = around(disc.center, disc.radius);
  found.clear();
  islands.index.for_each(box, entrants.filter(number), [&](std::uint32_t set) {
    islands.search_set(set, box, entrants.filter(number), [&](Place place) {
      const FatDisc other = islands.sets[set].disc_of(place.member);
      if (!overlap(disc.center, disc.radius, other.center, other.radius) ||
          !model.may_collide(entrants[number].row, islands.row_at(place))) {
        return true;
      }
      found.push_back(place);
      return is_sleeping(islands.sets[set]);
    });
  });
  if (found.size() > 1) {
    heap_sort(found, [](Place place) { return std::tuple(place.set, place.member); });
  }
}

bool are_in_touch(const Model& model, std::uint32_t row, std::uint32_t other) {
  const auto [small, large] =
      std::minmax({model.bodies.thickness(row), model.bodies.thickness(other)});
  if (model.bodies.is_shaped(row) || model.bodies.is_shaped(other)) {
    return !Meeting(model.collider(row), model.collider(other), tuning::touching_gap * small)
                .all()
                .empty();
  }
  return length(model.position(row) - model.position(other)) <=
         large + small * (1.0 + tuning::touching_gap);
}

bool wakes(const Model& model, std::uint32_t row, std::uint32_t sleeper, Referee& referee,
           EventLog& events) {
  return are_in_touch(model, row, sleeper) &&
         referee.ask(model, Attendee::of(model, row), Attendee::of(model, sleeper), events) !=
             PairAction::pass;
}

}  // namespace

void find_contacts(Model& model, Referee& referee, IslandBuilder& builder, SearchSpace& space,
                   Machine& machine, EventLog& events) {
  Islands& islands = model.islands;
  builder.clear();
  for (const std::uint32_t set : islands.awake) {
    if (islands.sets[set].state != SetState::awake || is_outrun(islands.sets[set])) {
      builder.dissolve(model, set, machine);
    }
  }

  Entrants& entrants = builder.entrants;
  for (std::uint32_t number = 0; number < entrants.size() && !islands.index.empty(); ++number) {
    list_neighbours(model, entrants, number, space.neighbours);
    for (const Place place : space.neighbours) {
      if (!islands.index.contains(place.set)) continue;
      if (is_sleeping(islands.sets[place.set]) &&
          !wakes(model, entrants[number].row, islands.row_at(place), referee, events)) {
        entrants[number].marks.add(Marks::watchful);
      } else {
        islands.wake(place.set, model.bodies);
        builder.dissolve(model, place.set, machine);
      }
    }
  }

  islands.nursery = no_index;
  std::erase_if(islands.awake, [&](std::uint32_t set) { return !islands.index.contains(set); });
  for (const std::uint32_t set : islands.awake) {
    if (!islands.sets[set].is_laid_out()) builder.layout.lay_out(model, islands.sets[set], machine);
    decide_pace(model, islands.sets[set], builder.fields);
  }
  builder.build_awake(model, machine);
  machine.profiler.count(&Profile::searches, entrants.size() == 0 ? 0 : 1);
}

}  // namespace cairn

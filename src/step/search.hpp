// Finding the contacts that have expired, and with them the islands.
#pragma once

#include <cstdint>
#include <vector>

#include "event_log.hpp"
#include "island_builder.hpp"
#include "referee.hpp"

namespace cairn {

struct SearchSpace {
  std::vector<Place> neighbours;
};

/// Dissolves the sets that have expired, and every set that one of their bodies or a newcomer can
/// reach, and builds new islands of them all. A sleeper takes part only if it is touched.
void find_contacts(Model& model, Referee& referee, IslandBuilder& builder, SearchSpace& space,
                   Machine& machine, EventLog& events);

}  // namespace cairn

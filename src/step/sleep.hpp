// Deciding what falls asleep.
//
// Bodies that touch or are linked sleep together, when each of them has stayed put for half a
// second with no steady acceleration, and something fixed bears them. Without gravity they need
// nothing to bear them, but then they must be exactly still: a drift is motion, however slow,
// unless drag is about to end it.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "event_log.hpp"
#include "island_builder.hpp"
#include "model.hpp"

namespace cairn {

struct SleepSpace {
  /// One member at first, and at a root all those that touch.
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t next = no_index;  ///< In the list that starts at the root.
    bool ready = false;
    bool borne = false;
    bool still = false;  ///< And weightless.

    // Of the member itself.
    bool gaining = false;  ///< Whether it has a steady acceleration.
    Vec2 velocity_change{};
  };

  std::vector<Node> nodes;
  std::vector<const Island*> ready;  ///< Those of one set that have a member which is.
  std::vector<std::uint32_t> ends;
};

/// Runs the timers of the awake bodies, and moves those that are quiet into sleeping sets.
void sleep_quiet_islands(Model& model, const Batches& batches, IslandBuilder& builder,
                         SleepSpace& space, Machine& machine, EventLog& events);

}  // namespace cairn

// Getting the awake sets ready for their first substep.
#pragma once

#include <cstdint>

#include "ambience.hpp"
#include "assembly.hpp"
#include "batch.hpp"
#include "event_log.hpp"
#include "machine.hpp"
#include "model.hpp"
#include "pool.hpp"
#include "referee.hpp"

namespace cairn {

struct LaunchSpace {
  Assembly assembly;
  Pool<Batch> spares;
  NearFields fields;
};

/// Replaces the batches with one for each awake set.
void launch_all(Model& model, Batches& batches, Referee& referee, LaunchSpace& space,
                Machine& machine, EventLog& events);

/// Adds one for a set that wakes within the step. It lies still for the rest of the substep that it
/// would be in at that time, unless it is hit.
void launch_late(Model& model, std::uint32_t set, double time, Batches& batches, Referee& referee,
                 LaunchSpace& space, Machine& machine, EventLog& events);

/// Ends the forces, which last for one step, and takes the last half substep of drag.
void end_influences(BodyTable& bodies, Batch& batch);

}  // namespace cairn

// Advancing a model by one step.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"

#include "event_log.hpp"
#include "island_builder.hpp"
#include "machine.hpp"
#include "model.hpp"
#include "referee.hpp"
#include "runaways.hpp"
#include "search.hpp"
#include "sensors.hpp"
#include "sleep.hpp"
#include "substeps.hpp"
#include "touches.hpp"

namespace cairn {

/// The memory that the stages work in. Nothing in it affects a later step's result.
struct Workspace {
  IslandBuilder builder;
  SearchSpace search;
  Batches batches;
  LaunchSpace launch;
  Agenda agenda{batches};
  ImpactSpace impacts;

  Runaways runaways;
  SensorSpace sensors;
  TouchSpace touches;
  SleepSpace sleep;
  std::vector<bool> audit;
};

void step(Model& model, Referee& referee, Workspace& space, Machine& machine, EventLog& events);

}  // namespace cairn

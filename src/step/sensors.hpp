// Telling what enters and leaves the sensors.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "event_log.hpp"
#include "model.hpp"
#include "referee.hpp"
#include "sightings.hpp"

namespace cairn {

struct SensorSpace {
  /// A body goes straight from each of these to the next.
  struct Waypoint {
    double time = 0;
    Vec2 position;
    float turn = 0;  ///< Its `Shift::rim_turn`.
  };

  Sightings<Visit> sightings;
  std::vector<ObstacleId> restless;       ///< Driven, new or with a new filter, in ascending order.
  std::vector<std::uint32_t> first_bend;  ///< By row.
  std::vector<std::uint32_t> next_bend;
  std::vector<Waypoint> path;
};

/// Sweeps each awake body against the sensors, and each restless sensor against the sleepers. The
/// bodies are at the end of the step, and the obstacles and published positions still at its start.
void sense(const Model& model, const Batches& batches, const Referee& referee, SensorSpace& space,
           std::vector<Visit>& visits, EventLog& events);

}  // namespace cairn

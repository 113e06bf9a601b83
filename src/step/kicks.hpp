// Surfaces that send off whatever touches them. A hit gets its kick at its own moment, and this has
// what comes too gently to be a hit.
#pragma once

#include <vector>

#include "batch.hpp"
#include "event_log.hpp"
#include "model.hpp"

namespace cairn {

/// What a body at `center` must gain to leave an obstacle at `least` speed along the normal.
Vec2 shortfall(const ObstacleRecord& obstacle, double least, Precise2 center, Vec2 velocity,
               Precise2 normal, double time);

/// What the bodies of one moment are to gain. All are found before any is given, which keeps a
/// mirrored scene mirrored.
struct Departures {
  struct Gain {
    BodyRef body;
    Vec2 velocity;
  };

  /// Surfaces that push a body much the same way push it once. Returns whether this is a new push.
  bool add(BodyRef body, Vec2 velocity);

  std::vector<Gain> all;
};

/// Kicks what lies against such a surface at the end of the step, and reports that as an impact.
void kick_leaners(const Model& model, Batch& batch, Departures& departures, EventLog& events);

}  // namespace cairn

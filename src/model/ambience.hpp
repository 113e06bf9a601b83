// What the fields around a body come to.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model.hpp"

namespace cairn {

/// Each field counts by the share of the body that is in it.
struct Ambience {
  Precise2 acceleration;  ///< Beside that of the world's gravity.
  Precise2 gravity;       ///< What they add to gravity. The above has it, times the body's scale.
  double rim_acceleration = 0;  ///< From buoyancy, which acts at the middle of what is wet.
  double drag = 0;
  Precise2 wind;  ///< The mean, by drag.
  double sliding_friction = 0;
  double rolling_friction = 0;
  Precise2 cloth;      ///< Its velocity: the mean, by friction.
  bool holds = false;  ///< Whether a body can come to rest in it, with no contact.
  double rate = 0;     ///< The substeps a second that follow it closely.
};

using NearFields = std::vector<const ObstacleRecord*>;

/// Appends the sensors whose fields a body may be in within a step, oldest first.
void list_fields(const Model& model, std::uint32_t row, NearFields& fields);

/// For the body of a row, if it is at a place at so many seconds into the step.
Ambience ambience_of(const Model& model, std::uint32_t row, const Collider& body,
                     std::span<const ObstacleRecord* const> fields, double time);

}  // namespace cairn

// The time in a world that is watched step by step.
#pragma once

#include <algorithm>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// A world counts only its steps, and their length may change.
class WorldClock {
 public:
  /// The seconds that have passed. Steps before the first reading count at the length they then
  /// have.
  double read(const World& world) {
    const auto steps = static_cast<double>(world.step_count());
    offset_ += std::min(steps_, steps) * (step_duration_ - world.step_duration());
    steps_ = steps;
    step_duration_ = world.step_duration();
    return offset_ + steps * step_duration_;
  }

 private:
  double offset_ = 0;
  double steps_ = 0;
  double step_duration_ = 0;
};

}  // namespace cairn::inspect

// The storage behind `Events`.
#pragma once

#include <vector>

#include "cairn/events.hpp"

namespace cairn {

/// A point at which an impact changed a circle's course.
struct Bend {
  std::uint32_t row = 0;
  double time = 0;  ///< Seconds into the step.
  Vec2 position;
  float turn = 0;  ///< Its `Shift::rim_turn`.
};

struct EventLog {
  std::vector<Impact> impacts;
  std::vector<Merge> merges;
  std::vector<Refusal> refusals;
  std::vector<CircleId> slept;
  std::vector<CircleId> woke;
  std::vector<Touch> began;
  std::vector<Touch> ended;
  std::vector<Visit> entered;
  std::vector<Visit> left;
  std::vector<CircleId> lost;
  std::vector<Joint> broke;
  std::vector<Bend> bends;  ///< In order of time. They are kept only in a world with sensors.

  void clear() {
    impacts.clear();
    merges.clear();
    refusals.clear();
    slept.clear();
    woke.clear();
    began.clear();
    ended.clear();
    entered.clear();
    left.clear();
    lost.clear();
    broke.clear();
    bends.clear();
  }
};

}  // namespace cairn

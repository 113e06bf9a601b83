// The storage behind `Events`.
#pragma once

#include <vector>

#include "cairn/events.hpp"

namespace cairn {

struct EventLog {
  std::vector<Impact> impacts;
  std::vector<Merge> merges;
  std::vector<Refusal> refusals;
  std::vector<CircleId> slept;
  std::vector<CircleId> woke;

  void clear() {
    impacts.clear();
    merges.clear();
    refusals.clear();
    slept.clear();
    woke.clear();
  }
};

}  // namespace cairn

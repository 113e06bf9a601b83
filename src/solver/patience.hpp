// In which steps an island's slack is eased apart.
#pragma once

#include <cstdint>

namespace cairn {

/// In a box that is too full, easing would shuffle the circles for ever, so it gives up once it
/// stops gaining, and they rest overlapped.
struct Patience {
  std::uint32_t steps = 0;  ///< Of the present trial.
  float excess_before = 0;  ///< When it began.
  bool given_up = false;

  /// To be called once in each step, with the overlap that needs easing. It never gives up on a
  /// heap.
  bool should_ease(float excess, bool has_heap, float step_duration);
};

}  // namespace cairn

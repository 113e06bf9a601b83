#include "patience.hpp"

#include "tuning.hpp"

namespace cairn {

bool Patience::should_ease(float excess, bool has_heap, float step_duration) {
  const bool has_changed = excess > excess_before * tuning::notable_change ||
                           excess * tuning::notable_change < excess_before;
  if (excess == 0 || (given_up && has_changed)) *this = {};
  if (excess == 0 || given_up) return false;

  if (static_cast<float>(steps) * step_duration >= tuning::easing_trial) {
    given_up = !has_heap && excess > excess_before * tuning::easing_progress;
    steps = 0;
  }
  if (steps++ == 0) excess_before = excess;
  return true;
}

}  // namespace cairn

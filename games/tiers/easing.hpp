// How an animation goes from its start, at 0, to its end, at 1.
#pragma once

#include <algorithm>

#include "cairn/kit/timers.hpp"

namespace cairn::games::tiers {

/// How much of so many seconds has passed, `blend` of the way through the latest step.
inline float progress_of(kit::Stopwatch age, float blend, float seconds) {
  return (static_cast<float>(age.steps()) + blend) / static_cast<float>(kit::steps_in(seconds));
}

/// Quickly at first.
inline float ease_out(float progress) { return progress * (2 - progress); }

/// Overshoots by an eighth on the way, and then stays at 1.
inline float spring(float progress) {
  const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
  return 1 + left * left * (2 - 3 * left);
}

}  // namespace cairn::games::tiers

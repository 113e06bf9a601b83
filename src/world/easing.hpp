// Moving apart overlap that no force made.
#pragma once

#include <cstdint>

#include "arena.hpp"
#include "hasher.hpp"
#include "machine.hpp"
#include "pace.hpp"
#include "surfaces.hpp"

namespace cairn {

/// Decides in which steps to ease. In a box that is too full, easing would shuffle the circles for
/// ever, so it gives up once it stops gaining, and they rest overlapped.
class EasingPatience {
 public:
  /// To be called once in each step, after the survey.
  bool should_ease(const Arena& arena, float step_duration);
  /// For a change that may have made room.
  void renew() { *this = {}; }

  void hash(Hasher& hasher) const { hasher.add(steps_, slack_before_, given_up_); }

 private:
  std::uint32_t steps_ = 0;         ///< Of the present trial.
  std::uint64_t slack_before_ = 0;  ///< When it began.
  bool given_up_ = false;
};

/// Changes positions, and no velocity or load.
void ease(Arena& arena, const Surfaces& surfaces, Machine& machine, Pacing pacing);

}  // namespace cairn

// In which steps slack is eased apart.
#pragma once

#include <cstdint>

#include "contacts.hpp"

namespace cairn {

/// Easing makes as many passes in a step as this many batches allow.
inline constexpr std::uint32_t easing_batch_budget = 1024;

/// In a box that is too full, easing would shuffle the circles for ever, so it gives up once it
/// stops gaining, and they rest overlapped.
class EasingPatience {
 public:
  /// To be called once in each step, after the survey. It never gives up on a heap.
  bool should_ease(const Contacts& contacts, bool has_heap, float step_duration);
  /// For a change that may have made room.
  void renew() { *this = {}; }

  static void fields(auto& self, auto& archive) {
    archive(self.steps_, self.slack_before_, self.given_up_);
  }

 private:
  std::uint32_t steps_ = 0;         ///< Of the present trial.
  std::uint64_t slack_before_ = 0;  ///< When it began.
  bool given_up_ = false;
};

}  // namespace cairn

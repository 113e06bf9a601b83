// Timing the stages of a step. The clock is read only on request, and never affects a result.
#pragma once

#include <chrono>
#include <cstdint>

#include "cairn/profile.hpp"

namespace cairn {

/// In the order of a step. The two that make a substep come round again and again.
enum class Stage : std::uint8_t {
  wake,
  search,
  launch,
  solve,
  impacts,
  review,
  publish,
  events,
  sleep,
  merge
};

class Profiler {
 public:
  explicit Profiler(bool enabled) : enabled_(enabled) {
    if (!enabled) return;
    for (const char* name : {"wake", "search", "launch", "solve", "impacts", "review", "publish",
                             "events", "sleep", "merge"}) {
      totals_.stages.push_back({name});
    }
  }

  void start() {
    if (enabled_) since_ = Clock::now();
  }

  /// Charges the time since the previous call to a stage.
  void finish(Stage stage) {
    if (!enabled_) return;
    const Clock::time_point now = Clock::now();
    totals_.stages[static_cast<std::size_t>(stage)].seconds +=
        std::chrono::duration<double>(now - since_).count();
    since_ = now;
  }

  void count(std::uint64_t Profile::* counter, std::uint64_t amount = 1) {
    if (enabled_) totals_.*counter += amount;
  }

  [[nodiscard]] bool enabled() const { return enabled_; }
  [[nodiscard]] const Profile& totals() const { return totals_; }

 private:
  using Clock = std::chrono::steady_clock;

  Profile totals_;
  Clock::time_point since_;
  bool enabled_;
};

}  // namespace cairn

// Showing that a long run is getting somewhere.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace cairn::app {

/// One line on standard error. It appears only on a terminal and after a second, and it erases
/// itself when it goes out of scope.
class ProgressBar {
 public:
  using Clock = std::chrono::steady_clock;

  explicit ProgressBar(std::uint64_t total_steps);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Redraws the line if that is due.
  void update(std::uint64_t steps_done, Clock::time_point now);

 private:
  std::uint64_t total_steps_;
  Clock::time_point next_drawing_;
  std::size_t drawn_width_ = 0;
};

}  // namespace cairn::app

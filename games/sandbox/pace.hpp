// How fast a scene runs, and how long its steps take.
#pragma once

#include <optional>

#include "cairn/kit/clock.hpp"

namespace cairn::games::sandbox {

/// Runs a scene in real time, or more slowly if its steps would leave no time for the controls.
class Pace {
 public:
  explicit Pace(float hz) : hz_(hz), clock_(hz) {}

  /// For a scene that changes the length of its steps.
  void set_hz(float hz);

  /// Lets a tick pass, and returns how many of the scene's steps are due.
  int tick();
  /// Notes the time that some steps took.
  void spend(int steps, double seconds);
  /// Makes `step_time` that of the steps since it last changed.
  void publish();

  /// The mean time of a recent step, in seconds. It changes slowly enough to be read.
  [[nodiscard]] std::optional<double> step_time() const { return step_time_; }

 private:
  float hz_;
  kit::FixedClock clock_;
  double debt_ = 0;  ///< Time that steps have taken beyond their share, in seconds.
  int ticks_ = 0;
  int steps_ = 0;
  double seconds_ = 0;
  std::optional<double> step_time_;
};

}  // namespace cairn::games::sandbox

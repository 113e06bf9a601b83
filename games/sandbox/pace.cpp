#include "sandbox/pace.hpp"

#include <algorithm>
#include <utility>

#include "sandbox/controls.hpp"

namespace cairn::games::sandbox {
namespace {

constexpr double tick_seconds = 1 / double{ticks_a_second};
/// The part of the time that steps may take. The rest is for the history and for drawing.
constexpr double stepping_share = 0.6;
/// More debt than this, in seconds, is let go: the program was stopped, and not slow.
constexpr double most_debt = 1;
constexpr int ticks_a_reading = 20;

}  // namespace

void Pace::set_hz(float hz) {
  if (std::exchange(hz_, hz) != hz) clock_ = kit::FixedClock(hz);
}

int Pace::tick() {
  if (++ticks_ >= ticks_a_reading) publish();
  debt_ = std::max(debt_ - stepping_share * tick_seconds, 0.0);
  return debt_ > 0 ? 0 : clock_.advance(tick_seconds);
}

void Pace::spend(int steps, double seconds) {
  debt_ = std::min(debt_ + seconds, most_debt);
  steps_ += steps;
  seconds_ += seconds;
}

void Pace::publish() {
  if (steps_ > 0) step_time_ = seconds_ / steps_;
  ticks_ = 0;
  steps_ = 0;
  seconds_ = 0;
}

}  // namespace cairn::games::sandbox

#include "sandbox/timeline.hpp"

#include <utility>

namespace cairn::games::sandbox {

Timeline::Timeline(const scene::Playback& start, History history)
    : start_(start), playback_(start), history_(std::move(history)) {}

Status Timeline::step() {
  if (std::exchange(rewound_, false)) playback_.follow_world();
  history_.record(world());
  Status acted = playback_.apply_due_actions();
  world().step();
  return acted;
}

Status Timeline::rewind_to(std::uint64_t step) {
  if (step >= world().step_count()) return {};
  const History::Moment* moment = history_.cut(step);
  if (moment == nullptr) {
    restart();
    return {};
  }
  rewound_ = true;
  return world().deserialize(moment->state);
}

void Timeline::restart() {
  playback_ = start_;
  history_.cut(0);
  rewound_ = false;
}

}  // namespace cairn::games::sandbox

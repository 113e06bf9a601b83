#include "sandbox/timeline.hpp"

#include <utility>

namespace cairn::games::sandbox {
namespace {

Status remove_grabs(World& world) {
  Status status;
  for (const Joint& joint : world.joints()) {
    if (status && joint.type == JointType::grab) status = world.remove(joint.id);
  }
  return status;
}

}  // namespace

Timeline::Timeline(const scene::Playback& start, History history)
    : start_(&start), present_{start}, history_(std::move(history)) {}

Status Timeline::step() {
  scene::Playback& playback = present_.playback;
  if (std::exchange(present_.rewound, false)) playback.follow_world();
  Status acted = playback.apply_due_actions();
  playback.world().step();
  present_.edited = false;
  history_.record(world());
  return acted;
}

Status Timeline::rewind_to(std::uint64_t step) {
  if (step >= world().step_count() && !present_.edited) {
    return remove_grabs(present_.playback.world());
  }
  const History::Moment* moment = history_.cut(step);
  if (moment == nullptr) {
    restart();
    return {};
  }
  present_.edited = false;
  present_.rewound = true;
  World& restored = present_.playback.world();
  const Status status = restored.deserialize(moment->state);
  return status ? remove_grabs(restored) : status;
}

void Timeline::return_to(Present earlier) {
  present_ = std::move(earlier);
  history_.cut(world().step_count());
}

World& Timeline::edit() {
  present_.edited = true;
  return present_.playback.world();
}

}  // namespace cairn::games::sandbox

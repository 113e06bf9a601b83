// A scene that can go backward as well as forward.
#pragma once

#include <cstdint>

#include "sandbox/history.hpp"
#include "scene/playback.hpp"

namespace cairn::games::sandbox {

class Timeline {
 public:
  /// `start` must outlive it.
  explicit Timeline(const scene::Playback& start, History history = History());

  /// Applies the scene's actions, and takes a step. It takes it even if an action fails.
  Status step();
  /// Goes back to the latest state that was kept of this step or an earlier one.
  Status rewind_to(std::uint64_t step);
  /// Goes back to the scene as its file has it.
  void restart();

  /// It may be changed between steps.
  [[nodiscard]] World& world() { return playback_.world(); }
  [[nodiscard]] const World& world() const { return playback_.world(); }

 private:
  const scene::Playback& start_;
  scene::Playback playback_;
  History history_;
  /// Whether the actions have yet to follow a rewind. That is slow, so it waits for the next step.
  bool rewound_ = false;
};

}  // namespace cairn::games::sandbox

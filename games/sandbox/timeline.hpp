// A scene that can go backward as well as forward.
#pragma once

#include <cstdint>

#include "sandbox/history.hpp"
#include "scene/playback.hpp"

namespace cairn::games::sandbox {

/// It keeps the world as each step left it. What the player changes belongs to the step that
/// follows, and is undone with that, or by any rewind before it is taken.
class Timeline {
 public:
  /// All that there is at one instant, the player's changes too.
  struct Present {
    scene::Playback playback;
    bool edited = false;  ///< Since the latest step.
    /// Whether the actions have yet to follow a rewind. That is slow, so it waits for a step.
    bool rewound = false;
  };

  /// `start` must outlive it.
  explicit Timeline(const scene::Playback& start, History history = History());

  /// Applies the scene's actions, and takes a step. It takes it even if an action fails.
  Status step();
  /// Goes back to the latest state that was kept of this step or an earlier one, without the grab
  /// of the hand that may have held something then.
  Status rewind_to(std::uint64_t step);
  /// Goes back to an earlier `present`. There must have been no rewind since.
  void return_to(Present earlier);
  /// Goes back to the scene as its file has it.
  void restart() { return_to({*start_}); }

  [[nodiscard]] const Present& present() const { return present_; }
  [[nodiscard]] const World& world() const { return present_.playback.world(); }
  /// The world, for the player to change between steps.
  [[nodiscard]] World& edit();

 private:
  const scene::Playback* start_;
  Present present_;
  History history_;  ///< Step 0 is not in it, as that is `start_`.
};

}  // namespace cairn::games::sandbox

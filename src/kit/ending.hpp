// The wait between a game's end and a menu that takes presses.
#pragma once

#include <algorithm>

#include "cairn/kit/timers.hpp"

namespace cairn::kit {

/// A player goes on pressing for a while after a game has ended, and none of that is meant for the
/// menu. So the menu is shown first, and its buttons wake only once the presses have stopped.
class Ending {
 public:
  /// Starts at the moment of the end, for a game of so many steps a second.
  explicit Ending(float hz) : hz_(hz) {}

  /// Lets a step's time pass.
  void tick() {
    since_end_.tick();
    since_press_.tick();
  }

  /// Notes a press that came too soon to count.
  void note_press() {
    if (!ready()) since_press_.reset();
  }

  [[nodiscard]] float seconds() const { return since_end_.seconds(hz_); }

  /// How far the menu has faded in, from 0 to 1.
  [[nodiscard]] float opacity() const {
    return std::clamp((seconds() - menu_delay) / menu_fade, 0.0F, 1.0F);
  }

  /// Whether the menu takes presses. Once it does, it goes on doing so.
  [[nodiscard]] bool ready() const {
    return seconds() >= longest_wait ||
           (seconds() >= shortest_wait && since_press_.seconds(hz_) >= quiet);
  }

 private:
  // In seconds.
  static constexpr float menu_delay = 0.7F;  ///< The game's last moment is seen uncovered.
  static constexpr float menu_fade = 0.3F;
  static constexpr float shortest_wait = menu_delay + menu_fade + 0.5F;  ///< Time to notice it.
  static constexpr float quiet = 1;         ///< Longer than the beat of someone who is playing.
  static constexpr float longest_wait = 4;  ///< Whoever still presses by then wants another game.

  float hz_;
  Stopwatch since_end_;
  Stopwatch since_press_;
};

}  // namespace cairn::kit

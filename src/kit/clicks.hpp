// Which presses of a mouse or a finger are the cabinet's, and which are the game's.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/timers.hpp"
#include "commands.hpp"

namespace cairn::kit {

/// A click goes down and comes up on the same one of the cabinet's buttons.
class Clicks {
 public:
  /// For a game of so many steps a second.
  explicit Clicks(float hz);

  /// Follows an event over a button that gives `command`, or over none. Returns the command once a
  /// click is complete.
  std::optional<Command> follow(const PointerEvent& event, std::optional<Command> command);
  /// Forgets a click that has begun.
  void cancel() { begun_.reset(); }
  /// Lets a step's time pass.
  void tick() { echo_.tick(); }

  /// Whether a click has begun, by anything or by whatever makes this event.
  [[nodiscard]] bool begun() const { return begun_.has_value(); }
  [[nodiscard]] bool begun_by(const PointerEvent& event) const {
    return begun_ && begun_->finger == event.finger;
  }
  /// Whether a press here would be the second half of a double click on a menu that has gone.
  [[nodiscard]] bool is_echo(Vec2 position) const;

 private:
  struct Press {
    std::optional<std::int64_t> finger;
    Command command{};
  };

  std::optional<Press> begun_;
  Cooldown echo_;  ///< Runs from a click that puts a menu away.
  Vec2 echo_place_;
};

}  // namespace cairn::kit

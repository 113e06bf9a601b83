// From keys, buttons, sticks and fingers to a game's controls.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/kit/input.hpp"

namespace cairn::kit {

/// The pad that a press takes, if any. Its position is from the screen's bottom left corner.
const Pad* pad_for(std::span<const Pad> pads, const PointerEvent& press);

/// Positions here are in points from the screen's bottom left corner.
class Controller {
 public:
  explicit Controller(std::vector<Binding> bindings) : bindings_(std::move(bindings)) {}

  /// The actions that a control holds, as bits.
  [[nodiscard]] std::uint32_t actions_of(std::string_view control) const;

  /// Notes that a control holds these actions. False if it was down already, as a key that repeats.
  bool press(std::string_view control, std::uint32_t actions);
  void release(std::string_view control);
  /// A press that begins on a pad holds that pad. Any other is the game's pointer.
  void point(const PointerEvent& event, std::span<const Pad> pads);
  void tilt(Vec2 stick);
  void zoom(float doublings) { zoom_ += doublings; }
  void release_all();

  /// Forgets where the pointer is, until it is used again.
  void lose_pointer() { now_.pointer.reset(); }
  /// Forgets the presses that no step has seen, and cancels what has been let go meanwhile.
  void skip_ahead();

  /// One step's controls, but for the pointer, which is only known once the player has used it.
  struct Sample {
    Controls controls;
    std::optional<Vec2> pointer;
  };
  Sample sample();

 private:
  struct Key {
    std::string control;
    std::uint32_t actions = 0;
  };
  /// A finger, or a mouse's button, that is down.
  struct Grip {
    std::optional<std::int64_t> finger;
    PointerEvent::Button button{};
    Vec2 position;
    bool on_pad = false;
    std::uint32_t actions = 0;
  };
  /// The state just after a press or a release.
  struct Moment {
    std::uint32_t held = 0;
    std::uint32_t cancelled = 0;
    std::optional<Vec2> pointer;
  };

  void grip(const PointerEvent& event, std::span<const Pad> pads);
  void drag(const PointerEvent& event, std::span<const Pad> pads);
  /// The distance between the first two fingers that are not on pads, or 0.
  [[nodiscard]] float spread() const;
  [[nodiscard]] const Grip* leading_grip() const;
  void note_change(bool cancelled = false);

  std::vector<Binding> bindings_;
  std::vector<Key> keys_;
  std::vector<Grip> grips_;
  Vec2 stick_;
  float zoom_ = 0;
  Moment now_;
  std::vector<Moment> unseen_;  ///< Oldest first.
  std::uint32_t seen_ = 0;      ///< What the latest step held.
};

}  // namespace cairn::kit

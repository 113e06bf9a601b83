// What a player does, as a game sees it.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "cairn/math.hpp"

namespace cairn::kit {

/// How many actions a game can have.
inline constexpr int max_actions = 32;

/// One of a game's actions. It is made from an enumerator of the game's own, from 0 to 31.
class Action {
 public:
  /// Any other number names an action that is never held.
  template <class Number>
    requires std::is_enum_v<Number> || std::integral<Number>
  constexpr Action(Number number)
      : bit_(static_cast<std::uint64_t>(number) < max_actions
                 ? std::uint32_t{1} << static_cast<std::uint64_t>(number)
                 : 0) {}

  /// Its place in `Controls::held`.
  [[nodiscard]] constexpr std::uint32_t bit() const { return bit_; }

  friend constexpr bool operator==(Action, Action) = default;

 private:
  std::uint32_t bit_;
};

/// All that a player gives a game in one step. A replay stores these, and a bot makes them.
struct Controls {
  std::uint32_t held = 0;  ///< A bit for each action.
  Vec2 pointer{};          ///< Where the mouse or finger last was, in the units of the view.
  Vec2 stick{};            ///< A gamepad's left stick, from -1 to 1 along each axis of the view.
  float zoom = 0;          ///< From a wheel or a pinch in this step: 1 asks for twice the size.
  /// The actions that end in this step but that the player did not let go: a pause, the loss of the
  /// focus or the system took them away.
  std::uint32_t cancelled = 0;

  /// Holds an action down, or lets it go.
  constexpr Controls& hold(Action action, bool down = true) {
    held = down ? held | action.bit() : held & ~action.bit();
    return *this;
  }

  friend constexpr bool operator==(const Controls&, const Controls&) = default;
};

/// The controls of this step and the last, which together give the edges.
class Input {
 public:
  /// Moves on to the next step.
  constexpr void advance(const Controls& controls) {
    before_ = now_;
    now_ = controls;
  }

  /// Whether the action is held.
  [[nodiscard]] constexpr bool down(Action action) const { return (now_.held & action.bit()) != 0; }
  /// Whether it is held, and was not in the last step.
  [[nodiscard]] constexpr bool pressed(Action action) const {
    return (now_.held & ~before_.held & action.bit()) != 0;
  }
  /// Whether it was held in the last step, and the player has let it go.
  [[nodiscard]] constexpr bool released(Action action) const {
    return (before_.held & ~now_.held & ~now_.cancelled & action.bit()) != 0;
  }
  /// -1, 0 or 1, as one or the other of two opposite actions is held.
  [[nodiscard]] constexpr float axis(Action negative, Action positive) const {
    return (down(positive) ? 1.0F : 0.0F) - (down(negative) ? 1.0F : 0.0F);
  }

  /// See `Controls`. It can lie anywhere, also far outside the view.
  [[nodiscard]] constexpr Vec2 pointer() const { return now_.pointer; }
  /// Whether the pointer is somewhere else than in the last step.
  [[nodiscard]] constexpr bool pointer_moved() const { return now_.pointer != before_.pointer; }
  /// See `Controls`.
  [[nodiscard]] constexpr Vec2 stick() const { return now_.stick; }
  /// See `Controls`.
  [[nodiscard]] constexpr float zoom() const { return now_.zoom; }

 private:
  Controls before_{};
  Controls now_{};
};

}  // namespace cairn::kit

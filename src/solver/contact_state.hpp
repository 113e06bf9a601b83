// What a contact carries while it is in no bundle: in a file, asleep, or on its way to a new
// island.
#pragma once

#include <cstdint>

#include "cairn/math.hpp"

namespace cairn {

/// The `rest` distance of a contact that is switched off.
inline constexpr float switched_off = -1e30F;

/// That of one whose overlap is to be taken as it is found, and the `gap` of one that has none yet.
inline constexpr float unmeasured = 1e30F;

/// Two records of four floats. Impulses are per unit of the pair's reduced mass, which makes them
/// speeds, and are those on the second body.
struct alignas(16) ContactState {
  Vec2 impulse{};  ///< Normal and friction together.
  float friction_impulse = 0;
  float rolling_impulse = 0;

  /// The distance at which pushing starts: the sum of the radii, less any slack. Slack is overlap
  /// that no force made, so no force answers it.
  float rest = unmeasured;

  /// After an impact, for as long as the pair stays in touch: the closing speed up to which it is
  /// pressing and not striking again.
  float pressing_speed = 0;

  float gap = unmeasured;  ///< At the end of the step.
  float substep = 1;       ///< The duration over which the impulses acted.

  [[nodiscard]] bool is_on() const { return rest >= 0; }
  [[nodiscard]] bool is_loaded() const { return impulse != Vec2{}; }
};

/// The number of the state that a new contact is to have, and how it is to take it.
struct Heritage {
  static constexpr std::uint32_t reversed = 1U << 31U;  ///< a and b have changed places.
  static constexpr std::uint32_t as_found = 1U << 30U;  ///< One of them has been put there by hand.
  static constexpr std::uint32_t number = as_found - 1;

  /// From the other side, the impulse and the sense of rolling are reversed, and friction is not.
  static ContactState take(const ContactState* states, std::uint32_t heritage) {
    ContactState state = states[heritage & number];
    if ((heritage & as_found) != 0) state.rest = unmeasured;
    if ((heritage & reversed) == 0) return state;
    state.impulse = -state.impulse;
    state.rolling_impulse = -state.rolling_impulse;
    return state;
  }
};

}  // namespace cairn

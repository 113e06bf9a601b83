// What the rules tell the sounds and the effects.
#pragma once

#include <cstdint>
#include <vector>

#include "breakout/level.hpp"
#include "cairn/math.hpp"

namespace cairn::games::breakout {

struct Happening {
  enum class Type : std::uint8_t {
    launch,  ///< A ball left the paddle.
    bounce,  ///< Off a wall or a stone.
    crack,
    smash,
    speed_up,
    pickup,
    life_lost,
    level_cleared,
  };

  Type type{};
  Vec2 position{};
  int points = 0;
  int streak = 0;  ///< How many bricks have broken since a ball last left the paddle.
  Brick brick{};   ///< The one that cracked or was smashed.
  Prize prize{};   ///< The one that was picked up.
};

using Happenings = std::vector<Happening>;

}  // namespace cairn::games::breakout

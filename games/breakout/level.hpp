// Levels, and the text files that they come from. docs/playing.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/kit/color.hpp"
#include "cairn/obstacle.hpp"
#include "cairn/result.hpp"

namespace cairn::games::breakout {

/// What falls out of a brick when it breaks.
enum class Prize : std::uint8_t { none, multi_ball, wide_paddle };

inline constexpr kit::Color stone_color = kit::rgb(0x6b7399);

struct Brick {
  Box box{};
  kit::Color color{};
  int strength = 1;  ///< How many hits break it, or 0 for a stone, which none do.
  Prize prize = Prize::none;
  int damage = 0;  ///< How many hits it has taken.
  ObstacleId obstacle{};

  [[nodiscard]] bool is_stone() const { return strength == 0; }
};

struct Level {
  std::string name{};
  float speed = 0;  ///< Of a serve, in units a second.
  std::vector<Brick> bricks{};
};

/// Reads a level. An error starts with the file's name and the number of the line at fault.
Result<Level> read_level(std::string_view file, std::string_view text);

/// The levels in the folder levels/, in the order of their files' names.
std::vector<Level> shipped_levels();

}  // namespace cairn::games::breakout

// A level as its file describes it. The hero is one unit wide, y is up, and below 0 is the drop.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/obstacle.hpp"
#include "cairn/result.hpp"

namespace cairn::games::platformer {

/// A one-way platform. If it has somewhere to travel it is a lift, and goes there and back.
struct Platform {
  Vec2 middle{};  ///< Of its top.
  float width = 0;
  Vec2 travel{};
  float period = 1;  ///< Seconds for the round trip.
};

/// A pillar that sinks into the ground once a ball has reached its socket.
struct Gate {
  Vec2 foot{};
  float height = 0;
  Vec2 socket{};
};

struct Tip {
  Vec2 place{};
  std::string words{};
};

/// One stretch of the way that the bot takes.
struct Leg {
  enum class Move : std::uint8_t {
    walk,
    jump,
    drop,
    board,  ///< Jump onto the platform that starts nearest to the place.
    mount,  ///< Jump onto the ball that is nearest to the place.
  };

  Move move{};
  Vec2 place{};
};

/// Things that stand on the ground are placed by their feet, and gems and balls by their centres.
struct Level {
  std::string name{};
  float night = 0;  ///< From 0 at sunset to 1 at midnight.
  float width = 0;  ///< From x = 0 to where the ground ends. A wall stands at either end.
  Vec2 start{};
  Vec2 goal{};
  std::vector<std::vector<Vec2>> grounds{};  ///< The top of each, from left to right.
  std::vector<Box> rocks{};
  std::vector<Platform> platforms{};
  std::vector<Disc> balls{};
  std::vector<Gate> gates{};
  std::vector<Vec2> gems{};
  std::vector<Vec2> springs{};
  std::vector<Vec2> lanterns{};  ///< After a fall the hero returns to the one that was lit last.
  std::vector<Tip> tips{};
  std::vector<Leg> route{};
};

/// Reads a level's file, which docs/playing.md describes. An error names the file and the line.
Result<Level> read_level(std::string_view file, std::string_view text);

/// The levels in levels/, in the order of their files' names.
std::vector<Level> shipped_levels();

}  // namespace cairn::games::platformer

// A level, and reading one from a Tiled map.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/tiled.hpp"
#include "catapult/stuff.hpp"

namespace cairn::games::catapult {

/// The most bodies that a level may have.
inline constexpr std::size_t max_pieces = 500;
inline constexpr std::size_t max_shots = 8;
/// The most pixels that a map may be wide or high.
inline constexpr int max_map_size = 4096;

struct Level {
  std::string name{};
  std::string hint{};
  float night = 0;                 ///< The sky, from 0 for sunset to 1.
  std::vector<Stuff> shots{};      ///< In the order in which they are slung.
  Vec2 sling{};                    ///< Where they start.
  Bounds bounds{};                 ///< The map's.
  Bounds castle{};                 ///< Around all the bodies, and as high as their ropes.
  std::vector<Polygon> scenery{};  ///< Only for show.
  World world;                     ///< Before its first step. A body's `kind` is its `Stuff`.
};

/// Reads a map. An error names the file, the object at fault and the cause.
Result<Level> read_level(std::string_view path, const tiled::ReadFile& read);

/// The maps in levels/, which are compiled in.
std::span<const Level> shipped_levels();

}  // namespace cairn::games::catapult

// Obstacles: shapes that push circles and are never pushed back.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <variant>

#include "cairn/circle.hpp"
#include "cairn/math.hpp"

namespace cairn {

/// Names one obstacle of one world for as long as that obstacle lives. The default names none.
struct ObstacleId {
  std::uint32_t index = 0;       ///< Small and reused: fit for indexing a table of your own.
  std::uint32_t generation = 0;  ///< Tells apart the obstacles that have had this index.

  friend constexpr auto operator<=>(ObstacleId, ObstacleId) = default;
};

/// A solid rectangle, upright until its obstacle turns.
struct Box {
  Vec2 min{};
  Vec2 max{};
};

/// Every point within `radius` of a line segment: a capsule, or with no radius a hairline.
struct Segment {
  Vec2 from{};
  Vec2 to{};
  float radius = 0;
};

/// A solid round shape, such as a peg.
struct Disc {
  Vec2 center{};
  float radius = 1;
};

/// An obstacle's outline, in world coordinates. Later releases may add alternatives.
using Shape = std::variant<Box, Segment, Disc>;

/// What a new obstacle is like. With no velocity and no spin it is fixed.
struct ObstacleOptions {
  Shape shape{};
  Vec2 velocity{};
  float spin = 0;                      ///< Radians a second, about the shape's centre.
  std::optional<Material> material{};  ///< The world's material if not given.
};

/// A copy of one obstacle's state.
struct Obstacle {
  ObstacleId id{};
  Shape shape{};    ///< As it was added.
  Vec2 position{};  ///< Where the shape's centre is now.
  float angle = 0;  ///< How far the shape has turned about that centre, from -π to π.
  Vec2 velocity{};
  float spin = 0;
  Material material{};
};

}  // namespace cairn

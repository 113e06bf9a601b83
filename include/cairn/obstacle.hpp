// Obstacles: shapes that push circles and bodies, and are never pushed back.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "cairn/circle.hpp"
#include "cairn/field.hpp"
#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "cairn/shape.hpp"

namespace cairn {

/// Names one obstacle of one world for as long as that obstacle lives. The default names none.
struct ObstacleId {
  std::uint32_t index = 0;       ///< Small and reused: fit for indexing a table of your own.
  std::uint32_t generation = 0;  ///< Tells apart the obstacles that have had this index.

  /// Orders by index, and then by generation.
  friend constexpr auto operator<=>(ObstacleId, ObstacleId) = default;
};

/// What a new obstacle is like. With no velocity and no spin it is fixed.
struct ObstacleOptions {
  Shape shape{};                       ///< Where it is to begin with, in world coordinates.
  Vec2 velocity{};                     ///< Of the pivot.
  float spin = 0;                      ///< Radians a second, about the pivot.
  std::optional<Material> material{};  ///< The world's material if not given.
  /// The point that it turns about, and that its position names. The shape's centre if not given.
  std::optional<Vec2> pivot{};
  /// Makes it solid only to circles that come from this direction, which turns with it: {0, 1} for
  /// a platform. A circle that is passing through it is left alone until it is wholly clear.
  std::optional<Vec2> one_way{};
  bool sensor = false;  ///< If so, it stops nothing, and `Events` tells what enters and leaves it.
  Filter filter{};      ///< Which circles it meets.
  std::uint64_t user = 0;          ///< Yours to define.
  std::optional<Vec2> position{};  ///< Takes the pivot there, and the shape with it.
  float angle = 0;                 ///< Turns the shape about the pivot.
  /// Runs its surface round it, as a conveyor's belt. At more than 0, the side that faces +y goes
  /// towards +x.
  float surface_speed = 0;
  /// The least speed at which whatever touches it leaves, as from a bumper or a spring.
  float kick = 0;
  std::optional<Field> field{};  ///< Makes it a sensor that acts on what is in it.

  friend bool operator==(const ObstacleOptions&, const ObstacleOptions&) = default;
};

/// A copy of one obstacle's state.
struct Obstacle {
  ObstacleId id{};      ///< Its handle.
  Shape shape{};        ///< As it was added. A point p of it is now at `where(obstacle, p)`.
  Vec2 position{};      ///< Where the pivot is now.
  float angle = 0;      ///< How far the shape has turned about the pivot, from -π to π.
  Vec2 velocity{};      ///< After `World::move_to`, this and the spin are those of its way there.
  float spin = 0;       ///< Radians a second, about the pivot.
  Material material{};  ///< Its own, or else the world's.
  Vec2 pivot{};         ///< Where the pivot was when it was added.
  std::optional<Vec2> one_way{};  ///< As it was added.
  bool sensor = false;            ///< As in `ObstacleOptions`.
  Filter filter{};                ///< As in `ObstacleOptions`.
  std::uint64_t user = 0;         ///< As in `ObstacleOptions`.
  float surface_speed = 0;        ///< As in `ObstacleOptions`.
  float kick = 0;                 ///< As in `ObstacleOptions`.
  std::optional<Field> field{};   ///< As in `ObstacleOptions`.
};

/// What would add an obstacle as it is now. `World::change` takes the same.
ObstacleOptions options_of(Obstacle obstacle);

/// Where a point of an obstacle's shape is now.
inline Vec2 where(const Obstacle& obstacle, Vec2 point_as_added) {
  const Vec2 arm = point_as_added - obstacle.pivot;
  return obstacle.position + arm * cosine(obstacle.angle) +
         perpendicular(arm) * sine(obstacle.angle);
}

}  // namespace cairn

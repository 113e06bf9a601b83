// One obstacle, as a rigid body that follows orders.
#pragma once

#include <cstdint>

#include "cairn/obstacle.hpp"
#include "contents/pieces.hpp"

namespace cairn {

struct Pose {
  Precise2 position;  ///< Of the pivot.
  double angle = 0;
};

/// How far an obstacle has got with a `move_to`.
enum class Errand : std::uint8_t { none, under_way, arrived };

struct ObstacleRecord {
  // What most contacts read comes first.
  Vec2 velocity{};
  float spin = 0;
  bool is_one_way = false;
  bool sensor = false;
  Errand errand = Errand::none;
  Material material{};
  Filter filter{};
  /// How much farther it may move before it can reach a circle that was not found near it.
  double leash = 0;
  Pose pose{};

  Pose target{};
  double reach = 0;                      ///< The most that turning by a radian moves its outline.
  std::uint32_t first_piece = no_index;  ///< A `Surface`.
  Vec2 one_way{};                        ///< As it was added.
  Vec2 pivot{};                          ///< Likewise.
  bool has_own_pivot = false;            ///< If not, `pivot` is the shape's centre, rounded.
  std::uint64_t user = 0;
  Shape shape{};

  [[nodiscard]] bool driven() const { return velocity != Vec2{} || spin != 0; }
  /// The fastest that turning moves its outline.
  [[nodiscard]] double swing_speed() const { return std::abs(spin) * reach; }
  /// The fastest that any part of its outline moves.
  [[nodiscard]] double top_speed() const { return length(precise(velocity)) + swing_speed(); }
  [[nodiscard]] Pose pose_after(double seconds) const {
    return {pose.position + precise(velocity) * seconds, pose.angle + spin * seconds};
  }
};

}  // namespace cairn

// Where things are. These units are the same on every screen: only the view varies.
#pragma once

#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"

namespace cairn::games::breakout {

inline constexpr float hz = 60;

inline constexpr int columns = 13;
/// Any more would leave no time to meet a ball that comes off the lowest.
inline constexpr int max_rows = 20;
inline constexpr Vec2 brick_size{14, 7};
inline constexpr Bounds field{{0, 0}, {brick_size.x * columns, 240}};

inline constexpr float ball_radius = 2.4F;
inline constexpr float pickup_radius = 5;

/// The place of a brick. Rows count down from the top of the field.
constexpr Box cell(int column, int row) {
  const Vec2 min{brick_size.x * static_cast<float>(column),
                 field.max.y - brick_size.y * static_cast<float>(row + 1)};
  return {min, min + brick_size};
}

constexpr Vec2 center(const Box& box) { return (box.min + box.max) / 2; }

/// Balls meet bricks and the paddle, but not each other. Pickups meet only the paddle's sensor.
namespace layer {
inline constexpr Layers balls = 1U << 0U;
inline constexpr Layers pickups = 1U << 1U;
inline constexpr Layers bricks = 1U << 2U;
inline constexpr Layers paddle = 1U << 3U;
}  // namespace layer

}  // namespace cairn::games::breakout

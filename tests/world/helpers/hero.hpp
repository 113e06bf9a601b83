// A character in a world of its own, for the mover's tests.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {

/// Of radius 1, under a gravity of 40, at 60 steps a second.
struct Hero {
  Hero(Vec2 place, const std::vector<ObstacleOptions>& scenery,
       const std::vector<CircleOptions>& balls = {})
      : world(make_world({.gravity = {0, -40}}, balls, scenery)),
        mover(add_mover(world, {.position = place}).value()) {}

  void go(const Steering& steering, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      steer(world, mover, steering).value();
      world.step();
    }
  }

  /// Likewise, and returns the greatest height that the centre has had after a step.
  float peak(const Steering& steering, int steps) {
    float highest = position().y;
    for (int step = 0; step < steps; ++step) {
      go(steering);
      highest = std::max(highest, position().y);
    }
    return highest;
  }

  [[nodiscard]] Vec2 position() const { return state(world, mover.circle).position; }
  [[nodiscard]] Vec2 velocity() const { return state(world, mover.circle).velocity; }
  [[nodiscard]] bool grounded() const { return ground(world, mover).value().has_value(); }
  /// Whether any obstacle is within this gap.
  [[nodiscard]] bool is_within(float gap) const {
    return !world.find(Disc{position(), 1 + gap}, {.circles = false}).value().empty();
  }

  World world;
  Mover mover;
};

/// With its top at zero.
inline const ObstacleOptions slab{.shape = Box{{-500, -1}, {500, 0}}};

/// A slope that rises to the right through the origin.
inline ObstacleOptions slope(float angle, Material material = {}) {
  const Vec2 top = Vec2{cosine(angle), sine(angle)} * 100;
  return {.shape = Polygon{{-top, {top.x, -top.y}, top}}, .material = material};
}

/// Boxes of width 2 from x = -60 to 60.
inline std::vector<ObstacleOptions> tiles(float top, std::optional<Vec2> one_way = {}) {
  std::vector<ObstacleOptions> row;
  for (int tile = -30; tile < 30; ++tile) {
    const auto left = static_cast<float>(2 * tile);
    row.push_back({.shape = Box{{left, top - 0.5F}, {left + 2, top}}, .one_way = one_way});
  }
  return row;
}

}  // namespace cairn::test

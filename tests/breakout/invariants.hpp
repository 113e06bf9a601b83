// What must hold of every ball after every step.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "breakout/court.hpp"
#include "breakout/heading.hpp"

namespace cairn::games::breakout {

inline testing::AssertionResult is_in_order(const Circle& ball, const Court& court) {
  const auto [x, y] = ball.position;
  const auto failure = [&ball] {
    return testing::AssertionFailure()
           << "the ball at " << ball.position.x << ", " << ball.position.y << " with velocity "
           << ball.velocity.x << ", " << ball.velocity.y << " ";
  };
  constexpr float rounding = 1e-4F;
  const Vec2 heading = ball.velocity / court.speed();
  if (!(std::abs(length(heading) - 1) < rounding)) return failure() << "has the wrong speed";
  if (std::abs(heading.y) < least_climb - rounding) return failure() << "goes too flat";
  if (std::abs(heading.x) < least_drift - rounding) return failure() << "goes too upright";
  if (std::min({x, field.max.x - x, field.max.y - y}) < ball_radius - rounding) {
    return failure() << "is past a wall";
  }
  for (const Brick& brick : court.bricks()) {
    const Vec2 min = brick.box.min;
    const Vec2 max = brick.box.max;
    if (y + ball_radius < min.y) continue;
    const Vec2 nearest{std::clamp(x, min.x, max.x), std::clamp(y, min.y, max.y)};
    if (length(ball.position - nearest) < 0.99F * ball_radius) return failure() << "is in a brick";
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult balls_are_in_order(const Court& court) {
  for (const Circle& ball : court.balls()) {
    if (auto result = is_in_order(ball, court); !result) return result;
  }
  return testing::AssertionSuccess();
}

}  // namespace cairn::games::breakout

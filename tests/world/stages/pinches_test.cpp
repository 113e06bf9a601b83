// Circles that a driven obstacle squeezes against a wall keep a sane speed.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/constants.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

/// Closes a piston from x = 20 to `stop` at this speed, and returns the highest speed that is seen.
float squeeze(World& world, Shape shape, float speed, float stop) {
  const ObstacleId piston = world.add_obstacle({.shape = std::move(shape)}).value();
  const Vec2 start = world.obstacle(piston).value().position;
  const auto steps = static_cast<int>((stop - 20) / speed * 60);
  float fastest = 0;
  for (int step = 1; step < steps + 120; ++step) {
    world
        .move_to(piston,
                 start + Vec2{std::min(speed * static_cast<float>(step) / 60, stop - 20), 0})
        .value();
    world.step();
    fastest = std::max(fastest, top_speed(world));
    EXPECT_LE(wall_crossing(world), wall_rounding);
  }
  return fastest;
}

TEST(Squeeze, BallStaysInsideWithAFewTimesThePistonsSpeed) {
  const Shape block = Box{{-200, -10}, {20, 210}};
  const Shape hairline = Segment{{20, -10}, {20, 210}};
  const Shape wedge = Polygon{{{-200, -10}, {20, -10}, {17, 210}, {-200, 210}}};
  for (const Shape& shape : {block, hairline, wedge}) {
    for (const Material material : {Material{}, slippery, elastic}) {
      for (const float speed : {50.0F, 600.0F}) {
        World world =
            make_world(room(100, 200, 0, material), {{.position = {80, 50}, .radius = 4}});
        const float fastest = squeeze(world, shape, speed, 100);
        EXPECT_GT(fastest, 0.9F * speed) << "the piston went through it";
        EXPECT_LE(fastest, 4.01F * speed);
      }
    }
  }
}

TEST(Squeeze, ElasticBallGainsTwiceThePistonsSpeedAtEachHitHoweverSoonItReturns) {
  World world = make_world(room(100, 200, 0, elastic),
                           {{.position = {80, 50}, .radius = 4, .velocity = {900, 0}}},
                           {{.shape = Box{{-200, -10}, {20, 210}}, .velocity = {50, 0}}});
  float hits = 0;
  for (int step = 0; step < 45; ++step) {
    world.step();
    for (const Impact& impact : world.events().impacts) {
      hits += std::holds_alternative<ObstacleId>(impact.other) ? 1.0F : 0.0F;
    }
    ASSERT_NEAR(top_speed(world), 900 + 100 * hits, 0.1F);
  }
  EXPECT_GE(hits, 6);
}

TEST(Squeeze, ElasticBallInAGapThatClosesStopsGainingOnceItReturnsWithinAStep) {
  World world = make_world(room(100, 200, 0, elastic),
                           {{.position = {80, 50}, .radius = 4, .velocity = {300, 0}}});
  // Speed × free way stays near 350 × 72. The last hits that count come a step apart, at one way
  // in 1/120 s, and add 100 each.
  EXPECT_LE(squeeze(world, Box{{-200, -10}, {20, 210}}, 50, 100), 2 * std::sqrt(350 * 72 * 120.0F));
}

TEST(Squeeze, CrowdIsPushedUpAndNotShotOut) {
  std::vector<CircleOptions> crowd;
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 7; ++column) {
      crowd.push_back(
          {.position = {40 + 8.5F * static_cast<float>(column) + 0.1F * static_cast<float>(row % 3),
                        4 + 8.5F * static_cast<float>(row)},
           .radius = 4});
    }
  }
  World world = make_world(room(100, 400, gravity), crowd);
  EXPECT_LT(squeeze(world, Box{{-200, -10}, {20, 410}}, 50, 70), 6 * 50);
  for (const Vec2 position : world.positions()) EXPECT_GT(position.x, 73.5F);
}

}  // namespace
}  // namespace cairn::test

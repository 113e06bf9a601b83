// One circle falling, turning, skidding and rolling.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "cairn/cairn.hpp"
#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

/// A floor that slopes down to the right. Tilting gravity keeps the measurements along one axis.
WorldOptions slope(float radians, Material material) {
  WorldOptions options = room(40, 9, 0, material);
  options.gravity = {10 * std::sin(radians), -10 * std::cos(radians)};
  return options;
}

CircleOptions on_the_floor(float x, float speed) {
  return {.position = {x, 0.25F}, .radius = 0.25F, .velocity = {speed, 0}};
}

TEST(FirstExample, EndsWithTheBallOnTheFloor) {
  // clang-format off
  auto world = cairn::World::create({.gravity = {0, -250}, .bounds = cairn::Bounds{{0, 0}, {100, 100}}}).value();
  const auto ball = world.add({.position = {50, 80}, .radius = 4}).value();
  while (!world.at_rest()) world.step();
  // clang-format on

  EXPECT_THAT(state(world, ball).position, is_near({50, 4}, 0.02F));
}

TEST(Flight, IsTheSameParabolaForAnyMassAndStepRate) {
  for (const int hz : {10, 60, 1000}) {
    SCOPED_TRACE(hz);
    World world =
        make_world({.gravity = {2, -10}, .hz = static_cast<float>(hz)},
                   {{.radius = 0.1F, .velocity = {3, 4}},
                    {.position = {0, 20}, .radius = 5, .velocity = {3, 4}, .density = 9}});
    run(world, 2 * hz);
    EXPECT_THAT(oldest(world).position, is_near({10, -12}, 0.2F));
    EXPECT_THAT(youngest(world).position, is_near({10, 8}, 0.2F));
    EXPECT_THAT(oldest(world).velocity, is_near({7, -16}, 0.01F));
  }
}

TEST(Flight, HasNoDrag) {
  World world = make_world({}, {{.velocity = {3, -4}, .spin = 5}});
  run(world, 600);
  EXPECT_EQ(oldest(world).velocity, (Vec2{3, -4}));
  EXPECT_FLOAT_EQ(oldest(world).spin, 5);
  EXPECT_THAT(oldest(world).position, is_near({30, -40}, 0.01F));
}

TEST(Flight, KeepsASlowDriftTwoThousandRadiiFromTheOrigin) {
  World world = make_world({}, {{.position = {2000, 0}, .velocity = {0.5F, 0}}});
  run(world, 600);
  EXPECT_THAT(oldest(world).position, is_near({2005, 0}, 0.05F));
}

TEST(Spin, TurnsTheAngleAndKeepsItWithinHalfATurn) {
  for (const float spin : {5.0F, -5.0F, 1000.0F}) {
    World world = make_world({}, {{.angle = 1, .spin = spin}});
    for (int step = 0; step < 60; ++step) {
      world.step();
      ASSERT_LE(std::abs(oldest(world).angle), pi);
    }
    EXPECT_NEAR(oldest(world).angle, std::remainder(1 + spin, 2 * pi), 0.01F);
  }
}

TEST(Friction, IsTheGeometricMeanOfTheTwoSurfaces) {
  CircleOptions ball = on_the_floor(1, 9);
  ball.material = Material{.friction = 0.1F, .rolling_resistance = 0};
  World world = make_world(room(40, 5, 10, {.friction = 0.4F, .rolling_resistance = 0}), {ball});
  run(world, 60);
  EXPECT_NEAR(oldest(world).velocity.x, 9 - 0.2F * 10, 0.04F);
}

TEST(Friction, TurnsASkidIntoARollAtTwoThirdsOfTheSpeed) {
  World world = make_world(room(40, 5, 10, {.rolling_resistance = 0}), {on_the_floor(1, 3)});
  run(world, 180);
  EXPECT_THAT(oldest(world).velocity, is_near({2, 0}, 0.02F));
  EXPECT_NEAR(oldest(world).spin, -2 / 0.25F, 0.08F);
}

TEST(Friction, ActsDuringAnImpact) {
  // The floor's impulse of 15 allows 6 of friction, and 1 is enough to make the ball roll.
  World world = make_world(room(40, 40, 0, {.restitution = 0.5F, .rolling_resistance = 0}),
                           {{.position = {5, 2}, .velocity = {3, -10}}});
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near({2, 5}, 0.05F));
  EXPECT_NEAR(oldest(world).spin, -2, 0.05F);
}

TEST(Rolling, DownASlopeHasTwoThirdsOfTheAccelerationOfSliding) {
  constexpr float tilt = 0.2F;
  World sliding = make_world(slope(tilt, slippery), {on_the_floor(1, 0)});
  World rolling = make_world(slope(tilt, {.rolling_resistance = 0}), {on_the_floor(1, 0)});
  run(sliding, 120);
  run(rolling, 120);
  const float sliding_speed = 2 * 10 * std::sin(tilt);
  EXPECT_NEAR(oldest(sliding).velocity.x, sliding_speed, 0.01F * sliding_speed);
  EXPECT_NEAR(oldest(rolling).velocity.x, sliding_speed * 2 / 3, 0.01F * sliding_speed);
}

TEST(Rolling, StopsWhereTheLargerResistanceSays) {
  CircleOptions ball = on_the_floor(1, 2);
  ball.material = Material{.rolling_resistance = 0.001F};
  World world = make_world(room(40, 5, 10, {.rolling_resistance = 0.05F}), {ball});
  ASSERT_TRUE(run_until_at_rest(world, 900));

  // The roll is speed² / (3 × resistance × gravity) long, and a short skid comes before it.
  const float share = (oldest(world).position.x - 1) / (2 * 2 / (3 * 0.05F * 10));
  EXPECT_GT(share, 0.95F);
  EXPECT_LT(share, 1.2F);
}

TEST(Rolling, ResistanceHoldsABallOnlyOnASlopeGentlerThanItself) {
  World gentle = make_world(slope(0.04F, {.rolling_resistance = 0.05F}), {on_the_floor(1, 0)});
  EXPECT_TRUE(run_until_at_rest(gentle, 120));
  EXPECT_NEAR(oldest(gentle).position.x, 1, 0.005F);

  World steep = make_world(slope(0.06F, {.rolling_resistance = 0.05F}), {on_the_floor(1, 0)});
  EXPECT_FALSE(run_until_at_rest(steep, 300));
  EXPECT_NEAR(oldest(steep).velocity.x, 5 * (2.0F / 3) * 10 * (0.06F - 0.05F), 0.02F);
}

}  // namespace
}  // namespace cairn::test

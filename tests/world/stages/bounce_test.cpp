// Impacts follow the textbook at any speed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Four circles of radius 0.25 that touch, after one that reaches the first in about half a second.
std::vector<CircleOptions> cradle(Vec2 first, float speed) {
  std::vector<CircleOptions> circles{
      {.position = first - Vec2{0.5F + speed / 2.1F, 0}, .radius = 0.25F, .velocity = {speed, 0}}};
  for (const float offset : {0.0F, 0.5F, 1.0F, 1.5F}) {
    circles.push_back({.position = first + Vec2{offset, 0}, .radius = 0.25F});
  }
  return circles;
}

void expect_only_the_last_moves(const World& world, float speed) {
  for (const Circle& circle : world.circles()) {
    const float expected = circle.id == youngest(world).id ? speed : 0;
    EXPECT_THAT(circle.velocity, is_near({expected, 0}, 0.01F * speed)) << circle.id;
  }
}

/// The highest that a ball dropped from a height of 2 gets between two steps, as a share of that.
float apex(float restitution, int from_step, int to_step) {
  const Material material{.restitution = restitution, .friction = 0, .rolling_resistance = 0};
  World world = make_world(room(4, 50, 10, material), {{.position = {2, 2.25F}, .radius = 0.25F}});
  run(world, from_step);
  float highest = 0;
  for (int step = from_step; step < to_step; ++step) {
    world.step();
    highest = std::max(highest, oldest(world).position.y - 0.25F);
  }
  return highest / 2;
}

TEST(Ramp, SetsTheReboundOffWallsObstaclesAndCirclesAlike) {
  WorldOptions options = room(100, 100, 0);
  options.impact_velocity = 15;
  options.sleep = false;
  for (const float speed : {3.0F, 9.0F, 14.9F, 15.1F, 20.0F, 70.0F}) {
    SCOPED_TRACE(speed);
    World world = make_world(options,
                             {{.position = {1.5F, 50}, .velocity = {-speed, 0}},
                              {.position = {11.5F, 80}, .velocity = {-speed, 0}},
                              {.position = {47.5F, 20}, .radius = 2, .velocity = {speed / 2, 0}},
                              {.position = {52.5F, 20}, .radius = 2, .velocity = {-speed / 2, 0}}},
                             {{.shape = Box{{5, 70}, {10, 90}}}});
    run(world, 60);
    const std::vector<Circle> after = world.circles();
    const float expected = 0.1F * speed * std::min(1.0F, speed / 15);
    EXPECT_NEAR(after[0].velocity.x, expected, 0.01F * expected);
    EXPECT_NEAR(after[1].velocity.x, expected, 0.01F * expected);
    EXPECT_NEAR(after[3].velocity.x - after[2].velocity.x, expected, 0.01F * expected);
  }
}

/// How fast a ball comes back off an upright post that it meets at 9 while it falls.
float rebound_while_falling(World& world) {
  const Material material{.restitution = 0.5F, .friction = 0};
  world.add_obstacle({.shape = Box{{50, -900}, {60, 900}}, .material = material}).value();
  world.add({.position = {47, 0}, .radius = 2, .velocity = {9, 0}}).value();
  run(world, 30);
  return -oldest(world).velocity.x;
}

TEST(Ramp, TakesItsDefaultReferenceFromThePresentGravity) {
  constexpr float expected = 0.5F * 9 * (9 / (0.06F * 250));
  World created = make_world({.gravity = {0, -250}});
  EXPECT_NEAR(rebound_while_falling(created), expected, 0.01F * expected);

  World changed = make_world({});
  changed.set_gravity({0, 250}).value();
  EXPECT_NEAR(rebound_while_falling(changed), expected, 0.01F * expected);
}

TEST(Ramp, IsOffWithAReferenceOfZero) {
  World world = make_world({.gravity = {0, -250}, .impact_velocity = 0});
  EXPECT_NEAR(rebound_while_falling(world), 4.5F, 0.045F);
}

TEST(Bounce, TakesTheLargerRestitutionUnlessASurfaceAbsorbs) {
  for (const bool absorbs : {false, true}) {
    const Material dull{.restitution = 0.2F, .absorbs = absorbs};
    World world = make_world({}, {{.velocity = {10, 0}, .material = Material{.restitution = 0.8F}},
                                  {.position = {3, 0}, .material = dull}});
    run(world, 30);
    const float expected = absorbs ? 2 : 8;
    EXPECT_NEAR(youngest(world).velocity.x - oldest(world).velocity.x, expected, 0.01F * expected);
  }
}

TEST(Bounce, SharesSpeedByMassFromBothRadiusAndDensity) {
  World world = make_world(
      {.material = elastic},
      {{.radius = 0.25F, .velocity = {4, 0}}, {.position = {2, 0}, .radius = 0.5F, .density = 3}});
  run(world, 60);
  constexpr float mass_ratio = 12;
  EXPECT_THAT(oldest(world).velocity, is_near({4 * (1 - mass_ratio) / (1 + mass_ratio), 0}, 0.02F));
  EXPECT_THAT(youngest(world).velocity, is_near({4 * 2 / (1 + mass_ratio), 0}, 0.02F));
}

TEST(Bounce, KeepsAnElasticBallsHeightForTwoMinutes) {
  EXPECT_NEAR(apex(1, 7100, 7200), 1, 0.005F);
}

TEST(Bounce, ReturnsToTheSquareOfTheRestitution) { EXPECT_NEAR(apex(0.8F, 45, 120), 0.64F, 0.01F); }

TEST(Bounce, HappensOnTheGentlestGlanceWhenThereIsNoGravity) {
  World world = make_world(room(4, 50, 0, elastic),
                           {{.position = {3.7F, 1}, .radius = 0.25F, .velocity = {0.04F, 5}}});
  run(world, 240);
  EXPECT_THAT(oldest(world).velocity, is_near({-0.04F, 5}, 0.0004F));
}

TEST(Bounce, SendsAHalfBallHitOffAtThirtyDegreesAtAnySpeedAndPlace) {
  for (const Vec2 origin : {Vec2{}, Vec2{350, -350}}) {
    for (const float speed : {2.0F, 10.0F, 40.0F, 150.0F}) {
      World world =
          make_world({.material = elastic},
                     {{.position = origin - Vec2{1.3F, 0}, .radius = 0.25F, .velocity = {speed, 0}},
                      {.position = origin + Vec2{0, 0.25F}, .radius = 0.25F}});
      run(world, 60);
      const Vec2 away = youngest(world).velocity;
      const float degrees = std::atan2(away.y, away.x) * 180 / std::numbers::pi_v<float>;
      EXPECT_NEAR(degrees, 30, 0.5F) << "at speed " << speed << " near " << origin;
    }
  }
}

TEST(Bounce, KeepsTheEnergyOfAGasForAMinute) {
  const bench::Workload gas = bench::gas(400);
  World world = make_world(gas.world, gas.circles);
  const float before = kinetic_energy(world);
  run(world, 3600);
  EXPECT_NEAR(kinetic_energy(world) / before, 1, 0.005F);
}

TEST(Cradle, PassesAHitAlongATouchingRow) {
  for (const Vec2 first : {Vec2{10, 2}, Vec2{490, 2}}) {
    for (const float speed : {0.05F, 2.0F, 20.0F, 200.0F}) {
      SCOPED_TRACE(testing::Message() << "at speed " << speed << " near " << first);
      World world = make_world({.material = elastic}, cradle(first, speed));
      run(world, 60);
      expect_only_the_last_moves(world, speed);
    }
  }
}

TEST(Cradle, PassesAHitAlongARowThatLiesOnAFloor) {
  for (const float speed : {2.0F, 20.0F}) {
    SCOPED_TRACE(speed);
    World world = make_world(room(60, 5, 10, elastic), cradle({20, 0.25F}, speed));
    run(world, 60);
    expect_only_the_last_moves(world, speed);
  }
}

}  // namespace
}  // namespace cairn::test

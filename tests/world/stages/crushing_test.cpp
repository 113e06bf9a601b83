// Where there is no room, a fixed surface is never crossed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numbers>
#include <vector>

#include "support/constants.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Forty fruit asleep in a closed jar of hairlines, from x = 0 to 60.
World hairline_jar(bench::Random& random) {
  World world = make_world(
      {.gravity = {0, -gravity}}, {},
      {{.shape = Chain{.points = {{0, 900}, {0, 0}, {60, 0}, {60, 900}}, .loop = true}}});
  for (int i = 0; i < 40; ++i) {
    world
        .add({.position = {random.uniform(9, 51), 9 + 9 * static_cast<float>(i)},
              .radius = random.uniform(1.5F, 8)})
        .value();
  }
  EXPECT_TRUE(run_until_at_rest(world, 1200));
  return world;
}

void expect_all_stay_in_the_jar(World& world) {
  for (int step = 0; step < 120; ++step) {
    world.step();
    for (const Vec2 place : world.positions()) {
      ASSERT_TRUE(place.x > 0 && place.x < 60 && place.y > 0) << "at step " << step;
    }
  }
}

TEST(Crushing, GrowthPushesNothingThroughAHairline) {
  bench::Random random(1);
  for (int trial = 0; trial < 10; ++trial) {
    World world = hairline_jar(random);
    world.set_radius(world.circles()[random.below(10)].id, random.uniform(12, 29)).value();
    expect_all_stay_in_the_jar(world);
  }
}

TEST(Crushing, PressPushesNothingThroughAHairline) {
  bench::Random random(1);
  for (const float speed : {150.0F, 600.0F, 20'000.0F}) {
    World world = hairline_jar(random);
    world.add_obstacle({.shape = Box{{-10, 200}, {70, 230}}, .velocity = {0, -speed}}).value();
    expect_all_stay_in_the_jar(world);
  }
}

TEST(Crushing, PointerThatLeapsIntoAJarThrowsNothingThroughIt) {
  bench::Random random(1);
  for (int trial = 0; trial < 5; ++trial) {
    World world = hairline_jar(random);
    const ObstacleId pointer = world.add_obstacle({.shape = Disc{{30, 300}, 12}}).value();
    world.move_to(pointer, {random.uniform(10, 50), 15}).value();
    expect_all_stay_in_the_jar(world);
  }
}

TEST(Crushing, OneWayLiftPassesARiderThatACeilingStops) {
  World world =
      make_world({.gravity = {0, -gravity}}, {{.position = {0, 4}, .radius = 4}},
                 {{.shape = Segment{{-50, 30}, {50, 30}}},
                  {.shape = Box{{-10, -3}, {10, 0}}, .velocity = {0, 40}, .one_way = Vec2{0, 1}}});
  for (int step = 0; step < 90; ++step) {
    world.step();
    ASSERT_LT(oldest(world).position.y, 26.4F);
  }
  EXPECT_LT(oldest(world).position.y, 0);
}

TEST(Crushing, CirclePutInsideAFloorOfTilesComesOutOnTop) {
  std::vector<ObstacleOptions> tiles;
  for (int column = -8; column < 8; ++column) {
    for (int row = 0; row < 6; ++row) {
      const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(-row)} * 16;
      tiles.push_back({.shape = Box{corner - Vec2{0, 16}, corner + Vec2{16, 0}}});
    }
  }
  for (const Vec2 start : {Vec2{0, -16}, Vec2{1, -9}, Vec2{8, -15}, Vec2{15, -30}}) {
    World world = make_world({.gravity = {0, -gravity}}, {{.position = start, .radius = 5}}, tiles);
    ASSERT_TRUE(run_until_at_rest(world, 300));
    EXPECT_NEAR(oldest(world).position.y, 5, 0.1F);
  }
}

TEST(Crushing, WallDoesNotPutAGrownCircleThroughARamp) {
  World world = make_world(room(60, 100, 100), {{.position = {1, 32}, .radius = 1}},
                           {{.shape = Segment{{0, 30}, {20, 50}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  world.set_radius(oldest(world).id, 6).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, 36 + 6 * std::numbers::sqrt2_v<float>, 0.1F);
}

}  // namespace
}  // namespace cairn::test

// Obstacles that are solid from one side.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr float radius = 4;
constexpr float top = 50;
constexpr float resting = top + radius;

ObstacleOptions one_way(Shape shape) { return {.shape = std::move(shape), .one_way = Vec2{0, 1}}; }

/// Each is a platform whose top runs from x = 20 to x = 80.
std::vector<std::vector<ObstacleOptions>> platforms() {
  std::vector<ObstacleOptions> tiles;
  for (int x = 20; x < 80; x += 6) {
    tiles.push_back(
        one_way(Box{{static_cast<float>(x), top - 3}, {static_cast<float>(x + 6), top}}));
  }
  return {{one_way(Box{{20, top - 12}, {80, top}})},
          {one_way(Segment{{20, top}, {80, top}})},
          {one_way(Polygon{{{20, top}, {50, top - 9}, {80, top}}})},
          {one_way(Chain{{{20, top}, {44, top}, {50, top}, {53, top}, {80, top}}})},
          tiles};
}

CircleOptions jumper(float peak, float sideways = 0) {
  return {.position = {50 - sideways * 0.63F, radius},
          .radius = radius,
          .velocity = {sideways, std::sqrt(2 * gravity * (peak - radius))},
          .lock_rotation = true};
}

/// The highest that the oldest circle gets before all is at rest.
float play_out(World& world) {
  float highest = 0;
  while (!world.at_rest() && world.step_count() < 900) {
    world.step();
    highest = std::max(highest, oldest(world).position.y);
  }
  EXPECT_TRUE(world.at_rest());
  return highest;
}

TEST(OneWay, JumpThatPeaksJustUnderTheTopFallsBackWithNoBoost) {
  for (const auto& platform : platforms()) {
    for (const float shortfall : {0.01F, 0.2F, 2.0F, 5.0F}) {
      for (const float sideways : {0.0F, 25.0F}) {
        World world =
            make_world(room(100, 200, gravity), {jumper(resting - shortfall, sideways)}, platform);
        EXPECT_NEAR(play_out(world), resting - shortfall, 0.01F);
        EXPECT_NEAR(oldest(world).position.y, radius, 0.02F);
      }
    }
  }
}

TEST(OneWay, JumpThatPeaksJustOverTheTopLandsWithNoBoost) {
  for (const auto& platform : platforms()) {
    for (const float surplus : {0.01F, 0.2F, 20.0F}) {
      for (const float sideways : {0.0F, 15.0F}) {
        World world =
            make_world(room(100, 200, gravity), {jumper(resting + surplus, sideways)}, platform);
        EXPECT_NEAR(play_out(world), resting + surplus, 0.015F);
        EXPECT_NEAR(oldest(world).position.y, resting, 0.02F);
      }
    }
  }
}

TEST(OneWay, BulletPassesUpAndIsStoppedOnItsWayDownInTheSameStep) {
  for (const auto& platform : platforms()) {
    World world =
        make_world(room(100, 100, 0, elastic),
                   {{.position = {51, 10}, .radius = radius, .velocity = {0, 9000}}}, platform);
    world.step();
    // 86 up to the ceiling, 42 down to the platform, and the other 22 up again.
    EXPECT_NEAR(oldest(world).position.y, resting + 22, 0.01F);
  }
}

TEST(OneWay, CircleFromTheSidePassesThrough) {
  World world = make_world({}, {{.position = {0, top - 1}, .radius = radius, .velocity = {100, 0}}},
                           platforms()[0]);
  run(world, 60);
  EXPECT_THAT(oldest(world).position, is_near({100, top - 1}, 1e-3F));
}

TEST(OneWay, BearsAHeavyStackThroughSleepAndAHardHit) {
  for (const auto& platform : platforms()) {
    World world = make_world(room(100, 200, gravity),
                             {{.position = {50, resting}, .radius = radius},
                              {.position = {50, resting + 8}, .radius = radius, .density = 100}},
                             platform);
    ASSERT_TRUE(run_until_at_rest(world, 300));
    world.add({.position = {50, 150}, .radius = radius, .velocity = {0, -2000}, .density = 50})
        .value();
    run(world, 30);
    EXPECT_GT(oldest(world).position.y, resting - 0.2F);
  }
}

TEST(OneWay, SleeperDropsThroughOnRequestAndLandsOnTheNext) {
  for (auto platform : platforms()) {
    platform.push_back(one_way(Segment{{0, 20}, {100, 20}}));
    World world =
        make_world(room(100, 200, gravity), {{.position = {50, 60}, .radius = radius}}, platform);
    ASSERT_TRUE(run_until_at_rest(world, 300));
    world.drop_through(oldest(world).id).value();
    ASSERT_TRUE(run_until_at_rest(world, 300));
    EXPECT_THAT(oldest(world).position, is_near({50, 20 + radius}, 0.02F));
  }
}

TEST(OneWay, StopsABallThatHitsItAndAWallAtTheSameMoment) {
  for (const float size : {1.0F, 2.0F, 3.0F}) {
    for (const Vec2 way : {Vec2{-3, 6}, Vec2{-16, 8}, Vec2{-7, 7}, Vec2{-9, 12}}) {
      for (const float rate : {50.0F, 75.0F, 150.0F, 200.0F}) {
        const Vec2 corner{80 - size, 5 + size};
        World world =
            make_world({.bounds = Bounds{{-900, -900}, {80, 900}}, .material = elastic},
                       {{.position = corner + way, .radius = size, .velocity = way * -rate}},
                       {{.shape = Segment{{60, 5}, {90, 5}}, .one_way = Vec2{0, 1}}});
        run(world, 2);
        EXPECT_THAT(oldest(world).velocity, is_near(way * rate, 0.1F)) << "radius " << size;
      }
    }
  }
}

TEST(OneWay, RunnerDropsThroughAcrossSeams) {
  for (const auto& platform : platforms()) {
    World world =
        make_world(room(100, 200, gravity, slippery),
                   {{.position = {25, resting}, .radius = radius, .velocity = {90, 0}}}, platform);
    run(world, 5);
    world.drop_through(oldest(world).id).value();
    run(world, 24);
    EXPECT_THAT(oldest(world).velocity, is_near({90, -gravity * 0.4F}, 0.1F));
  }
}

TEST(OneWay, DropThroughLeavesOtherSurfacesSolid) {
  World world = make_world(room(100, 200, gravity), {{.position = {10, resting}, .radius = radius}},
                           {{.shape = Box{{0, 40}, {20, top}}}, platforms()[1][0]});
  world.drop_through(oldest(world).id).value();
  run(world, 60);
  EXPECT_NEAR(oldest(world).position.y, resting, 0.02F);
}

TEST(OneWay, ChildOfAMergeAndAGrownCircleStayOnTop) {
  World world = make_world(room(100, 200, gravity),
                           {{.position = {30, resting}, .radius = radius, .kind = 5},
                            {.position = {56, resting}, .radius = radius},
                            {.position = {64, resting}, .radius = radius}},
                           platforms()[1]);
  world.set_pair_rule(merge_by_tiers({.radii = {4, 7}}).value()).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  world.set_radius(oldest(world).id, 7).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  ASSERT_EQ(world.circle_count(), 2U);
  for (const Vec2 position : world.positions()) EXPECT_NEAR(position.y, top + 7, 0.1F);
}

TEST(OneWay, ChildOfCirclesThatArePassingThroughFallsOn) {
  World world = make_world(room(100, 200, gravity),
                           {{.position = {46, top + 1}, .radius = radius},
                            {.position = {54, top + 1}, .radius = radius}},
                           platforms()[1]);
  world.set_pair_rule(merge_by_tiers({.radii = {4, 7}}).value()).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_THAT(places(world), testing::ElementsAre(is_near({50, 7}, 0.05F)));
}

TEST(OneWay, CircleThatItsFilterLetSinkInFallsOn) {
  World world = make_world(room(100, 200, gravity), {{.position = {50, resting}, .radius = radius}},
                           platforms()[1]);
  run(world, 5);
  world.set_filter(oldest(world).id, {.mask = 0}).value();
  run(world, 5);
  ASSERT_GT(oldest(world).position.y, top);
  world.set_filter(oldest(world).id, {}).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, radius, 0.02F);
}

TEST(OneWay, OneThatAppearsInsideACircleLetsItPass) {
  World world =
      make_world(room(100, 200, gravity), {{.position = {50, top + 2}, .radius = radius}});
  run(world, 2);
  world.add_obstacle(platforms()[1][0]).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, radius, 0.02F);
}

TEST(OneWay, RisingLiftPicksUpWhatIsAboveAndSinkingOnePassesWhatIsBelow) {
  ObstacleOptions lift = one_way(Segment{{20, top}, {80, top}});
  lift.velocity = {0, -60};
  World world =
      make_world(room(100, 200, gravity), {{.position = {50, radius}, .radius = radius}}, {lift});
  run(world, 60);
  EXPECT_NEAR(oldest(world).position.y, radius, 0.01F);
  world.drive(world.obstacles()[0].id, {0, 60}).value();
  run(world, 60);
  EXPECT_NEAR(oldest(world).position.y, resting, 0.05F);
}

TEST(OneWay, SolidSideTurnsWithTheObstacle) {
  World world = make_world(room(100, 200, gravity), {}, platforms()[1]);
  world.move_to(world.obstacles()[0].id, {50, top}, 3.14F).value();
  world.add({.position = {50, 150}, .radius = radius}).value();
  ASSERT_TRUE(run_until_at_rest(world, 600));
  EXPECT_NEAR(oldest(world).position.y, radius, 0.01F);
}

TEST(OneWay, NeedsADirectionAndSomethingToStop) {
  World world = make_world({});
  EXPECT_EQ(world.add_obstacle({.shape = Disc{}, .one_way = Vec2{}}).error().field, "one_way");
  EXPECT_EQ(
      world.add_obstacle({.shape = Disc{}, .one_way = Vec2{0, 1}, .sensor = true}).error().code,
      ErrorCode::conflict);
}

TEST(OneWay, CatchesACircleThatItReachesFromFarToTheSide) {
  for (const float start : {60.0F, 110.0F, 166.0F, 900.0F}) {
    // The circle is level with the top of the rounded end when that arrives, or just below it.
    World world = make_world({.material = elastic},
                             {{.position = {20, 21.5F}, .radius = 2.4F, .velocity = {72, -96}}});
    const Segment paddle{{start - 14, 16}, {start + 14, 16}, 2.4F};
    world.move_to(world.add_obstacle({.shape = paddle, .one_way = Vec2{0, 1}}).value(), {16, 16})
        .value();
    world.step();
    ASSERT_EQ(world.events().impacts.size(), 1U) << "from " << start;
    EXPECT_GT(oldest(world).velocity.y, 0);
  }
}

}  // namespace
}  // namespace cairn::test

// What enters and leaves a sensor, and in which step.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <numbers>
#include <utility>
#include <vector>

#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "world/stages/diary.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

ObstacleOptions sensor(Shape shape) { return {.shape = std::move(shape), .sensor = true}; }

/// A room whose one circle, of radius 1, sleeps on the floor at x = 50.
World with_a_sleeper(const std::vector<ObstacleOptions>& obstacles = {}) {
  World world = make_world(room(100, 100, 250), {{.position = {50, 1}}}, obstacles);
  run(world, 90);
  EXPECT_TRUE(world.at_rest());
  return world;
}

TEST(Sensor, TellsWhenTheEdgeOfACircleArrivesAndLeavesAndDoesNotSlowIt) {
  World world = make_world({}, {{.velocity = {60, 0}}}, {sensor(Box{{10.5F, -5}, {20.5F, 5}})});
  const Diary diary = watch(world, 30);
  EXPECT_THAT(diary.entered.events, ElementsAre(Visit{world.obstacles()[0].id, oldest(world).id}));
  EXPECT_THAT(diary.entered.steps, ElementsAre(10));  // The centre passes 9.5.
  EXPECT_THAT(diary.left.steps, ElementsAre(22));     // And 21.5.
  EXPECT_EQ(oldest(world).velocity, (Vec2{60, 0}));
}

TEST(Sensor, OfAnyShapeCatchesACircleThatCrossesWithinOneStep) {
  for (const Shape& shape :
       {Shape(Segment{{500, -5}, {500, 5}}), Shape(Disc{{500, 1.9F}, 1}),
        Shape(Box{{500, 0.9F}, {501, 2}}), Shape(Polygon{{{500, 0.9F}, {501, 3}, {499, 3}}})}) {
    World world =
        make_world({}, {{.velocity = {60'000, 0}}, {.position = {0, -9}, .velocity = {60'000, 0}}},
                   {sensor(shape)});
    const Diary diary = watch(world, 3);
    EXPECT_THAT(diary.entered.steps, ElementsAre(1)) << shape.index();
    EXPECT_EQ(diary.left, diary.entered);
  }
}

TEST(Sensor, FollowsABounceWithinTheStepAndNotTheLineBetweenItsEnds) {
  // From (20, 21) by way of (40, 1) to (60, 21).
  World world =
      make_world(room(100, 100, 0, elastic), {{.position = {20, 21}, .velocity = {2400, -2400}}},
                 {sensor(Disc{{40, 21}, 5}), sensor(Disc{{40, 1}, 1})});
  const Diary diary = watch(world, 1);
  EXPECT_THAT(diary.entered.events, ElementsAre(Visit{world.obstacles()[1].id, oldest(world).id}));
  EXPECT_EQ(diary.left, diary.entered);
}

TEST(Sensor, ThatIsDrivenOverASleeperInOneStepSeesItAndLetsItSleep) {
  World world = with_a_sleeper({sensor(Segment{{10, 0}, {10, 4}})});
  world.move_to(world.obstacles()[0].id, {90, 2}).value();
  const Diary diary = watch(world, 5);
  EXPECT_THAT(diary.entered.steps, ElementsAre(91));
  EXPECT_EQ(diary.left, diary.entered);
  EXPECT_TRUE(world.at_rest());
}

TEST(Sensor, MissesACircleThatCrossesItsPathAtAnotherMoment) {
  const auto visits_from = [](float y) {
    ObstacleOptions dart = sensor(Disc{{-50, 0}, 1});
    dart.velocity = {6000, 0};
    World world = make_world({}, {{.position = {0, y}, .velocity = {0, 6000}}}, {dart});
    return watch(world, 2).entered.events.size();
  };
  EXPECT_EQ(visits_from(-50), 1U);
  EXPECT_EQ(visits_from(-20), 0U);
}

TEST(Sensor, ThatSpinsSeesACircleOnceInEachTurnAndNotOneThatItJustMisses) {
  ObstacleOptions beam = sensor(Segment{{0, 0}, {100, 0}});
  beam.pivot = Vec2{};
  beam.spin = 20 * std::numbers::pi_v<float>;  // Ten turns a second.
  World world = make_world(
      {}, {{.position = {0, 90}}, {.position = {0, -101.1F}}, {.position = {-1.3F, 0}}}, {beam});
  const Diary diary = watch(world, 60);
  const auto visits_of = [&](std::size_t circle) {
    return std::ranges::count(diary.entered.events, world.circles()[circle].id, &Visit::circle);
  };
  EXPECT_EQ(visits_of(0), 10);
  EXPECT_EQ(visits_of(1), 0);
  EXPECT_EQ(visits_of(2), 10);
}

TEST(Sensor, ThatIsAChainIsOneThing) {
  Chain track;
  for (int x = 5; x <= 50; ++x) track.points.push_back({static_cast<float>(x) + 0.5F, 0});
  World world = make_world({}, {{.velocity = {60, 0}}}, {sensor(track)});
  const Diary diary = watch(world, 60);
  EXPECT_THAT(diary.entered.steps, ElementsAre(5));
  EXPECT_THAT(diary.left.steps, ElementsAre(52));
}

TEST(Sensor, KeepsAVisitorThatSleepsAndWakesEvenOnItsVeryEdge) {
  for (const float top : {5.0F, 0.0F}) {
    World world = make_world(room(100, 100, 250), {{.position = {50, 9}}},
                             {sensor(Box{{40, -5}, {60, top}})});
    run(world, 120);
    ASSERT_TRUE(world.at_rest());
    world.set_velocity(oldest(world).id, {2, 0}).value();
    EXPECT_EQ(watch(world, 300), Diary{});
    world.set_position(oldest(world).id, {10, 1}).value();
    EXPECT_THAT(watch(world, 1).left.events, SizeIs(1));
  }
}

TEST(Sensor, SeesSleepersWhenItIsAddedOrRefilteredAndLosesThemWhenItIsRemoved) {
  World world = with_a_sleeper();
  const ObstacleId id = world.add_obstacle(sensor(Disc{{50, 2}, 1})).value();
  const Visit visit{id, oldest(world).id};
  EXPECT_THAT(watch(world, 3).entered.events, ElementsAre(visit));
  world.set_filter(id, {.mask = 2}).value();
  EXPECT_THAT(watch(world, 3).left.events, ElementsAre(visit));
  world.set_filter(id, {}).value();
  EXPECT_THAT(watch(world, 3).entered.events, ElementsAre(visit));
  world.remove(id).value();
  EXPECT_THAT(watch(world, 1).left.events, ElementsAre(visit));
  EXPECT_TRUE(world.at_rest());
}

TEST(Sensor, LosesACircleThatIsRemovedAwakeOrAsleep) {
  for (const int steps : {1, 90}) {
    World world =
        make_world(room(100, 100, 250), {{.position = {50, 1}}}, {sensor(Disc{{50, 2}, 1})});
    const Diary before = watch(world, steps);
    world.remove(oldest(world).id).value();
    EXPECT_THAT(before.entered.events, SizeIs(1));
    EXPECT_EQ(watch(world, 1).left.events, before.entered.events);
  }
}

TEST(Sensor, IgnoresACircleOutsideItsMask) {
  World world = make_world({}, {{.filter = {.layers = 2}}},
                           {{.shape = Disc{}, .sensor = true, .filter = {.mask = 1}}});
  EXPECT_THAT(watch(world, 2).entered.events, IsEmpty());
}

TEST(Sensor, LosesMergingCirclesAtOnceAndSeesTheirChildInTheNextStep) {
  World world =
      make_world({}, {{.position = {-1.1F, 0}, .velocity = {5, 0}}, {.position = {1.1F, 0}}},
                 {sensor(Disc{{}, 5})});
  world.set_pair_rule(merge_by_tiers({.radii = {1, 2}}).value()).value();
  const Diary diary = watch(world, 9);  // The gap of 0.2 closes in 2.4 steps.
  EXPECT_THAT(diary.entered.steps, ElementsAre(1, 1, 4));
  EXPECT_THAT(diary.left.steps, ElementsAre(3, 3));
}

}  // namespace
}  // namespace cairn::test

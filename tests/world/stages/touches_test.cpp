// When the contacts of a circle that reports them begin and end.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "support/worlds.hpp"
#include "world/stages/diary.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr Material dead{.restitution = 0, .rolling_resistance = 0};

CircleOptions reporter(Vec2 position, Vec2 velocity = {}) {
  return {.position = position, .velocity = velocity, .report_contacts = true};
}

TEST(Touch, BeginsOnLandingAndLastsThroughSleepUntilTheJump) {
  World world = make_world(room(20, 20, 100, dead), {reporter({5, 6}), {.position = {15, 6}}});
  const Touch floor{oldest(world).id, Side::bottom};
  const Diary landing = watch(world, 120);
  EXPECT_THAT(landing.began.events, ElementsAre(floor));
  EXPECT_THAT(landing.began.steps, ElementsAre(19));  // A fall of 5 takes √0.1 s.
  EXPECT_THAT(landing.ended.events, IsEmpty());
  ASSERT_TRUE(world.at_rest());

  world.set_velocity(floor.circle, {0, 20}).value();
  EXPECT_THAT(watch(world, 1).ended.events, ElementsAre(floor));
}

TEST(Touch, BeginsAndEndsInTheStepOfABounceHoweverLateInIt) {
  for (const float gap : {0.1F, 0.5F, 0.999F}) {
    World world =
        make_world({.material = elastic}, {reporter({0, 0}, {60, 0}), reporter({2 + gap, 0})});
    const CircleId a = oldest(world).id;
    const CircleId b = youngest(world).id;
    const Diary diary = watch(world, 5);
    EXPECT_THAT(diary.began.events, ElementsAre(Touch{a, b}, Touch{b, a}));
    EXPECT_THAT(diary.began.steps, ElementsAre(1, 1));
    EXPECT_EQ(diary.ended, diary.began);
  }
}

TEST(Touch, OfAFastCircleThatStopsDeadBeginsOnce) {
  World world = make_world({.material = dead}, {reporter({0, 0}, {6000, 0}), reporter({90, 0})});
  const Diary diary = watch(world, 30);
  EXPECT_THAT(diary.began.steps, ElementsAre(1, 1));
  EXPECT_THAT(diary.ended.events, IsEmpty());
}

TEST(Touch, DoesNotFlickerWhileACircleRollsAlongAChain) {
  Chain bowl;
  for (int step = -60; step <= 60; ++step) {
    const auto x = static_cast<float>(step);
    bowl.points.push_back({x, x * x / 200});
  }
  World world = make_world({.gravity = {0, -100}, .material = dead}, {reporter({-40, 9.2F})},
                           {{.shape = bowl}});
  const Diary diary = watch(world, 1200);
  EXPECT_THAT(diary.began.events, SizeIs(1));
  EXPECT_THAT(diary.ended.events, IsEmpty());
}

TEST(Touch, BeginsOnceWithEachTileThatACircleRollsOver) {
  std::vector<ObstacleOptions> tiles;
  for (int tile = 0; tile < 10; ++tile) {
    const auto left = static_cast<float>(2 * tile);
    tiles.push_back({.shape = Box{{left, -1}, {left + 2, 0}}});
  }
  CircleOptions ball = reporter({1, 1}, {2, 0});
  ball.spin = -2;
  World world = make_world({.gravity = {0, -100}, .material = dead}, {ball}, tiles);
  const Diary diary = watch(world, 540);
  EXPECT_THAT(diary.began.events, SizeIs(10));
  EXPECT_THAT(diary.ended.events, SizeIs(9));
}

TEST(Touch, DoesNotFlickerOnALift) {
  World world = make_world({.gravity = {0, -100}, .material = dead}, {reporter({0, 1}, {3, -40})},
                           {{.shape = Box{{-5, -1}, {5, 0}}, .velocity = {3, -40}}});
  const Diary diary = watch(world, 600);
  EXPECT_THAT(diary.began.steps, ElementsAre(1));
  EXPECT_THAT(diary.ended.events, IsEmpty());
}

TEST(Touch, WithAOneWayPlatformBeginsOnlyOnTheWayDown) {
  World world =
      make_world({.gravity = {0, -100}, .material = dead}, {reporter({0, -4.9F}, {0, 40})},
                 {{.shape = Box{{-5, -1}, {5, 0}}, .one_way = Vec2{0, 1}}});
  const Diary diary = watch(world, 120);
  EXPECT_THAT(diary.began.steps, ElementsAre(37));  // The top is at step 24, and 2.1 too high.
  EXPECT_THAT(diary.ended.events, IsEmpty());
}

TEST(Touch, NeverBeginsForAPairThatTheRuleLetsPass) {
  World world = make_world({.sleep = false}, {reporter({0, 0}, {0.2F, 0}), reporter({2.1F, 0})});
  world.set_pair_rule([](auto&&...) { return PairOutcome{.action = PairAction::pass}; }).value();
  EXPECT_EQ(watch(world, 1500), Diary{});
}

TEST(Touch, OfASleeperEndsWhenEitherSideIsRemovedOrItStopsReporting) {
  World start =
      make_world({.gravity = {0, -100}}, {reporter({0, 1})}, {{.shape = Box{{-5, -1}, {5, 0}}}});
  const Touch touch{oldest(start).id, start.obstacles()[0].id};
  ASSERT_THAT(watch(start, 120).began.events, ElementsAre(touch));
  ASSERT_TRUE(start.at_rest());
  const auto ended_after = [&](auto change) {
    World world = start;
    world.step();
    change(world).value();
    return watch(world, 1).ended.events;
  };
  EXPECT_THAT(ended_after([&](World& world) { return world.remove(touch.circle); }),
              ElementsAre(touch));
  EXPECT_THAT(ended_after([](World& world) { return world.remove(world.obstacles()[0].id); }),
              ElementsAre(touch));
  EXPECT_THAT(
      ended_after([&](World& world) { return world.set_report_contacts(touch.circle, false); }),
      ElementsAre(touch));
}

TEST(Touch, IsReportedToASleeperThatANeighbourOnlyGrazes) {
  World world = make_world(room(20, 20, 100), {reporter({5, 1})});
  run(world, 90);
  const Touch touch{oldest(world).id, world.add({.position = {7.003F, 1}}).value()};
  EXPECT_THAT(watch(world, 120).began.events, ElementsAre(touch));
  world.set_velocity(youngest(world).id, {5, 0}).value();
  EXPECT_THAT(watch(world, 5).ended.events, ElementsAre(touch));
}

TEST(Touch, WithASleeperOutlastsAHitThatWakesOnlyItsOwnCircle) {
  // They touch, drift a little apart, and fall asleep each by itself.
  World world = make_world({}, {{.drag = 2, .report_contacts = true},
                                {.position = {2.004F, 0}, .velocity = {0.02F, 0}, .drag = 2}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  const Party neighbour = youngest(world).id;
  world.add({.position = {-2.05F, 0}, .velocity = {0.5F, 0}}).value();
  for (int step = 0; step < 10; ++step) {
    world.step();
    for (const Touch& ended : world.events().ended) EXPECT_NE(ended.other, neighbour) << step;
  }
  EXPECT_FALSE(oldest(world).asleep);
}

}  // namespace
}  // namespace cairn::test

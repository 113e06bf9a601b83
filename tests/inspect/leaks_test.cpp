// Circles that leave a world, and how they are drawn.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "cairn/inspect.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::make_world;
using testing::IsEmpty;

void track(World& world, LeakTracker& tracker, int steps) {
  for (int step = 0; step < steps; ++step) {
    world.step();
    tracker.observe(world);
  }
}

/// A floor at the height of 0, with a gap from 40 to 50, and a circle of radius 1 above the gap.
World holed_floor(float gravity = 10) {
  return make_world({.gravity = {0, -gravity}}, {{.position = {45, 19}}, {.position = {20, 1}}},
                    {{.shape = Segment{{0, 0}, {40, 0}}}, {.shape = Segment{{50, 0}, {100, 0}}}});
}

TEST(LeakTracker, RemembersWhereAndWhenACircleGotOut) {
  World world = holed_floor();
  LeakTracker tracker(world);
  track(world, tracker, 115);
  EXPECT_THAT(tracker.leaks(), IsEmpty());
  track(world, tracker, 200);
  ASSERT_EQ(tracker.leaks().size(), 1);
  const Leak leak = tracker.leaks()[0];
  EXPECT_EQ(leak.circle, world.circles()[0].id);
  EXPECT_NEAR(leak.time, std::sqrt(2 * 20 / 10.0), 0.02);
  EXPECT_NEAR(length(leak.position - Vec2{45, -1}), 0, 0.4);
  EXPECT_NEAR(leak.velocity.y, -20, 0.2);
}

TEST(LeakTracker, ForgetsACircleThatIsRemovedBroughtBackOrRewound) {
  const World start = holed_floor();
  const CircleId faller = start.circles()[0].id;
  const auto leaks_after = [&](auto change) {
    World world = start;
    LeakTracker tracker(world);
    track(world, tracker, 150);
    change(world);
    track(world, tracker, 1);
    return tracker.leaks().size();
  };
  EXPECT_EQ(leaks_after([](World&) {}), 1);
  EXPECT_EQ(leaks_after([&](World& world) { world.remove(faller).value(); }), 0);
  EXPECT_EQ(leaks_after([&](World& world) { world.set_position(faller, {9, 90}).value(); }), 0);
  EXPECT_EQ(leaks_after([&](World& world) { world = start; }), 0);
}

TEST(LeakTracker, AnObstacleThatIsAddedOrMovesTakesItsCirclesIn) {
  World world = holed_floor();
  LeakTracker tracker(world);
  world.add_obstacle({.shape = Box{{40, -12}, {50, -10}}, .velocity = {0, -5}}).value();
  for (int step = 0; step < 600; ++step) {
    track(world, tracker, 1);
    ASSERT_THAT(tracker.leaks(), IsEmpty()) << step;
  }
  EXPECT_LT(tracker.framing(world).min.y, -62);
}

TEST(LeakTracker, ACircleThatTheEngineStoppedIsALeakAndIsNotFramed) {
  World world = holed_floor(1e7F);
  world.remove(world.circles()[1].id).value();
  ASSERT_TRUE(test::run_until_at_rest(world, 600));
  EXPECT_EQ(LeakTracker(world).leaks().size(), 1);
  EXPECT_GT(framing(world).min.y, -50);
}

TEST(LeakTracker, APileThatRisesAboveAnOpenTopHasNotLeaked) {
  World world = make_world(
      {.gravity = {0, -10}, .bounds = Bounds{{0, 0}, {2, 3.5F}}, .walls = {.top = Wall::open}},
      {{.position = {1, 1}}, {.position = {1, 3}}, {.position = {1, 5}}});
  LeakTracker tracker(world);
  track(world, tracker, 120);
  ASSERT_TRUE(world.at_rest());
  EXPECT_THAT(tracker.leaks(), IsEmpty());
  EXPECT_GE(tracker.framing(world).max.y, 5.9F);
}

TEST(LeakTracker, WithNoBoundsAPuckLeavesOnlyIfNothingWillStopIt) {
  World world = make_world({},
                           {{.position = {5, 5}, .velocity = {9, 0}, .drag = 1},
                            {.position = {5, 9}, .velocity = {9, 0}}},
                           {{.shape = Segment{{0, 0}, {0, 10}}}});
  const CircleId gliding = world.ids()[1];
  LeakTracker tracker(world);
  track(world, tracker, 30);
  ASSERT_EQ(tracker.leaks().size(), 1);
  EXPECT_EQ(tracker.leaks()[0].circle, gliding);
}

TEST(LeakTracker, AStreamThroughOneGapIsOneMarkThatIsInView) {
  World world = holed_floor();
  for (float y = 22; y < 100; y += 3) world.add({.position = {45, y}}).value();
  LeakTracker tracker(world);
  track(world, tracker, 400);
  ASSERT_EQ(tracker.leaks().size(), 27);

  kit::DrawList list;
  list.begin({{0, 10}, {96, 74}});
  draw(list, world, {.leaks = tracker.leaks()});
  const std::span items = list.frame().items();
  ASSERT_EQ(std::ranges::count(items, alarm_color, &kit::DrawItem::outline), 1);
  const Vec2 ring = std::ranges::find(items, alarm_color, &kit::DrawItem::outline)->position;
  EXPECT_NEAR(ring.x, 45, 0.01);
  EXPECT_THAT(ring.y, testing::AllOf(testing::Gt(10), testing::Lt(14)));
}

}  // namespace
}  // namespace cairn::inspect

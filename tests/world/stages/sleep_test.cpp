// What falls asleep, and what never does.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

TEST(Sleep, ComesAfterHalfASecondOfRestAtAnyStepRate) {
  for (const int hz : {30, 60, 144}) {
    WorldOptions options = room(10, 10, 10);
    options.hz = static_cast<float>(hz);
    World world = make_world(options, {{.position = {5, 1}}});
    EXPECT_FALSE(run_until_at_rest(world, hz / 2 - 1)) << hz << " Hz";
    EXPECT_TRUE(run_until_at_rest(world, hz / 4)) << hz << " Hz";
    EXPECT_TRUE(oldest(world).asleep);
  }
}

TEST(Sleep, CanBeTurnedOff) {
  WorldOptions options = room(10, 10, 10);
  options.sleep = false;
  World world = make_world(options, {{.position = {5, 1}}});
  EXPECT_FALSE(run_until_at_rest(world, 300));
}

TEST(Sleep, TakesAWholeIslandAtOnce) {
  World world = make_world(room(10, 10, 10), {{.position = {5, 1}}, {.position = {5, 3.5F}}});
  while (world.awake_count() == 2 && world.step_count() < 300) world.step();
  EXPECT_EQ(world.awake_count(), 0U);
}

TEST(Sleep, NeverComesInFreeFallHoweverWeakTheGravity) {
  // One falls alone, one brushes a wall, and two touch each other. None of that is support.
  const std::vector<CircleOptions> circles{{.position = {30, 90}, .radius = 5},
                                           {.position = {5, 90}, .radius = 5},
                                           {.position = {60, 90}, .radius = 5},
                                           {.position = {70, 90}, .radius = 5}};
  World world = make_world(room(100, 100, 0.05F), circles);
  run(world, 600);
  for (const Circle& circle : world.circles()) {
    EXPECT_NEAR(90 - circle.position.y, 2.5F, 0.025F) << circle.id;
  }
}

TEST(Sleep, NeverComesAgainstACeiling) {
  World world = make_world(room(100, 100, 0.05F), {{.position = {50, 95}, .radius = 5}});
  run(world, 600);
  EXPECT_NEAR(95 - oldest(world).position.y, 2.5F, 0.025F);
}

TEST(Sleep, NeverStopsASlowDriftOrSpinWithNoGravity) {
  World world = make_world(room(100, 100, 0), {{.position = {2, 2}, .velocity = {0.005F, 0}},
                                               {.position = {50, 50}, .spin = 0.05F}});
  run(world, 600);
  EXPECT_NEAR(oldest(world).position.x - 2, 0.05F, 0.0005F);
  EXPECT_NEAR(youngest(world).angle, 0.5F, 0.005F);
}

TEST(Sleep, NeverCatchesABallAsItTurnsRoundOnAHalfDegreeSlope) {
  constexpr float tilt = std::numbers::pi_v<float> / 360;
  WorldOptions options = room(40, 9, 0, {.rolling_resistance = 0});
  options.gravity = {-10 * std::sin(tilt), -10 * std::cos(tilt)};
  for (const float radius : {0.25F, 1.0F, 2.0F}) {
    World world =
        make_world(options, {{.position = {20, radius}, .radius = radius, .velocity = {0.3F, 0}}});
    EXPECT_FALSE(run_until_at_rest(world, 900)) << "radius " << radius;
    EXPECT_LT(oldest(world).position.x, 19) << "radius " << radius;
  }
}

TEST(Sleep, NeverCatchesABallOnASlopingObstacle) {
  World world = make_world({.gravity = {0, -10}, .material = {.rolling_resistance = 0}},
                           {{.position = {0, 2}, .radius = 2}},
                           {{.shape = Segment{{-50, -0.5F}, {50, 0.5F}}}});
  EXPECT_FALSE(run_until_at_rest(world, 600));
  EXPECT_NEAR(oldest(world).position.x, -(2.0F / 3) * 0.1F * 100 / 2, 0.1F);
}

TEST(Sleep, NeverCatchesABallAsItStartsToRollOffOneThatIsHeld) {
  World world = make_world(
      room(4, 9, 10, {.rolling_resistance = 0}),
      {{.position = {2, 2}, .radius = 2, .density = 100}, {.position = {2.004F, 5}, .radius = 1}});
  run(world, 420);
  EXPECT_GT(world.circles().back().position.x, 2.5F);
}

TEST(Sleep, NorOffOneThatIsStillRisingFromItsDepth) {
  for (const float radius : {2.0F, 5.0F}) {
    World world = make_world(room(200, 100, 10, {.rolling_resistance = 0}),
                             {{.position = {100, radius}, .radius = radius},
                              {.position = {100 + radius / 500, 3 * radius}, .radius = radius}});
    run(world, 900);
    EXPECT_LT(youngest(world).position.y, 2 * radius) << radius;
  }
}

TEST(Sleep, DoesNotWaitForADeepPileToStopRinging) {
  bench::Random random(1);
  World world = make_world(
      room(124, 60, 10),
      bench::scatter(
          {.count = 10'000, .columns = 200, .pitch = 0.62F, .min_radius = 0.2F, .max_radius = 0.3F},
          random));
  std::vector<Circle> then = world.circles();
  for (int still_steps = 0; !world.at_rest(); ++still_steps) {
    ASSERT_LT(still_steps, 120);
    world.step();
    if (const std::vector<Circle> now = world.circles();
        !std::ranges::equal(now, then, [](const Circle& one, const Circle& other) {
          return length(one.position - other.position) < 0.005F * one.radius;
        })) {
      then = now;
      still_steps = 0;
    }
  }
}

}  // namespace
}  // namespace cairn::test

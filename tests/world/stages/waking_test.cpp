// Every way to wake a sleeper, and what leaves it asleep.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/sleeping_pile.hpp"

namespace cairn::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

/// Two islands, asleep under a gravity of 250: a column of a large base and four small circles on a
/// shelf at y = 100, and a bystander on the floor far away.
struct SleepingColumn : testing::Test {
  void SetUp() override {
    for (const float y : {152.0F, 160.0F, 168.0F, 176.0F}) {
      top = world.add({.position = {50, y}, .radius = 4}).value();
    }
    ASSERT_TRUE(run_until_at_rest(world, 240));
    top_height = state(world, top).position.y;
  }

  /// Checks that the column wakes in the next step at the latest, and that the bystander does not.
  void expect_only_the_column_wakes() {
    world.step();
    EXPECT_FALSE(state(world, top).asleep);
    EXPECT_THAT(world.events().woke, Contains(top));
    EXPECT_TRUE(state(world, bystander).asleep);
  }

  /// Checks that the top of the column falls freely from now on: 20 in 0.4 seconds.
  void expect_free_fall() {
    EXPECT_FALSE(world.at_rest());
    run(world, 24);
    EXPECT_NEAR(top_height - state(world, top).position.y, 20, 0.9F);
  }

  World world = make_world(room(400, 400, 250));
  ObstacleId shelf = world.add_obstacle({.shape = Box{{20, 90}, {80, 100}}}).value();
  CircleId bystander = world.add({.position = {350, 4}, .radius = 4}).value();
  CircleId base = world.add({.position = {50, 124}, .radius = 24}).value();
  CircleId top;
  float top_height = 0;
};

TEST_F(SleepingColumn, FallsWhenItsBaseIsRemoved) {
  world.remove(base).value();
  expect_free_fall();
  EXPECT_TRUE(state(world, bystander).asleep);
}

TEST_F(SleepingColumn, FallsWhenItsBaseIsMoved) {
  world.set_position(base, {200, 24}).value();
  expect_free_fall();
}

TEST_F(SleepingColumn, FallsWhenItsBaseShrinks) {
  world.set_radius(base, 2).value();
  expect_free_fall();
}

TEST_F(SleepingColumn, FallsWhenItsBaseIsConsumed) {
  world
      .set_pair_rule([](const Circle& /*first*/, const Circle& second) {
        return PairOutcome{second.kind == 1 ? PairAction::consume : PairAction::bounce};
      })
      .value();
  ASSERT_TRUE(run_until_at_rest(world, 240));
  world.add({.position = {80, 124}, .velocity = {-600, 0}, .kind = 1}).value();
  world.step();
  ASSERT_FALSE(world.contains(base));
  top_height = state(world, top).position.y;
  run(world, 24);
  EXPECT_NEAR(top_height - state(world, top).position.y, 20, 2);
}

TEST_F(SleepingColumn, FallsWhenItsShelfIsRemoved) {
  world.remove(shelf).value();
  expect_free_fall();
  EXPECT_TRUE(state(world, bystander).asleep);
}

TEST_F(SleepingColumn, FallsWhenItsShelfIsDrivenAway) {
  world.drive(shelf, {0, -500}).value();
  expect_free_fall();
}

TEST_F(SleepingColumn, WakesWhenItsShelfStartsToTurn) {
  world.drive(shelf, {}, 0.1F).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenItsBaseIsPushed) {
  world.push(base, {1000, 0}).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenItsBaseIsGivenAVelocity) {
  world.set_velocity(base, {1, 0}).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenItsBaseIsGivenASpin) {
  world.set_spin(base, 1).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenItsBaseIsTurned) {
  world.set_angle(base, 1).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenACircleAppearsInIt) {
  world.add({.position = {72, 124}, .radius = 4}).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenAnObstacleAppearsInIt) {
  world.add_obstacle({.shape = Disc{{74, 124}, 4}}).value();
  expect_only_the_column_wakes();
}

TEST_F(SleepingColumn, WakesWhenADrivenObstacleArrivesAndNotLongBefore) {
  world.add_obstacle({.shape = Disc{{178, 124}, 4}, .velocity = {-100, 0}}).value();
  run(world, 45);
  EXPECT_TRUE(world.at_rest());
  run(world, 20);
  EXPECT_FALSE(state(world, top).asleep);
  EXPECT_LT(state(world, base).position.x, 46);
}

TEST_F(SleepingColumn, WakesInTheStepInWhichItIsHit) {
  world.add({.position = {85, 124}, .radius = 4, .velocity = {-900, 0}}).value();
  expect_only_the_column_wakes();
  EXPECT_LT(state(world, base).velocity.x, -10);
}

TEST_F(SleepingColumn, RisesWhenGravityIsReversed) {
  world.set_gravity({0, 250}).value();
  EXPECT_EQ(world.awake_count(), world.circle_count());
  run(world, 24);
  EXPECT_NEAR(state(world, bystander).position.y, 4 + 20, 0.9F);
}

TEST_F(SleepingColumn, SleepsThroughABallBouncingElsewhere) {
  const Vec2 place = state(world, top).position;
  world.add({.position = {200, 100}, .radius = 4, .material = elastic}).value();
  for (int step = 0; step < 600; ++step) {
    world.step();
    ASSERT_EQ(world.awake_count(), 1U) << "step " << step;
  }
  EXPECT_EQ(state(world, top).position, place);
}

TEST_F(SleepingColumn, SleepsThroughChangesToDistantObstacles) {
  const ObstacleId blade = world.add_obstacle({.shape = Segment{{200, 200}, {240, 200}}}).value();
  world.drive(blade, {1, 0}, 3).value();
  run(world, 60);
  EXPECT_TRUE(world.at_rest());
  world.remove(blade).value();
  world.step();
  EXPECT_THAT(world.events().woke, IsEmpty());
}

TEST(Sleeper, FallsWhenItsFloorIsLoweredOpenedOrRemoved) {
  const std::array<std::pair<std::optional<Bounds>, Wall>, 3> changes{
      {{Bounds{{0, -50}, {10, 10}}, Wall::bounce},
       {Bounds{{0, 0}, {10, 10}}, Wall::open},
       {std::nullopt, Wall::bounce}}};
  for (const auto& [bounds, floor] : changes) {
    World world = make_world(room(10, 10, 10), {{.position = {5, 1}}});
    ASSERT_TRUE(run_until_at_rest(world, 120));
    world.set_bounds(bounds, {.bottom = floor}).value();
    EXPECT_FALSE(world.at_rest());
    run(world, 60);
    EXPECT_NEAR(oldest(world).position.y, 1 - 5, 0.1F);
  }
}

TEST(Sleeper, FallsWhenASlipperyShelfCreepsOutFromUnderIt) {
  World world = make_world(room(20, 10, 10, slippery), {{.position = {5, 5.5F}, .radius = 0.5F}},
                           {{.shape = Box{{4.9F, 4}, {9, 5}}, .velocity = {0.02F, 0}}});
  run(world, 10 * 60);
  EXPECT_LT(oldest(world).position.y, 4);
}

TEST(Sleeper, PassesOnAHitAsItWouldAwake) {
  World world = make_world(room(99, 9, 10, elastic),
                           {{.position = {20, 1}}, {.position = {22, 1}}, {.position = {26, 1}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  const CircleId last = youngest(world).id;
  world.add({.position = {17, 1}, .velocity = {600, 0}}).value();
  world.step();
  EXPECT_THAT(state(world, last).velocity, is_near({600, 0}, 6));
}

TEST(Sleeper, MeetsItsNeighbourUnderANewPairRule) {
  World world = make_world(room(10, 10, 10), {{.position = {5, 1}}, {.position = {5, 3}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.set_pair_rule(merge_by_tiers({.radii = {1, 1.5F}}).value()).value();
  EXPECT_FALSE(world.at_rest());
  world.step();
  EXPECT_EQ(world.circle_count(), 1U);
}

TEST(Sleeper, IsNotWokenByANearbyCircleThatNeverTouchesIt) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    World world = sleeping_pile_around_a_spinner(seed);
    for (int step = 0; step < 10; ++step) {
      world.step();
      ASSERT_EQ(world.awake_count(), 1U) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(Sleeper, InAPileThatABallLandsOnReportsNoStormOfImpacts) {
  bench::Workload scene = bench::jar(150);
  scene.world.sleep = true;
  World world = make_world(scene.world, scene.circles);
  ASSERT_TRUE(run_until_at_rest(world, 1200));
  world.add({.position = {4, 15}, .radius = 0.25F}).value();
  std::size_t most_in_a_step = 0;
  for (int step = 0; step < 120; ++step) {
    world.step();
    most_in_a_step = std::max(most_in_a_step, world.events().impacts.size());
  }
  EXPECT_GT(most_in_a_step, 0U);
  EXPECT_LT(most_in_a_step, scene.circles.size());
}

class RestingPile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(run_until_at_rest(world, 900)); }

  bench::Random random{2};
  World world = make_world(
      room(6.2F, 30, 10),
      scatter({.count = 200, .columns = 10, .pitch = 0.62F, .min_radius = 0.2F, .max_radius = 0.3F},
              random));
};

TEST_F(RestingPile, SleepsThroughCallsThatChangeNothing) {
  const Circle circle = oldest(world);
  world.push(circle.id, {}).value();
  world.set_radius(circle.id, circle.radius).value();
  world.set_position(circle.id, circle.position).value();
  EXPECT_TRUE(world.at_rest());
}

TEST_F(RestingPile, DoesNotCreepWhileItsCeilingIsRaised) {
  const std::vector<Vec2> before = places(world);
  for (int step = 1; step <= 600; ++step) {
    world.set_bounds(Bounds{{0, 0}, {6.2F, 30 + static_cast<float>(step)}}).value();
    world.step();
  }
  const std::vector<Vec2> after = places(world);
  for (std::size_t i = 0; i < before.size(); ++i) ASSERT_LT(length(after[i] - before[i]), 0.002F);
}

}  // namespace
}  // namespace cairn::test

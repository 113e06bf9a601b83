// Once its buffers have grown to fit, a world steps without allocating.
#include <gtest/gtest.h>

#include <cstddef>

#include "cairn/cairn.hpp"
#include "support/allocations.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Enough circles for a second thread to get a share of each stage.
constexpr int crowd = 3000;

std::size_t allocations_in(World& world, int steps) {
  const std::size_t before = allocation_count();
  run(world, steps);
  return allocation_count() - before;
}

class Allocation : public testing::TestWithParam<int> {
 protected:
  static World start(bench::Workload scene) {
    scene.world.threads = GetParam();
    return make_world(scene.world, scene.circles, scene.obstacles);
  }
};

INSTANTIATE_TEST_SUITE_P(Threads, Allocation, testing::Values(1, 2));

TEST_P(Allocation, IsSeenInTheFirstStep) {
  World world = start(bench::jar(150));
  EXPECT_GT(allocations_in(world, 1), 0);
}

TEST_P(Allocation, EndsOnceAPileHasSettled) {
  World world = start(bench::pile(crowd));
  run(world, 400);
  EXPECT_EQ(allocations_in(world, 120), 0);
  EXPECT_EQ(world.awake_count(), crowd);
}

TEST_P(Allocation, EndsOnceAGasHasMixed) {
  World world = start(bench::gas(crowd));
  run(world, 400);
  EXPECT_EQ(allocations_in(world, 120), 0);
  EXPECT_FALSE(world.events().impacts.empty());
}

TEST_P(Allocation, EndsOnceTheMixerHasMadeATurn) {
  World world = start(bench::mixer(crowd));
  run(world, 600);
  EXPECT_EQ(allocations_in(world, 120), 0);
}

TEST_P(Allocation, EndsWhileOneBallBouncesAboveASleepingPile) {
  bench::Workload scene = bench::jar(150);
  scene.world.sleep = true;
  scene.obstacles.push_back({.shape = Box{{1, 12}, {6, 13}}});
  World world = start(scene);
  ASSERT_TRUE(run_until_at_rest(world, 1200));

  world.add({.position = {3, 15}, .radius = 0.25F, .material = elastic}).value();
  run(world, 240);
  EXPECT_EQ(allocations_in(world, 600), 0);
  EXPECT_EQ(world.awake_count(), 1);
}

TEST_P(Allocation, EndsInAWorldWithLinksSensorsAndContactEvents) {
  World world = start({.name = "",
                       .world = room(100, 100, 0, elastic),
                       .circles{},
                       .obstacles = {{.shape = Box{{0, 40}, {100, 50}}, .sensor = true}}});
  world
      .add({.position = {10, 80},
            .radius = 4,
            .velocity = {0, 184},
            .lock_rotation = true,
            .report_contacts = true})
      .value();
  world
      .add_link({.a = world.add({.position = {80, 70}, .radius = 4, .velocity = {0, 100}}).value(),
                 .b = Vec2{60, 70}})
      .value();
  run(world, 1200);
  EXPECT_EQ(allocations_in(world, 600), 0);
  EXPECT_EQ(world.awake_count(), 2);
}

TEST_P(Allocation, EndsWhileACrankWorksAPistonAndAGrabMoves) {
  World world = start({.name = "", .world = room(20, 20, 10), .circles{}});
  const Box bar{{-1.5F, -0.1F}, {1.5F, 0.1F}};
  const BodyId crank = world.add({.position = {5, 5}}).value();
  const BodyId rod = world.add_body({.position = {7.3F, 5}, .shape = bar}).value();
  const BodyId piston = world.add({.position = {8.8F, 5}, .radius = 0.3F}).value();
  world.add_joint({.a = crank, .point = {5, 5}, .motor = Motor{6}}).value();
  world.add_joint({.a = rod, .b = crank, .point = {5.8F, 5}}).value();
  world.add_joint({.a = piston, .b = rod, .point = {8.8F, 5}}).value();
  world.add_joint({.type = JointType::slider, .a = piston, .point = {8.8F, 5}}).value();
  const BodyId held = world.add_body({.position = {14, 14}, .shape = bar}).value();
  const JointId grab =
      world.add_joint({.type = JointType::grab, .a = held, .point = {14, 14}}).value();

  std::size_t before = 0;
  for (int step = 0; step < 600; ++step) {
    if (step == 400) before = allocation_count();
    world.move_to(grab, {14 + sine(static_cast<float>(step) / 10), 14}).value();
    world.step();
  }
  EXPECT_EQ(allocation_count(), before);
  EXPECT_EQ(world.awake_count(), 4);
}

}  // namespace
}  // namespace cairn::test

// Watching a world costs no more for the obstacles that no circle is near.
#include <gtest/gtest.h>

#include <cstddef>

#include "cairn/inspect.hpp"
#include "support/allocations.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

/// The allocations of watching a ball roll over tiles. Each reading of a polygon makes one.
std::size_t cost_of_watching(int tiles) {
  World world = test::make_world({.gravity = {0, -10}}, {{.position = {2, 1}, .velocity = {3, 0}}});
  for (int tile = 0; tile < tiles; ++tile) {
    const auto x = static_cast<float>(tile);
    world.add_obstacle({.shape = Polygon{{{x, 0}, {x, -1}, {x + 1, -1}, {x + 1, 0}}}}).value();
  }
  Recorder recorder;
  recorder.record(world);
  LeakTracker tracker(world);

  std::size_t cost = 0;
  for (int step = 0; step < 60; ++step) {
    world.step();
    const std::size_t before = test::allocation_count();
    recorder.record(world);
    tracker.observe(world);
    EXPECT_GT(tracker.framing(world).max.x, static_cast<float>(tiles));
    EXPECT_LT(worst_overlap(world).value_or(Overlap{}).share, 0.05F);
    cost += test::allocation_count() - before;
  }
  return cost;
}

TEST(Cost, AStepOnALargeMapIsAsCheapToWatchAsOnASmallOne) {
  EXPECT_EQ(cost_of_watching(2000), cost_of_watching(20));
}

}  // namespace
}  // namespace cairn::inspect

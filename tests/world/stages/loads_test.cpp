// Heavy loads, under which the number of substeps has to change without being felt.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Circles of radius 0.5 one above another, the top one denser.
World column(int count, float pitch, float top_density) {
  World world = make_world(room(4, 200, 10));
  for (int i = 0; i < count; ++i) {
    world
        .add({.position = {2, 0.5F + pitch * static_cast<float>(i)},
              .radius = 0.5F,
              .density = i + 1 == count ? top_density : 1})
        .value();
  }
  return world;
}

TEST(HeavyLoad, IsNotThrownBackByTheLightCirclesThatItLandsOn) {
  for (const float density : {30.0F, 230.0F, 1800.0F}) {
    World world = column(3, 2, density);
    const float landing_speed = std::sqrt(2.0F * 10 * 2);
    float rebound = 0;
    for (int step = 0; step < 600; ++step) {
      world.step();
      rebound = std::max(rebound, youngest(world).velocity.y);
    }
    EXPECT_LT(rebound, landing_speed / 3) << "density " << density;
    EXPECT_TRUE(world.at_rest()) << "density " << density;
    EXPECT_LT(deepest_overlap(world), 0.02F) << "density " << density;
  }
}

TEST(HeavyLoad, KeepsItsMomentumWhenALightCircleIsCaughtBetweenItAndAnother) {
  World world = make_world({}, {{.position = {-2.5F, 0}, .velocity = {6, 0}, .density = 5000},
                                {.position = {0, 0}},
                                {.position = {2.2F, 0}, .density = 5000}});
  const float before = momentum(world).x;
  run(world, 60);
  EXPECT_NEAR(momentum(world).x / before, 1, 1e-3F);
  EXPECT_NEAR(oldest(world).velocity.x, 3, 0.35F);
}

TEST(HeavyLoad, KeepsNoFalseVelocityOnAGrainAThousandTimesSmaller) {
  World world = make_world(room(100, 100, 250), {{.position = {50, 0.02F}, .radius = 0.02F},
                                                 {.position = {50, 30}, .radius = 20}});
  run(world, 90);
  EXPECT_NEAR(youngest(world).position.y, 20, 0.05F);
  EXPECT_NEAR(youngest(world).velocity.y, 0, 0.5F);
}

TEST(TallColumn, StopsBouncing) {
  for (const int count : {40, 60, 73}) {
    World world = column(count, 1.05F, 1);
    EXPECT_TRUE(run_until_at_rest(world, 12 * 60)) << count << " circles";
  }
}

TEST(FrictionlessPile, StopsHumming) {
  bench::Random random(3);
  for (int trial = 0; trial < 6; ++trial) {
    const bench::Lattice lattice{
        .count = 300, .columns = 10, .pitch = 0.7F, .min_radius = 0.2F, .max_radius = 0.3F};
    World world = make_world(room(7, 30, 10, slippery), scatter(lattice, random));
    // A circle that is free to slide in a gap may do so for ever.
    while (world.awake_count() > 8 && world.step_count() < 900) world.step();
    EXPECT_LE(world.awake_count(), 8U) << "trial " << trial;
  }
}

TEST(SleepingPile, DoesNotSagWhenItIsWoken) {
  bench::Random random(1);
  const bench::Lattice lattice{
      .count = 400, .columns = 10, .pitch = 0.62F, .min_radius = 0.2F, .max_radius = 0.3F};
  World world = make_world(room(6.2F, 30, 10), scatter(lattice, random));
  ASSERT_TRUE(run_until_at_rest(world, 900));
  run(world, 300);

  const std::vector<Vec2> before = places(world);
  world.set_velocity(oldest(world).id, {}).value();
  float farthest = 0;
  while (!world.at_rest() && world.step_count() < 2000) {
    world.step();
    const std::vector<Vec2> now = places(world);
    for (std::size_t i = 0; i < now.size(); ++i) {
      farthest = std::max(farthest, length(now[i] - before[i]));
    }
  }
  EXPECT_TRUE(world.at_rest());
  EXPECT_LT(farthest, 0.01F * lattice.min_radius);
}

TEST(Wedge, StoresNoEnergyWithWhichToBurst) {
  // The large circle is rammed between the small one and the far wall, where friction locks it.
  World world = make_world(room(69.5F, 900, 250), {{.position = {4, 4}, .radius = 4},
                                                   {.position = {62, 6}, .radius = 6},
                                                   {.position = {32, 800}, .radius = 30}});
  ASSERT_TRUE(run_until_at_rest(world, 900));
  world.set_bounds(Bounds{{-200, 0}, {300, 900}}).value();
  world.step();
  EXPECT_LT(top_speed(world), 50);
}

TEST(HiddenDepth, SparesARestingJarSubstepsAndNeverShows) {
  bench::Workload jar = bench::jar(150);
  jar.world.profile = true;
  World world = make_world(jar.world, jar.circles);
  run(world, 900);
  const auto before = world.profile().substeps;
  world.step();
  EXPECT_LT(world.profile().substeps - before, 8);  // That would hold all depth to the limit.

  world.add({.position = {3.7F, 9}, .radius = 0.6F}).value();
  run(world, 300);
  EXPECT_LE(deepest_overlap(world), 0.016F);
}

TEST(HeavyLoad, APileThatStandsByFrictionDoesNotFeelItsPaceRise) {
  bench::Workload jar = bench::jar(150);
  jar.world.profile = true;
  World world = make_world(jar.world, jar.circles);
  run(world, 900);
  const auto substeps_in_a_step = [&] {
    const auto before = world.profile().substeps;
    world.step();
    return world.profile().substeps - before;
  };
  const auto slow = substeps_in_a_step();

  // A spring between two of them, at its own length, asks for substeps and does nothing else.
  const std::vector<Circle> circles = world.circles();
  world
      .add_link(
          {.type = LinkType::spring, .a = circles[0].id, .b = circles[1].id, .frequency = 100})
      .value();
  for (int step = 0; step < 10; ++step) {
    ASSERT_GT(substeps_in_a_step(), slow);
    for (const Circle& circle : world.circles()) ASSERT_LT(length(circle.velocity), 3e-4F) << step;
  }
}

}  // namespace
}  // namespace cairn::test

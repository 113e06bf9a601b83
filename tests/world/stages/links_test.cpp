// Rods, ropes and springs.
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

/// Twenty circles in a line from the origin, the last of them twenty times as heavy.
World weighted_chain(LinkType type, Vec2 stride) {
  World world = make_world({.gravity = {0, -gravity}});
  LinkEnd before = Vec2{};
  for (int i = 1; i <= 20; ++i) {
    const CircleId id = world
                            .add({.position = stride * static_cast<float>(i),
                                  .radius = 2,
                                  .density = i == 20 ? 20.0F : 1.0F})
                            .value();
    world.add_link({.type = type, .a = id, .b = before}).value();
    before = id;
  }
  return world;
}

float length_of_chain(const World& world) {
  float total = 0;
  Vec2 before;
  for (const Vec2 place : places(world)) total += length(place - std::exchange(before, place));
  return total;
}

World hanging(LinkOptions link, Vec2 position, Vec2 pull = {0, -gravity}) {
  World world = make_world({.gravity = pull}, {{.position = position, .radius = 2}});
  link.a = oldest(world).id;
  link.b = Vec2{};
  world.add_link(link).value();
  return world;
}

TEST(Links, WeightedChainHangsAsleepWithTheTensionOfItsLoad) {
  for (const LinkType type : {LinkType::rod, LinkType::rope}) {
    World world = weighted_chain(type, {0, -4});
    ASSERT_TRUE(run_until_at_rest(world, 120));
    EXPECT_NEAR(length_of_chain(world), 80, 0.08F);
    const float weight = oldest(world).mass * gravity;
    EXPECT_NEAR(world.links().front().tension / weight, 39, 0.05F);
    EXPECT_NEAR(world.links().back().tension / weight, 20, 0.05F);
  }
}

TEST(Links, SwingingWeightedChainStretchesUnderTwoPercentAndGainsNoEnergy) {
  for (const LinkType type : {LinkType::rod, LinkType::rope}) {
    for (const Vec2 stride : {Vec2{4, 0}, Vec2{6, 0}, Vec2{3, 4}}) {
      World world = weighted_chain(type, stride);
      const float full = length_of_chain(world);
      const float energy = total_energy(world);
      const float drop = 39 * oldest(world).mass * gravity * full;
      for (int step = 0; step < 1200; ++step) {
        world.step();
        ASSERT_LT(length_of_chain(world), 1.02F * full) << "in step " << step;
        ASSERT_LT(total_energy(world), energy + 0.01F * drop) << "in step " << step;
      }
    }
  }
}

TEST(Links, PendulumKeepsItsPeriodAndItsSwing) {
  constexpr float swing = 0.2F;
  World world = hanging({}, Vec2{sine(swing), -cosine(swing)} * 40);
  const float period = 2 * pi * std::sqrt(40 / gravity) * (1 + swing * swing / 16);
  run(world, static_cast<int>(std::lround(10.25F * period * 60)));
  EXPECT_NEAR(oldest(world).position.x, 0, 0.25F);
  EXPECT_NEAR(oldest(world).velocity.x, -std::sqrt(2 * gravity * 40 * (1 - cosine(swing))), 0.05F);
}

TEST(Links, WhirledWeightKeepsItsSpeedAndPullsWithItsCentripetalForce) {
  World world = hanging({.type = LinkType::rope}, {20, 0}, {});
  world.set_velocity(oldest(world).id, {0, 600}).value();
  run(world, 600);
  EXPECT_NEAR(length(oldest(world).velocity), 600, 6);
  EXPECT_NEAR(length(oldest(world).position), 20, 0.05F);
  EXPECT_NEAR(world.links()[0].tension / oldest(world).mass / (600 * 600 / 20.0F), 1, 0.02F);
}

TEST(Links, RopeLetsACircleFallFreelyUntilItIsTaut) {
  World world = hanging({.type = LinkType::rope, .length = 50}, {0, 10});
  run(world, 30);
  EXPECT_NEAR(oldest(world).position.y, 10 - gravity / 8, 1e-3F);
  EXPECT_EQ(world.links()[0].tension, 0);
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_NEAR(oldest(world).position.y, -50, 0.1F);
}

TEST(Links, RodBearsAWeightThatIsBalancedOnIt) {
  World world = hanging({}, {0, 30});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_NEAR(world.links()[0].tension, -gravity * oldest(world).mass, 1);
}

TEST(Links, LinkedPairKeepsItsMomentumAndItsDistance) {
  World world = make_world({}, {{.velocity = {0, 80}}, {.position = {10, 0}, .density = 3}});
  world.add_link({.a = oldest(world).id, .b = youngest(world).id}).value();
  const Vec2 before = momentum(world);
  run(world, 300);
  EXPECT_THAT(momentum(world), is_near(before, 0.05F));
  EXPECT_NEAR(length(places(world)[0] - places(world)[1]), 10, 0.03F);
}

TEST(Links, SpringSwingsAtItsFrequency) {
  World world = hanging({.type = LinkType::spring, .length = 30, .frequency = 1.5F, .damping = 0},
                        {35, 0}, {});
  run(world, 220);
  EXPECT_NEAR(oldest(world).position.x, 25, 0.05F);
}

TEST(Links, DampedSpringSettlesWhereItBearsTheWeight) {
  for (const float frequency : {1.0F, 100.0F}) {
    World world =
        hanging({.type = LinkType::spring, .frequency = frequency, .damping = 1}, {0, -30});
    const float sag = gravity / (4 * pi * pi * frequency * frequency);
    while (!world.at_rest() && world.step_count() < 600) {
      world.step();
      ASSERT_GT(oldest(world).position.y, -30 - sag - 0.01F);
    }
    EXPECT_TRUE(world.at_rest());
    EXPECT_NEAR(oldest(world).position.y, -30 - sag, 0.01F);
  }
}

TEST(Links, CuttingARopeDropsItsSleepingLoad) {
  World world = weighted_chain(LinkType::rope, {0, -5});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.remove(world.links()[10].id).value();
  run(world, 60);
  EXPECT_NEAR(youngest(world).velocity.y, -gravity, 0.5F);
  EXPECT_NEAR(places(world)[9].y, -50, 0.1F);
}

TEST(Links, GoWithTheirCircles) {
  World world = weighted_chain(LinkType::rod, {0, -5});
  const LinkId link = world.links()[5].id;
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.remove(world.circles()[4].id).value();
  EXPECT_EQ(world.links().size(), 18U);
  EXPECT_EQ(world.link(link).error().code, ErrorCode::stale_handle);
  run(world, 60);
  EXPECT_NEAR(youngest(world).velocity.y, -gravity, 0.5F);
}

TEST(Links, HitOnOneSleeperWakesAllThatAreLinkedToIt) {
  World world = weighted_chain(LinkType::rod, {0, -5});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.add({.position = {-20, -50}, .radius = 2, .velocity = {2000, 0}}).value();
  world.step();
  EXPECT_EQ(world.awake_count(), 21U);
}

TEST(Links, CradleOfPendulumsPassesTheSwingToTheLastBall) {
  World world = make_world({.gravity = {0, -gravity}, .material = elastic, .impact_velocity = 0});
  for (int i = 0; i < 5; ++i) {
    const Vec2 hook{8 * static_cast<float>(i), 0};
    const Vec2 arm = i == 0 ? Vec2{-24, -32} : Vec2{0, -40};
    world.add_link({.a = world.add({.position = hook + arm, .radius = 4}).value(), .b = hook})
        .value();
  }
  float highest = -40;
  for (int step = 0; step < 100; ++step) {
    world.step();
    highest = std::max(highest, youngest(world).position.y);
  }
  EXPECT_NEAR(highest, -32, 0.1F);
  EXPECT_NEAR(oldest(world).position.x, 0, 0.2F);
}

TEST(Links, WinchDrawsItsLoadInWithoutThrowingIt) {
  World world = hanging({.type = LinkType::rope}, {0, -70});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.set_length(world.links()[0].id, 20).value();
  while (!world.at_rest() && world.step_count() < 600) {
    world.step();
    ASSERT_LT(oldest(world).position.y, -19.8F);
  }
  EXPECT_NEAR(oldest(world).position.y, -20, 0.1F);
}

TEST(Links, WinchGivesUpInAJam) {
  World world = hanging({.type = LinkType::rope, .length = 5}, {0, -50});
  world.add_obstacle({.shape = Segment{{-20, -30}, {20, -30}}}).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, -32, 0.05F);
}

TEST(Links, PinnedWheelTurnsOnTheSpotUntilRollingResistanceStopsIt) {
  World world = hanging({}, {});
  world.set_spin(oldest(world).id, 10).value();
  run(world, 60);
  EXPECT_NEAR(oldest(world).spin * 2, 20 - 2 * 0.02F * gravity, 0.1F);
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_THAT(oldest(world).position, is_near({}, 0.01F));
}

TEST(Links, CirclesOnAShortRodOverlapInPeaceAndOnARopeCollide) {
  World world = make_world({}, {{.radius = 4}, {.position = {3, 0}, .radius = 4}});
  const LinkId rod = world.add_link({.a = oldest(world).id, .b = youngest(world).id}).value();
  run(world, 60);
  EXPECT_THAT(places(world), testing::ElementsAre(Vec2{}, Vec2{3, 0}));
  world.remove(rod).value();
  world
      .add_link(
          {.type = LinkType::rope, .a = oldest(world).id, .b = youngest(world).id, .length = 20})
      .value();
  run(world, 60);
  EXPECT_LT(deepest_overlap(world), 0.02F);
}

TEST(Links, BracedFrameKeepsItsShapeThroughAFallAndSleeps) {
  World world = make_world(room(100, 100, gravity));
  for (const float row : {0.0F, 1.0F, 2.0F, 3.0F}) {
    for (const float column : {0.0F, 1.0F, 2.0F, 3.0F}) {
      const Vec2 place{20 + 6 * column + row, 40 + 6 * row - column};
      const std::vector<Circle> others = world.circles();
      const CircleId id = world.add({.position = place, .radius = 2}).value();
      for (const Circle& other : others) {
        if (length(other.position - place) < 9) world.add_link({.a = id, .b = other.id}).value();
      }
    }
  }
  ASSERT_TRUE(run_until_at_rest(world, 900));
  EXPECT_NEAR(length(places(world)[15] - places(world)[0]), length({21, 15}), 0.15F);
}

TEST(Links, BadOnesAreRefused) {
  World world = make_world({}, {{}});
  const CircleId id = oldest(world).id;
  EXPECT_EQ(world.add_link({.b = id}).error().field, "a");
  EXPECT_EQ(world.add_link({.a = id}).error().field, "b");
  EXPECT_EQ(world.add_link({.a = id, .b = id}).error().code, ErrorCode::conflict);
  EXPECT_EQ(world.add_link({.a = id, .b = Vec2{}, .length = -1}).error().field, "length");
  EXPECT_EQ(world.add_link({.a = id, .b = Vec2{}, .frequency = 101}).error().field, "frequency");
  EXPECT_THAT(world.links(), testing::IsEmpty());
}

}  // namespace
}  // namespace cairn::test

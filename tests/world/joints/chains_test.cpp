// Chains hold heavy weights, and nothing that is jointed gains energy.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "support/matchers.hpp"
#include "support/trials.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

/// Hinges a ball by its centre to the end of a chain.
BodyId add_weight(World& world, const BarChain& chain, Vec2 end, float mass) {
  CircleOptions ball = ball_of(mass, end, 0.4F);
  ball.filter = untouchable;
  const BodyId id = world.add(ball).value();
  join(world, {.a = id, .b = chain.bars.back(), .point = end});
  return id;
}

TEST(HeavyChain, HangsAtItsLengthAndEachHingeBearsWhatIsBelow) {
  World world = open_air();
  const BarChain chain = add_chain(world, divided({}, {0, -10}, 20));
  const BodyId weight = add_weight(world, chain, {0, -10}, 1000);
  ASSERT_TRUE(run_until_at_rest(world, 180));
  EXPECT_THAT(state(world, weight).position, is_near({0, -10}, 0.01F));
  float below = 1020;
  for (const Joint& hinge : world.joints()) EXPECT_THAT(hinge.force, is_near({0, 10 * below--}, 5));
}

TEST(HeavyChain, SwingsFromLevelToNearlyLevelAndStaysShut) {
  World world = open_air();
  const BodyId weight =
      add_weight(world, add_chain(world, divided({}, {10, 0}, 20)), {10, 0}, 1000);
  constexpr double fall = 1000 * 10 * 10;
  // Half of the period of a swing from level is 3.708 √(length / gravity).
  const Peaks peaks = peaks_in(world, 222);
  EXPECT_LT(peaks.energy, 0.005 * fall);
  EXPECT_LT(peaks.gap, 0.01F);
  EXPECT_THAT(state(world, weight).position, is_near({-10, 0}, 0.5F));
}

TEST(HeavyChain, ThatIsFoldedJerksTautAndGainsNoEnergy) {
  for (const float width : {0.05F, 0.2F, 0.4F}) {
    // Down one side of a V, and up the other.
    std::vector<Vec2> points = divided({}, {5 * width, -4}, 8);
    points.pop_back();
    for (const Vec2 point : divided({5 * width, -4}, {10 * width, 0}, 8)) points.push_back(point);
    World world = open_air();
    add_weight(world, add_chain(world, points), points.back(), 1000);
    const double start = energy_of(world);
    constexpr double fall = 1000 * 10 * 8;
    const Peaks peaks = peaks_in(world, 240);
    EXPECT_LT(peaks.energy, start + 0.005 * fall) << width;
    EXPECT_LT(peaks.gap, 0.05F) << width;
    // A jerk is no bounce, so at least a third of the fall's energy is gone for good.
    EXPECT_LT(peaks_in(world, 60).energy, start - fall / 3) << width;
    EXPECT_LT(widest_gap(world), 0.005F) << width;
  }
}

TEST(HeavyChain, OfRodsOrRopesKeepsItsLength) {
  for (const LinkType type : {LinkType::rod, LinkType::rope}) {
    World world = open_air();
    LinkEnd previous = Vec2{};
    for (const Vec2 at : divided({0.3F, -0.4F}, {6, -8}, 19)) {
      const BodyId bead =
          world.add(ball_of(world.circle_count() < 19 ? 1 : 1000, at, 0.1F)).value();
      world.add_link({.type = type, .a = bead, .b = previous}).value();
      previous = bead;
    }
    const double start = energy_of(world);
    const Peaks peaks = peaks_in(world, 240);
    EXPECT_LT(peaks.energy, start + 0.005 * 1000 * 10 * 2);
    EXPECT_LT(peaks.gap, 0.005F);
  }
}

TEST(LightChain, WhipsAboutAndGainsNoEnergy) {
  World world = open_air();
  add_chain(world, divided({}, {6, 0}, 12));
  const Peaks peaks = peaks_in(world, 600);
  EXPECT_LT(peaks.energy, 0.005 * 12 * 10 * 3);
  EXPECT_LT(peaks.gap, 0.01F);
}

TEST(Ragdolls, FallInAHeapGainNoEnergyAndSleepWhole) {
  for (std::uint64_t seed = 0; seed < trials(5); ++seed) {
    SCOPED_TRACE(seed);
    bench::Random random(seed);
    World world = make_world(room(3, 20, 10));
    for (const Vec2 at : divided({1.5F, 0.5F}, {1.5F, 8.5F}, 4)) {
      const Vec2 shift{random.uniform(-0.5F, 0.5F), 0};
      add_ragdoll(world, at + shift, {random.normal(2), random.normal(2)});
    }
    const double start = energy_of(world);
    const Peaks falling = peaks_in(world, 150);
    EXPECT_LT(falling.energy, 1.002 * start);
    EXPECT_LT(falling.gap, 0.02F);
    const double landed = energy_of(world);
    EXPECT_LT(peaks_in(world, 120).energy, landed + 0.002 * start);
    // Without friction, an arm that hangs free swings for ever.
    for (const Joint& joint : world.joints()) world.set_motor(joint.id, Motor{0, 3}).value();
    EXPECT_TRUE(run_until_at_rest(world, 900));
    EXPECT_LT(widest_gap(world), 0.003F);
    for (const Joint& joint : world.joints()) {
      const JointLimits limits = joint.limits.value_or(JointLimits{});
      EXPECT_GT(joint.angle, limits.low - 0.02F);
      EXPECT_LT(joint.angle, limits.high + 0.02F);
    }
  }
}

}  // namespace
}  // namespace cairn::test

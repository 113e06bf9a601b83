// Loops, frames that have more joints than they need, and joints that cannot all hold.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "support/digest.hpp"
#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

TEST(Loop, CrankMovesItsPistonAsGeometrySays) {
  World world = open_air();
  const BodyId crank = add(world, bar({}, {1, 0}));
  const BodyId rod = add(world, bar({1, 0}, {4, 0}));
  const BodyId piston = add(world, crate({4, 0}));
  const JointId shaft = join(world, {.a = crank, .motor = Motor{4}});
  join(world, {.a = rod, .b = crank, .point = {1, 0}});
  join(world, {.a = piston, .b = rod, .point = {4, 0}});
  join(world, {.type = JointType::slider, .a = piston, .point = {4, 0}});
  for (int step = 0; step < 240; ++step) {
    world.step();
    const float angle = joint_in(world, shaft).angle;
    const float x = cosine(angle) + std::sqrt(9 - sine(angle) * sine(angle));
    ASSERT_THAT(body_in(world, piston).center, is_near({x, 0}, 0.005F)) << step;
  }
  EXPECT_NEAR(joint_in(world, shaft).angle, 16, 0.1);
}

TEST(Loop, SwingOnThreeArmsWhereTwoWouldDoStaysLevelAndUnstressed) {
  World world = open_air();
  const BodyId seat = add(world, bar({0.2F, -1.6F}, {2.2F, -1.6F}));
  for (const Vec2 top : divided({-1, 0}, {1, 0}, 2)) {
    const Vec2 foot = top + Vec2{1.2F, -1.6F};
    join(world, {.a = seat, .b = add_chain(world, {top, foot}).bars[0], .point = foot});
  }
  const double start = energy_of(world);
  for (int step = 0; step < 600; ++step) {
    world.step();
    ASSERT_NEAR(body_in(world, seat).angle, 0, 1e-3);
    // The whole of it weighs 40.
    for (const Joint& joint : world.joints()) ASSERT_LT(length(joint.force), 40) << step;
  }
  // Its centre falls by 10 J in each swing.
  EXPECT_NEAR(energy_of(world), start, 0.3);
}

TEST(RedundantJoint, LocksInNoStressAfterAKnock) {
  for (const JointType type : {JointType::hinge, JointType::weld}) {
    World world = make_world({});
    const BodyId plank = add(world, bar({-2, 0}, {2, 0}));
    for (const Vec2 at : divided({-2, 0}, {2, 0}, 3)) {
      join(world, {.type = type, .a = plank, .point = at});
    }
    world.push(plank, {30, 50}, {1, 0}).value();
    ASSERT_TRUE(run_until_at_rest(world, 120));
    for (const Joint& joint : world.joints()) {
      EXPECT_THAT(joint.force, is_near({}, 0.1F));
      EXPECT_NEAR(joint.torque, 0, 0.1);
      EXPECT_FALSE(joint.jammed);
    }
  }
}

TEST(RedundantJoint, TwinHingesShareTheLoad) {
  World world = make_world({.gravity = earth}, {ball_of(2, {0, -1}, 0.2F)});
  for (int twin = 0; twin < 2; ++twin) join(world, {.a = world.ids()[0]});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  for (const Joint& joint : world.joints()) EXPECT_THAT(joint.force, is_near({0, 10}, 0.1F));
}

/// Storeys 1 wide and high, each with both diagonals, on feet of radius 0.1.
void add_truss(World& world, int storeys, float height) {
  std::vector<BodyId> below;
  for (const Vec2 at :
       divided({0, height + 0.1F}, {0, height + 0.1F + static_cast<float>(storeys)}, storeys)) {
    const std::array level{world.add(ball_of(1, at, 0.1F)).value(),
                           world.add(ball_of(1, at + Vec2{1, 0}, 0.1F)).value()};
    world.add_link({.a = level[0], .b = level[1]}).value();
    for (const BodyId upper : level) {
      for (const BodyId lower : below) world.add_link({.a = upper, .b = lower}).value();
    }
    below.assign(level.begin(), level.end());
  }
}

TEST(Truss, ThatIsTallComesToRestUpright) {
  for (const int storeys : {5, 20}) {
    World world = yard();
    add_truss(world, storeys, 0.05F);
    EXPECT_TRUE(run_until_at_rest(world, 600)) << storeys;
    EXPECT_THAT(youngest(world).position, is_near({1, 0.1F + static_cast<float>(storeys)}, 0.05F));
  }
}

TEST(Truss, HasNoStressInFreeFallAfterItHasLandedOnce) {
  World world = yard();
  add_truss(world, 2, 2);
  ASSERT_TRUE(run_until_at_rest(world, 600));
  world.remove(world.obstacles()[0].id).value();
  run(world, 30);
  for (const Link& rod : world.links()) EXPECT_NEAR(rod.tension, 0, 0.5);
}

TEST(Bridge, ComesToRestUnderACrateAndItsEndsBearItAll) {
  for (const float mass : {2.0F, 50.0F}) {
    SCOPED_TRACE(mass);
    World world = open_air();
    std::vector<Vec2> points = divided({-6, 0}, {6, 0}, 12);
    for (Vec2& point : points) point.y = (point.x * point.x - 36) / 40;
    const BarChain deck = add_chain(world, points, {});
    const JointId far = join(world, {.a = deck.bars.back(), .point = points.back()});
    const BodyId load = add(world, bar({0.1F, -0.2F}, {0.9F, -0.2F}, mass, 0.8F));
    const double start = energy_of(world);
    EXPECT_LE(peaks_in(world, 300).energy, start + 0.1);
    // Without friction, it sways for ever.
    for (const JointId hinge : deck.hinges) {
      world.set_motor(hinge, Motor{0, 0.02F * mass + 0.1F}).value();
    }
    EXPECT_TRUE(run_until_at_rest(world, 1800));
    EXPECT_GT(body_in(world, load).center.y, -1.5F);
    EXPECT_LT(widest_gap(world), 0.002F);
    const float weight = 10 * (12 + mass);
    EXPECT_THAT(joint_in(world, deck.hinges[0]).force + joint_in(world, far).force,
                is_near({0, weight}, 0.02F * weight));
  }
}

/// Returns whether it is marked as jammed.
bool stays_calm_and_jams(World& world) {
  EXPECT_LT(peaks_in(world, 240).speed, 10);
  EXPECT_LT(peaks_in(world, 60).speed, 0.05F);
  EXPECT_TRUE(Digest()(world.bodies(), world.circles(), world.joints(), world.links()).is_finite());
  return std::ranges::any_of(world.joints(), &Joint::jammed) ||
         std::ranges::any_of(world.links(), &Link::jammed);
}

TEST(Contradiction, OfRodsTooShortToMeetIsCalmAndEndsWhenOneGoes) {
  World world = make_world({.gravity = earth}, {{.radius = 0.3F, .drag = 1}});
  const LinkId left = world.add_link({.a = world.ids()[0], .b = Vec2{-3, 0}, .length = 1}).value();
  const LinkId right = world.add_link({.a = world.ids()[0], .b = Vec2{3, 0}, .length = 1}).value();
  EXPECT_TRUE(stays_calm_and_jams(world));
  world.remove(left).value();
  EXPECT_LT(peaks_in(world, 240).speed, 10);
  EXPECT_LT(widest_gap(world), 0.005F);
  EXPECT_FALSE(world.link(right).value().jammed);
}

TEST(Contradiction, OfAWeldAndLimitsIsCalm) {
  World world = open_air();
  const BodyId arm = add(world, bar({}, {2, 0}));
  join(world, {.type = JointType::weld, .a = arm});
  join(world, {.a = arm, .limits = JointLimits{1, 2}});
  EXPECT_TRUE(stays_calm_and_jams(world));
}

TEST(Contradiction, OfAWeldAndAMotorIsCalm) {
  World world = open_air();
  const BodyId arm = add(world, bar({}, {2, 0}));
  join(world, {.type = JointType::weld, .a = arm, .point = {2, 0}});
  join(world, {.a = arm, .motor = Motor{5}});
  EXPECT_TRUE(stays_calm_and_jams(world));
  EXPECT_NEAR(body_in(world, arm).angle, 0, 0.01);
}

TEST(Contradiction, OfTwoMotorsIsCalm) {
  World world = make_world({}, {{}});
  for (const float speed : {-3.0F, 3.0F}) join(world, {.a = world.ids()[0], .motor = Motor{speed}});
  EXPECT_TRUE(stays_calm_and_jams(world));
  EXPECT_LE(std::abs(oldest(world).spin), 3.01F);
}

TEST(Contradiction, OfAMotorAndTheFloorIsCalm) {
  World world = yard();
  const BodyId arm = add(world, bar({0, 1}, {2, 1}));
  join(world, {.a = arm, .point = {0, 1}, .motor = Motor{-2}});
  EXPECT_TRUE(stays_calm_and_jams(world));
  EXPECT_GT(extent_of(body_in(world, arm)).min.y, -0.02F);
  EXPECT_LT(widest_gap(world), 0.01F);
}

}  // namespace
}  // namespace cairn::test

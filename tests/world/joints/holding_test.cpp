// Each type of joint leaves the motion that it should, and tells what it bears.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

/// The seconds from one upward crossing of zero by a joint's angle to the next.
float period_about(World& world, JointId hinge, float middle) {
  std::vector<float> crossings;
  float before = joint_in(world, hinge).angle - middle;
  while (crossings.size() < 2 && world.step_count() < 10'000) {
    world.step();
    const float now = joint_in(world, hinge).angle - middle;
    if (before < 0 && now >= 0) {
      crossings.push_back(static_cast<float>(world.step_count()) - now / (now - before));
    }
    before = now;
  }
  return crossings.size() < 2 ? 0 : (crossings[1] - crossings[0]) * world.step_duration();
}

TEST(Hinge, SwingsWithThePeriodOfACompoundPendulumInAnyUnitAtAnyRate) {
  constexpr float swing = 0.2F;
  for (const float metre : {0.01F, 1.0F, 100.0F}) {
    for (const float hz : {20.0F, 60.0F, 480.0F}) {
      World world = make_world({.gravity = earth * metre, .hz = hz});
      const Vec2 tip = Vec2{sine(swing), -cosine(swing)} * (2 * metre);
      const BodyId arm = add(world, bar({}, tip, 1, 0.1F * metre));
      const JointId hinge = join(world, {.a = arm});
      const float small = 2 * pi * std::sqrt(inertia_about(body_in(world, arm), {}) / 10) / metre;
      EXPECT_NEAR(period_about(world, hinge, -swing) / small, 1 + swing * swing / 16, 0.003)
          << metre << " at " << hz;
      EXPECT_LT(widest_gap(world), 1e-3F * metre);
    }
  }
}

TEST(Hinge, HasNoFriction) {
  World world = open_air();
  join(world, {.a = add(world, bar({}, {2, 0}))});
  run(world, 600);
  // Its centre falls by 1 m in each swing.
  EXPECT_NEAR(energy_of(world), 0, 0.02 * 10);
}

TEST(Hinge, KeepsASwingSoSlightThatItsMatrixSeldomChanges) {
  for (const float swing : {0.002F, 0.01F, 0.05F}) {
    World world = make_world({.gravity = earth, .sleep = false});
    const BodyId arm = add(world, bar({}, Vec2{sine(swing), -cosine(swing)} * 2));
    const JointId hinge = join(world, {.a = arm});
    run(world, 1800);
    float farthest = 0;
    for (int step = 0; step < 150; ++step) {
      world.step();
      farthest = std::min(farthest, joint_in(world, hinge).angle);
    }
    EXPECT_NEAR(farthest / swing, -2, 0.02) << swing;
  }
}

TEST(Hinge, KeepsTheSpinOfAWhirledArm) {
  for (const float spin : {5.0F, 100.0F}) {
    World world = make_world({});
    const BodyId arm = add(world, thrown(bar({}, {2, 0}), {0, spin}, spin));
    join(world, {.a = arm});
    run(world, 1200);
    EXPECT_NEAR(body_in(world, arm).spin / spin, 1, 0.01) << spin;
  }
}

TEST(Hinge, CountsWholeTurns) {
  World world = make_world({}, {{.spin = -10}});
  const JointId hinge = join(world, {.a = world.ids()[0]});
  run(world, 180);
  EXPECT_NEAR(joint_in(world, hinge).angle, -30, 0.01);
}

TEST(Hinge, BetweenFreeBodiesKeepsBothMomenta) {
  World world = make_world({});
  const BodyId left = add(world, thrown(bar({-1, 0}, {}), {0, 1}, -2));
  const BodyId right = add(world, thrown(bar({}, {1, 0}, 3), {0, 2}, 4));
  join(world, {.a = left, .b = right});
  const auto angular_momentum = [&] {
    double sum = 0;
    for (const Body& body : world.bodies()) {
      sum += body.inertia * body.spin + body.mass * cross(body.center, body.velocity);
    }
    return sum;
  };
  const double before = angular_momentum();
  EXPECT_LT(peaks_in(world, 180).gap, 1e-3F);
  EXPECT_THAT(body_in(world, left).velocity + body_in(world, right).velocity * 3,
              is_near({0, 7}, 1e-3F));
  EXPECT_NEAR(angular_momentum() / before, 1, 0.01);
}

TEST(Slider, RunsDownItsAxisAsOnASmoothSlopeAndDoesNotTurn) {
  World world = open_air();
  const BodyId block = add(world, crate({1, 0}));
  const JointId slider = join(world, {.type = JointType::slider, .a = block, .axis = {40, -30}});
  run(world, 60);
  const Joint joint = joint_in(world, slider);
  EXPECT_NEAR(joint.travel, 10 * 0.6 / 2, 0.03);
  EXPECT_THAT(joint.axis, is_near({0.8F, -0.6F}, 1e-6F));
  EXPECT_THAT(body_in(world, block).velocity, is_near({4.8F, -3.6F}, 0.01F));
  EXPECT_NEAR(body_in(world, block).angle, 0, 1e-4);
  EXPECT_THAT(joint.force, is_near(Vec2{0.6F, 0.8F} * 8, 0.02F));
  EXPECT_NEAR(joint.torque, cross({1, 0}, joint.force), 0.02);
}

TEST(Slider, OnATurntableFlingsItsBeadOutwardAsACosh) {
  World world = make_world(
      {}, {{.spin = 2}, {.position = {0.5F, 0}, .radius = 0.1F, .velocity = {0, 1}, .spin = 2}});
  const BodyId table = oldest(world).id;
  join(world, {.a = table, .motor = Motor{2}});
  const JointId slider = join(
      world, {.type = JointType::slider, .a = youngest(world).id, .b = table, .point = {0.5F, 0}});
  run(world, 60);
  EXPECT_THAT(joint_in(world, slider).axis, is_near({cosine(2), sine(2)}, 0.002F));
  EXPECT_NEAR(0.5 + joint_in(world, slider).travel, 0.5 * std::cosh(2), 0.02);
}

TEST(Wheel, SlidesAndSpinsFreely) {
  World world = make_world({}, {{.velocity = {3, 2}, .spin = 5}});
  const JointId wheel =
      join(world, {.type = JointType::wheel, .a = world.ids()[0], .axis = {0, 1}});
  run(world, 60);
  EXPECT_THAT(oldest(world).position, is_near({0, 2}, 1e-3F));
  EXPECT_NEAR(joint_in(world, wheel).travel, 2, 1e-3);
  EXPECT_NEAR(joint_in(world, wheel).angle, 5, 1e-3);
}

TEST(Weld, HoldsPlanksLevelAndEachBearsWhatIsBeyondItAsleepToo) {
  World world = open_air();
  std::optional<BodyId> previous;
  for (const Vec2 root : divided({}, {7, 0}, 7)) {
    const BodyId plank = add(world, bar(root, root + Vec2{1, 0}));
    join(world, {.type = JointType::weld, .a = plank, .b = previous, .point = root});
    previous = plank;
  }
  ASSERT_TRUE(run_until_at_rest(world, 120));
  run(world, 10);
  EXPECT_THAT(world.bodies().back().center, is_near({7.5F, 0}, 0.005F));
  float beyond = 8;
  for (const Joint& weld : world.joints()) {
    EXPECT_THAT(weld.force, is_near({0, 10 * beyond}, 0.05F * beyond));
    EXPECT_NEAR(weld.torque, 5 * beyond * beyond, 0.05F * beyond * beyond);
    EXPECT_FALSE(weld.jammed);
    --beyond;
  }
}

TEST(Weld, ToTheWorldHoldsABodyThatOverlapsTheFloor) {
  for (const float depth : {0.05F, 0.3F, 0.7F}) {
    World world = yard();
    const Vec2 center{0, 0.5F - depth};
    const BodyId post = add(world, crate(center));
    join(world, {.type = JointType::weld, .a = post, .point = center});
    EXPECT_LT(peaks_in(world, 120).gap, 0.01F) << depth;
    EXPECT_TRUE(run_until_at_rest(world, 300)) << depth;
  }
}

TEST(Weld, StaysShutWhenALoadIsSuddenlyPutOnALightFoot) {
  World world = yard();
  const BodyId foot = add(world, bar({-0.5F, 0.05F}, {0.5F, 0.05F}));
  const BodyId trunk = add(world, bar({-0.5F, 0.5F}, {0.5F, 0.5F}, 30, 0.5F));
  join(world, {.type = JointType::weld, .a = foot, .b = trunk, .point = {0, 0.1F}});
  run(world, 20);
  for (int step = 0; step < 30; ++step) {
    world.add_force(trunk, {0, -30'000}).value();
    world.step();
    ASSERT_LT(widest_gap(world), 1e-3F) << step;
    ASSERT_GT(body_in(world, foot).center.y, 0.03F) << step;
  }
}

TEST(JointForce, OfAWhirledArmPointsAtTheHinge) {
  World world = make_world({});
  const BodyId arm = add(world, thrown(bar({}, {2, 0}, 3), {0, 2}, 2));
  const JointId hinge = join(world, {.a = arm});
  run(world, 30);
  // The mean over a step is the force of half a step ago.
  const float angle = body_in(world, arm).angle - 1.0F / 60;
  EXPECT_THAT(joint_in(world, hinge).force, is_near(Vec2{cosine(angle), sine(angle)} * -12, 0.25F));
  EXPECT_NEAR(joint_in(world, hinge).torque, 0, 1e-3);
}

TEST(JointForce, IsThatOnTheFirstBody) {
  World world = make_world({.gravity = earth}, {ball_of(1, {}, 0.2F), ball_of(4, {0, -1}, 0.2F)});
  join(world, {.type = JointType::weld, .a = oldest(world).id});
  const JointId hinge = join(world, {.a = oldest(world).id, .b = youngest(world).id});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_THAT(joint_in(world, hinge).force, is_near({0, -40}, 0.1F));
}

TEST(LinkPoints, TwoRopesShareAPlankByTheLeverRule) {
  World world = open_air();
  const BodyId plank = add(world, bar({-2, 0}, {2, 0}, 6));
  const auto hang = [&](float x) {
    return world
        .add_link({.type = LinkType::rope, .a = plank, .b = Vec2{x, 3}, .a_point = Vec2{x, 0}})
        .value();
  };
  const LinkId left = hang(-2);
  const LinkId right = hang(1);
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_EQ(world.link(left).value().length, 3);
  EXPECT_THAT(world.link(left).value().a_point, is_near({-2, 0}, 1e-3F));
  EXPECT_EQ(world.link(left).value().b_point, (Vec2{-2, 3}));
  EXPECT_NEAR(world.link(left).value().tension, 20, 0.1);
  EXPECT_NEAR(world.link(right).value().tension, 40, 0.2);
}

TEST(LinkPoints, ACrateThatHangsByACornerComesToRestBelowIt) {
  World world = open_air();
  BodyOptions box = crate({});
  box.drag = 2;
  const BodyId id = add(world, box);
  world.add_link({.a = id, .b = Vec2{0.5F, 2.5F}, .a_point = Vec2{0.5F, 0.5F}}).value();
  ASSERT_TRUE(run_until_at_rest(world, 1800));
  EXPECT_NEAR(body_in(world, id).angle, pi / 4, 0.02);
  EXPECT_THAT(body_in(world, id).center, is_near({0.5F, 0.5F - std::sqrt(0.5F)}, 0.02F));
}

}  // namespace
}  // namespace cairn::test

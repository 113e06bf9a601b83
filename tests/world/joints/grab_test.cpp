// A pointer that pulls a body by one of its points.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

JointId grab(World& world, BodyId id, Vec2 point, std::optional<float> strength = {}) {
  return join(world,
              {.type = JointType::grab, .a = id, .point = point, .motor = Motor{0, strength}});
}

TEST(Grab, BringsItsPointToTheTargetAndBearsTheWeightThere) {
  World world = open_air();
  const BodyId box = add(world, crate({}));
  const JointId hand = grab(world, box, {});
  for (const Vec2 target : {Vec2{3, 2}, Vec2{-20, 2}}) {
    world.move_to(hand, target).value();
    EXPECT_EQ(joint_in(world, hand).b_point, target);
    ASSERT_TRUE(run_until_at_rest(world, 180));
    EXPECT_THAT(body_in(world, box).center, is_near(target, 0.01F));
    EXPECT_THAT(joint_in(world, hand).force, is_near({0, 10}, 0.1F));
  }
}

TEST(Grab, PullsWithNoMoreThanItsStrengthAndDoesNotOvershoot) {
  World world = make_world({}, {ball_of(2, {}, 0.5F)});
  const JointId hand = grab(world, world.ids()[0], {}, 10);
  world.move_to(hand, {6, 8}).value();
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near(Vec2{0.6F, 0.8F} * 2.5F, 0.02F));
  for (int step = 0; step < 300; ++step) {
    world.step();
    ASSERT_LT(length(joint_in(world, hand).force), 10.01F);
    ASSERT_LT(length(oldest(world).position), 10.1F);
  }
  EXPECT_THAT(oldest(world).position, is_near({6, 8}, 0.01F));
}

TEST(Grab, LiftsABoxOffTheFloorOnlyIfItIsStrongerThanItsWeight) {
  for (const float strength : {9.0F, 12.0F}) {
    World world = yard();
    const BodyId box = add(world, crate({0, 0.5F}));
    const JointId hand = grab(world, box, {0, 1}, strength);
    world.move_to(hand, {0, 3}).value();
    run(world, 300);
    EXPECT_NEAR(body_in(world, box).center.y, strength > 10 ? 2.5 : 0.5, 0.02);
    EXPECT_NEAR(joint_in(world, hand).force.y, std::min(strength, 10.0F), 0.1);
  }
}

TEST(Grab, DragsABoxAlongTheFloorOnlyIfItIsStrongerThanFriction) {
  for (const float strength : {3.5F, 5.0F}) {
    World world = yard();
    const BodyId box = add(world, crate({0, 0.25F}, 2, 0.5F));
    world.move_to(grab(world, box, {0, 0.25F}, strength), {100, 0.25F}).value();
    run(world, 60);
    EXPECT_NEAR(body_in(world, box).velocity.x, std::max(strength - 0.4F * 10, 0.0F), 0.03);
  }
}

TEST(Grab, AtFullStrengthCannotPressABoxIntoTheFloor) {
  World world = yard();
  const BodyId box = add(world, crate({0, 0.5F}));
  world.move_to(grab(world, box, {0, 0.5F}), {0, -5}).value();
  EXPECT_LT(peaks_in(world, 120).speed, 0.5F);
  EXPECT_THAT(body_in(world, box).center, is_near({0, 0.5F}, 0.02F));
  EXPECT_LT(fastest_in(world), 0.01F);
}

TEST(Grab, AtFullStrengthPointsAHingedArmAtATargetThatItCannotReach) {
  for (const Vec2 target : {Vec2{3, 4}, Vec2{0.6F, 0.8F}, Vec2{30, 40}}) {
    World world = open_air();
    const BodyId arm = add(world, bar({}, {2, 0}));
    join(world, {.a = arm});
    world.move_to(grab(world, arm, {2, 0}), target).value();
    EXPECT_LT(peaks_in(world, 240).gap, 0.005F) << target;
    EXPECT_NEAR(body_in(world, arm).angle, std::atan2(4, 3), 0.03) << target;
    EXPECT_LT(fastest_in(world), 0.02F) << target;
  }
}

TEST(Grab, OfNoStrengthOrHardlyAnyNeitherHoldsNorBrakes) {
  for (const float strength : {0.0F, 1e-4F}) {
    World world = make_world({.gravity = earth}, {{.radius = 1, .velocity = {3, 0}, .spin = 20}});
    join(world, {.type = JointType::grab, .a = world.ids()[0], .motor = Motor{0, strength}});
    run(world, 60);
    EXPECT_THAT(oldest(world).velocity, is_near({3, -10}, 0.01F)) << strength;
    EXPECT_NEAR(oldest(world).spin, 20, 0.01) << strength;
  }
}

TEST(Grab, BrakesTheTurningOfWhatItHolds) {
  World world = make_world({.gravity = earth}, {{.radius = 1, .spin = 20}});
  join(world, {.type = JointType::grab, .a = world.ids()[0]});
  EXPECT_TRUE(run_until_at_rest(world, 180));
}

TEST(Grab, ThrowsAtTheSpeedOfThePointer) {
  World world = make_world({}, {{.radius = 0.5F}});
  const JointId hand = grab(world, world.ids()[0], {});
  for (const Vec2 target : divided({}, {4, 0}, 30)) {
    world.move_to(hand, target).value();
    world.step();
  }
  world.remove(hand).value();
  world.step();
  EXPECT_THAT(oldest(world).velocity, is_near({8, 0}, 0.8F));
}

}  // namespace
}  // namespace cairn::test

// Joints that break, and the event that tells of it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>

#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

TEST(Breaking, HappensOnlyBeyondTheForceAndIsToldOnce) {
  World world = make_world({.gravity = earth}, {ball_of(2, {0, -1}, 0.2F)});
  const BodyId weight = world.ids()[0];
  const JointId hook = join(world, {.a = weight, .break_force = 21, .user = 7});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  ASSERT_TRUE(world.contains(hook));

  world.add_force(weight, {0, -5}).value();
  world.step();
  ASSERT_EQ(world.events().broke.size(), 1U);
  const Joint told = world.events().broke[0];
  EXPECT_EQ(told.id, hook);
  EXPECT_EQ(told.a, weight);
  EXPECT_EQ(told.user, 7U);
  EXPECT_THAT(told.force, is_near({0, 25}, 0.25F));
  EXPECT_FALSE(world.contains(hook));

  world.step();
  EXPECT_TRUE(world.events().broke.empty());
  run(world, 59);
  EXPECT_NEAR(oldest(world).velocity.y, -10, 0.25);
}

TEST(Breaking, OfASleeperFollowsWhenItsTorqueIsLoweredBelowItsLoad) {
  World world = open_air();
  const JointId weld = join(
      world, {.type = JointType::weld, .a = add(world, bar({}, {2, 0})), .break_torque = 10.5F});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.set_break(weld, std::nullopt, 9.5F).value();
  world.step();
  ASSERT_EQ(world.events().broke.size(), 1U);
  EXPECT_NEAR(world.events().broke[0].torque, 10, 0.1);
  EXPECT_FALSE(world.at_rest());
}

TEST(Breaking, TakesOnlyTheHingeOfAChainThatIsOverloaded) {
  World world = open_air();
  const BarChain chain = add_chain(world, divided({}, {0, -5}, 5));
  for (const JointId hinge : chain.hinges) world.set_break(hinge, 45).value();
  run(world, 60);
  EXPECT_FALSE(world.contains(chain.hinges[0]));
  EXPECT_EQ(world.joints().size(), 4U);
}

TEST(Breaking, TakesAsMuchOfAHitAsTheJointCanBear) {
  for (const float strength : {60.0F, 1800.0F, 4800.0F}) {
    World world = make_world({.material = Material{.restitution = 0}},
                             {ball_of(1, {}, 0.5F), ball_of(9, {-1.25F, 0}, 0.5F, {10, 0})});
    join(world, {.type = JointType::weld, .a = world.ids()[0], .break_force = strength});
    run(world, 10);
    EXPECT_TRUE(world.joints().empty());
    const float speed = (9 * 10 - strength / 60) / (9 + 1);
    for (const Circle& ball : world.circles()) {
      EXPECT_NEAR(ball.velocity.x, speed, 0.02) << strength;
    }
  }
}

TEST(Breaking, OfManyJointsInOneHitTakesNoMoreThanTheyCanBear) {
  World world = make_world({.material = Material{.restitution = 0}},
                           {ball_of(1, {}, 0.5F), ball_of(9, {-1.25F, 0}, 0.5F, {10, 0})});
  float impulse = 0;
  for (int rivet = 0; rivet < 100; ++rivet) {
    const float strength = 20 + 0.02F * static_cast<float>(rivet);
    join(world, {.type = JointType::weld, .a = world.ids()[0], .break_force = strength});
    impulse += strength / 60;
  }
  run(world, 10);
  EXPECT_TRUE(world.joints().empty());
  const float taken = 9 * 10 - (9 + 1) * oldest(world).velocity.x;
  EXPECT_LT(taken, 1.001F * impulse);
  EXPECT_GT(taken, 0.95F * impulse);
}

TEST(Breaking, TakesAsMuchOfAJerkAsTheJointCanBear) {
  World world = make_world({}, {ball_of(2, {}, 0.5F, {10, 0})});
  join(world, {.type = JointType::slider,
               .a = world.ids()[0],
               .limits = JointLimits{0, 0},
               .break_force = 480});
  run(world, 10);
  EXPECT_TRUE(world.joints().empty());
  EXPECT_NEAR(oldest(world).velocity.x, 10 - 480.0 / 60 / 2, 0.02);
}

TEST(Breaking, CountsAHitAsItsImpulseOverTheStep) {
  for (const float share : {0.9F, 1.1F}) {
    World world = make_world({.material = elastic},
                             {ball_of(1, {}, 0.5F), ball_of(2, {-1.25F, 0}, 0.5F, {10, 0})});
    const JointId pin =
        join(world, {.a = oldest(world).id, .break_force = share * 2 * 2 * 10 * 60});
    run(world, 10);
    EXPECT_EQ(world.contains(pin), share > 1);
  }
}

TEST(Breaking, LetsTheTwoCollide) {
  World world = yard();
  const BodyId lower = add(world, crate({0, 0.5F}));
  const BodyId upper = add(world, crate({0, 2}));
  join(world, {.type = JointType::weld, .a = upper, .b = lower, .point = {0, 1}, .break_force = 5});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(body_in(world, upper).center.y, 1.5, 0.01);
}

}  // namespace
}  // namespace cairn::test

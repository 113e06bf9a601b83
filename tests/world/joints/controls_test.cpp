// Limits, motors and springs, as they are given and as they are changed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

/// A bar of 3 kg and 2 m, level, that is hinged to the world by its left end.
class HingedArm : public testing::Test {
 protected:
  [[nodiscard]] Joint hinge() const { return joint_in(world, id); }

  static constexpr float moment = 30;  ///< Of its weight, while it is level.
  World world = open_air();
  BodyId arm = add(world, bar({}, {2, 0}, 3));
  JointId id = join(world, {.a = arm});
};

TEST_F(HingedArm, StopsDeadAtItsLimitWhichThenBearsItsMoment) {
  world.set_limits(id, JointLimits{-0.5F, 1}).value();
  float lowest = 0;
  for (int step = 0; step < 90; ++step) {
    world.step();
    lowest = std::min(lowest, hinge().angle);
    ASSERT_LT(hinge().angle, lowest + 0.005F);
  }
  EXPECT_NEAR(lowest, -0.5, 0.005);
  EXPECT_TRUE(world.at_rest());
  EXPECT_NEAR(hinge().torque, moment * cosine(0.5F), 0.15);
}

TEST_F(HingedArm, IsDrawnGentlyIntoLimitsThatLeaveItOut) {
  world.set_gravity({}).value();
  world.set_limits(id, JointLimits{1, 2}).value();
  EXPECT_LT(peaks_in(world, 180).speed, 4);
  EXPECT_NEAR(hinge().angle, 1, 0.05);
  EXPECT_NEAR(body_in(world, arm).spin, 0, 0.01);
}

TEST_F(HingedArm, FallsOnceItsLimitsAreTakenAway) {
  world.set_limits(id, JointLimits{0, 0}).value();
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.set_limits(id, JointLimits{0, 0}).value();
  EXPECT_TRUE(world.at_rest());
  world.set_limits(id, std::nullopt).value();
  run(world, 6);
  EXPECT_NEAR(body_in(world, arm).spin, -0.1 * moment / inertia_about(body_in(world, arm), {}),
              0.01);
}

TEST_F(HingedArm, IsDrivenRoundAtAnEvenSpeedByAMotorOfNoGivenStrength) {
  world.set_motor(id, Motor{2}).value();
  run(world, 10);
  for (int step = 0; step < 200; ++step) {
    world.step();
    ASSERT_NEAR(body_in(world, arm).spin, 2, 0.01);
    ASSERT_NEAR(hinge().torque, moment * cosine(hinge().angle - 1.0F / 60), 0.5);
    ASSERT_FALSE(hinge().jammed);
  }
}

TEST_F(HingedArm, GainsSpinFromAWeakMotorAsTorqueOverInertia) {
  world.set_gravity({}).value();
  world.set_motor(id, Motor{-50, 4}).value();
  run(world, 60);
  EXPECT_NEAR(body_in(world, arm).spin, -4 / inertia_about(body_in(world, arm), {}), 0.005);
  EXPECT_NEAR(hinge().torque, -4, 0.01);
  EXPECT_FALSE(hinge().jammed);
}

TEST_F(HingedArm, IsHeldByABrakeOnlyIfThatIsStrongerThanItsMoment) {
  world.set_motor(id, Motor{0, 1.05F * moment}).value();
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_NEAR(hinge().angle, 0, 1e-3);
  world.set_motor(id, Motor{0, 0.95F * moment}).value();
  ASSERT_TRUE(run_until_at_rest(world, 600));
  // It stops once the brake has taken the energy of the fall: sin(angle) = 0.95 angle.
  EXPECT_NEAR(hinge().angle, -0.552, 0.02);
}

TEST_F(HingedArm, StaysAwakeWhileItsMotorRunsHoweverSlowly) {
  world.set_motor(id, Motor{0.001F}).value();
  EXPECT_FALSE(run_until_at_rest(world, 600));
  EXPECT_NEAR(hinge().angle, 0.01, 0.0005);
  world.set_motor(id, Motor{0}).value();
  EXPECT_TRUE(run_until_at_rest(world, 120));
}

TEST_F(HingedArm, IsDrivenUpToItsLimitAndNoFurther) {
  world.set_limits(id, JointLimits{-1, 1}).value();
  for (const Motor motor : {Motor{3, 500}, Motor{-3}, Motor{3}}) {
    world.set_motor(id, motor).value();
    run(world, 90);
    EXPECT_NEAR(hinge().angle, motor.speed / 3, 0.005);
    EXPECT_NEAR(body_in(world, arm).spin, 0, 0.01);
  }
}

TEST_F(HingedArm, SwingsOnASpringAtItsFrequency) {
  world.set_gravity({}).value();
  world.set_spring(id, Spring{1, 0}).value();
  world.set_velocity(arm, {0, 1}).value();
  world.set_spin(arm, 1).value();
  for (int step = 1; step <= 120; ++step) {
    world.step();
    ASSERT_NEAR(hinge().angle * 2 * pi, sine(2 * pi * static_cast<float>(step) / 60), 0.05) << step;
  }
}

TEST_F(HingedArm, SagsOnASpringUntilThatBearsItsMoment) {
  world.set_spring(id, Spring{2, 1}).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  const float stiffness = inertia_about(body_in(world, arm), {}) * 16 * pi * pi;
  EXPECT_NEAR(hinge().angle, -moment / stiffness, 0.001);
  EXPECT_NEAR(hinge().torque, moment, 0.3);
}

TEST(JointMotor, TurnsTwoFreeDiscsOppositeWaysByTheirInertias) {
  World world = make_world({}, {ball_of(1, {}, 1), ball_of(3, {}, 1)});
  join(world, {.a = oldest(world).id, .b = youngest(world).id, .motor = Motor{8}});
  run(world, 30);
  EXPECT_NEAR(oldest(world).spin, 6, 0.01);
  EXPECT_NEAR(youngest(world).spin, -2, 0.01);
}

TEST(JointMotor, OfNoGivenStrengthLiftsAThousandTimesItsPlatformToTheLimit) {
  World world = open_air();
  const BodyId platform = add(world, bar({-1, 0}, {1, 0}));
  const BodyId load = add(world, bar({-0.5F, 0.55F}, {0.5F, 0.55F}, 1000, 1));
  const JointId lift = join(world, {.type = JointType::slider,
                                    .a = platform,
                                    .axis = {0, 1},
                                    .limits = JointLimits{0, 1},
                                    .motor = Motor{0.5F}});
  run(world, 60);
  EXPECT_NEAR(body_in(world, load).velocity.y, 0.5, 0.01);
  EXPECT_NEAR(joint_in(world, lift).force.y, 10'010, 100);
  run(world, 120);
  EXPECT_NEAR(joint_in(world, lift).travel, 1, 0.005);
}

TEST(JointMotor, DrivesACarAtTheSpeedOfItsRimsAndBrakesIt) {
  World world = yard();
  const Car car = add_car(world, {});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  for (const JointId axle : car.axles) world.set_motor(axle, Motor{-10, 20}).value();
  run(world, 240);
  EXPECT_NEAR(body_in(world, car.chassis).velocity.x, 10 * Car::wheel_radius, 0.04);
  for (const JointId axle : car.axles) world.set_motor(axle, Motor{0, 20}).value();
  EXPECT_TRUE(run_until_at_rest(world, 300));
}

TEST(JointSpring, AlongAnAxisSagsByGravityOverOmegaSquaredAndDoesNotOvershoot) {
  for (const JointType type : {JointType::slider, JointType::wheel}) {
    for (const float mass : {0.01F, 500.0F}) {
      World world = make_world({.gravity = earth}, {ball_of(mass, {}, 0.5F)});
      const JointId id =
          join(world, {.type = type, .a = world.ids()[0], .axis = {0, 1}, .spring = Spring{1, 1}});
      const float sag = 10 / (4 * pi * pi);
      float lowest = 0;
      for (int step = 0; step < 180; ++step) {
        world.step();
        lowest = std::min(lowest, joint_in(world, id).travel);
      }
      EXPECT_NEAR(lowest, -sag, 0.01F * sag);
      EXPECT_NEAR(joint_in(world, id).force.y / mass, 10, 0.1);
      EXPECT_TRUE(world.at_rest());
    }
  }
}

TEST(JointLimit, StopsAFastSliderWithoutABounceWhateverItIsMadeOf) {
  for (const float speed : {-2.0F, 30.0F, 500.0F}) {
    World world = make_world({.material = elastic}, {{.radius = 0.5F, .velocity = {speed, 0}}});
    const JointId id =
        join(world, {.type = JointType::slider, .a = world.ids()[0], .limits = JointLimits{-1, 1}});
    for (int step = 0; step < 90; ++step) {
      world.step();
      ASSERT_LT(std::abs(joint_in(world, id).travel), 1.01F) << speed;
    }
    EXPECT_NEAR(oldest(world).velocity.x / speed, 0, 1e-3) << speed;
  }
}

TEST(MotorWithNoStrength, SlowlyCocksAStiffSpring) {
  for (const JointType type : {JointType::slider, JointType::hinge}) {
    World world = make_world({});
    const JointId plunger = join(world, {.type = type,
                                         .a = add(world, bar({}, {2, 0})),
                                         .limits = JointLimits{-1, 0},
                                         .motor = Motor{-0.25F},
                                         .spring = Spring{8, 0.1F}});
    run(world, 250);
    const Joint cocked = joint_in(world, plunger);
    EXPECT_NEAR(cocked.travel + cocked.angle, -1, 0.002);
    EXPECT_FALSE(cocked.jammed);
  }
}

TEST(Winch, DrawsItsLoadInAgainstAStiffSpring) {
  World world = make_world({}, {{.radius = 0.3F}});
  const BodyId load = world.ids()[0];
  world.add_link({.type = LinkType::spring, .a = load, .b = Vec2{-2, 0}, .frequency = 20}).value();
  const LinkId line = world.add_link({.type = LinkType::rope, .a = load, .b = Vec2{3, 0}}).value();
  world.set_length(line, 1).value();
  run(world, 180);
  EXPECT_NEAR(oldest(world).position.x, 2, 0.005);
}

}  // namespace
}  // namespace cairn::test

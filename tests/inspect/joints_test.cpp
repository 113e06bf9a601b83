// Joints, and links that hold by a point, in pictures and in figures.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "cairn/inspect.hpp"

namespace cairn::inspect {
namespace {

/// A plank of 4 by 1 about the origin.
struct Rig {
  explicit Rig(const WorldOptions& options = {})
      : world(World::create(options).value()),
        plank(world.add_body({.shape = Box{{-2, -0.5F}, {2, 0.5F}}}).value()) {}

  JointId join(JointOptions options) {
    options.a = plank;
    return world.add_joint(options).value();
  }

  [[nodiscard]] std::vector<kit::DrawItem> picture(float reach = 5) const {
    kit::DrawList list;
    list.begin({{-reach, -reach}, {reach, reach}});
    draw(list, world);
    EXPECT_TRUE(list.status().ok());
    return {list.frame().items().begin(), list.frame().items().end()};
  }

  [[nodiscard]] bool shows_something_at(Vec2 place) const {
    return std::ranges::any_of(picture(), [&](const kit::DrawItem& item) {
      return length(item.position - place) < 1e-4F;
    });
  }

  [[nodiscard]] bool shows(kit::Color color) const {
    return std::ranges::count(picture(), color, &kit::DrawItem::fill) > 0;
  }

  World world;
  BodyId plank;
};

TEST(DrawJoints, EachTypeHasAMarkOfItsOwnAtItsPoint) {
  using enum JointType;
  std::vector<std::vector<kit::DrawItem>> pictures{Rig().picture()};
  for (const JointType type : {hinge, slider, weld, wheel, grab}) {
    Rig rig;
    rig.join({.type = type, .point = {1, 0.25F}});
    EXPECT_TRUE(rig.shows_something_at({1, 0.25F}));
    EXPECT_THAT(pictures, testing::Not(testing::Contains(rig.picture())));
    pictures.push_back(rig.picture());
  }
}

TEST(DrawJoints, ARailHasAStopAtEachLimit) {
  Rig rig;
  rig.join({.type = JointType::slider, .axis = {0, 2}, .limits = JointLimits{-1, 3}});
  EXPECT_TRUE(rig.shows_something_at({0, -1}));
  EXPECT_TRUE(rig.shows_something_at({0, 3}));
}

TEST(DrawJoints, AWheelsSpringEndsLevelWithTheCentreOfItsChassis) {
  Rig rig;
  const CircleId tyre = rig.world.add({.position = {1.5F, -2}, .radius = 1}).value();
  rig.world
      .add_joint({.type = JointType::wheel,
                  .a = tyre,
                  .b = rig.plank,
                  .point = {1.5F, -2},
                  .axis = {0, 1},
                  .spring = Spring{}})
      .value();
  EXPECT_TRUE(rig.shows_something_at({1.5F, 0}));
}

TEST(DrawJoints, AGrabReachesToItsTarget) {
  Rig rig;
  rig.world.move_to(rig.join({.type = JointType::grab}), {3, 4}).value();
  EXPECT_TRUE(rig.shows_something_at({3, 4}));
}

TEST(DrawJoints, ARunningMotorIsAmberAndABrakeIsNot) {
  Rig rig;
  const JointId hinge = rig.join({.motor = Motor{}});
  EXPECT_FALSE(rig.shows(kit::Theme{}.accent));
  rig.world.set_motor(hinge, Motor{.speed = 1}).value();
  EXPECT_TRUE(rig.shows(kit::Theme{}.accent));
}

TEST(DrawJoints, OneThatIsJammedIsRed) {
  Rig rig;
  rig.join({.type = JointType::weld});
  rig.join({.point = {1, 0}, .limits = JointLimits{1, 2}});
  for (int step = 0; step < 120; ++step) rig.world.step();
  EXPECT_TRUE(rig.shows(alarm_color));
}

TEST(DrawJoints, MarksTooSmallToSeeCostNothing) {
  Rig rig;
  const std::size_t bare = rig.picture(1000).size();
  rig.join({.point = {1, 0}});
  EXPECT_EQ(rig.picture(1000).size(), bare);
}

TEST(DrawJoints, ALinkRunsFromThePointThatItHolds) {
  Rig rig;
  rig.world.add_link({.a = rig.plank, .b = Vec2{2, 4}, .a_point = Vec2{2, 0}}).value();
  EXPECT_TRUE(rig.shows_something_at({2, 2}));
}

TEST(MeasureJoints, TwoThatAreJoinedOverlapOnlyIfTheyCollide) {
  Rig rig;
  const JointId weld = rig.join(
      {.type = JointType::weld, .b = rig.world.add({.position = {2, 0}, .radius = 1}).value()});
  EXPECT_EQ(worst_overlap(rig.world), std::nullopt);
  rig.world.set_collide(weld, true).value();
  EXPECT_NEAR(worst_overlap(rig.world).value_or(Overlap{}).depth, 1, 1e-4);
}

TEST(MeasureJoints, ARodThatHoldsCirclesByTheirRimsDoesNotExcuseTheirOverlap) {
  World world = World::create().value();
  const CircleId a = world.add({.radius = 1}).value();
  const CircleId b = world.add({.position = {1.5F, 0}, .radius = 1}).value();
  world.add_link({.a = a, .b = b, .a_point = Vec2{0, 1}}).value();
  EXPECT_NEAR(worst_overlap(world).value_or(Overlap{}).depth, 0.5, 1e-4);
}

// Stepping makes the total ripple by up to π × frequency / hz, which is 0.5% here.
TEST(MeasureJoints, ASpringWithNoDampingKeepsTheTotalEnergy) {
  for (const JointType type : {JointType::hinge, JointType::slider, JointType::wheel}) {
    Rig rig({.hz = 600});
    const CircleId other = rig.world.add({.position = {3, 1}, .radius = 1}).value();
    rig.join(
        {.type = type, .b = other, .point = {1.5F, 0}, .axis = {1, 1}, .spring = Spring{1, 0}});
    rig.world.set_velocity(other, {0.1F, 0.05F}).value();
    rig.world.set_velocity(rig.plank, Vec2{-0.1F, -0.05F} * 0.8F).value();
    rig.world.set_spin(other, 0.1F).value();
    rig.world.step();
    const Energy first = energy(rig.world);
    double most_stored = 0;
    for (int step = 0; step < 200; ++step) {
      rig.world.step();
      const Energy now = energy(rig.world);
      most_stored = std::max(most_stored, now.potential);
      EXPECT_NEAR((now.kinetic + now.potential) / (first.kinetic + first.potential), 1, 0.01);
    }
    EXPECT_GT(most_stored, first.kinetic / 4);
  }
}

TEST(MeasureJoints, WhatSwingsFromAHingeHasNotLeftTheWorld) {
  Rig rig({.gravity = {0, -10}});
  rig.join({.point = {-9, 0}});
  LeakTracker tracker(rig.world);
  for (int step = 0; step < 120; ++step) {
    rig.world.step();
    tracker.observe(rig.world);
  }
  EXPECT_THAT(tracker.leaks(), testing::IsEmpty());
  EXPECT_LT(framing(rig.world).min.x, -9);
}

}  // namespace
}  // namespace cairn::inspect

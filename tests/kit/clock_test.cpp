#include "cairn/kit/clock.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace cairn::kit {
namespace {

TEST(FixedClock, TakesTheSameStepsOnAnyDisplay) {
  for (const int rate : {24, 60, 75, 144}) {
    FixedClock clock;
    int steps = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) steps += clock.advance(1.0 / rate);
    EXPECT_EQ(steps, 600) << rate;
  }
}

TEST(FixedClock, BlendIsWhatIsLeftAndALongFrameIsCutShort) {
  FixedClock clock(100);
  EXPECT_EQ(clock.advance(0.025), 2);
  EXPECT_NEAR(clock.blend(), 0.5F, 1e-5F);
  EXPECT_EQ(clock.advance(-1), 0);
  EXPECT_EQ(clock.advance(3600), 25);
}

TEST(Motion, ShowsACircleBetweenStepsAndTurnsItTheShortWay) {
  World world = World::create().value();
  const CircleId moving = world.add({.velocity = {60, 0}, .angle = 3.1F, .spin = 12}).value();
  Motion motion;
  motion.remember(world);
  world.step();
  const CircleShape halfway = motion.circle(world, moving, 0.5F).value_or(CircleShape{});
  EXPECT_NEAR(halfway.position.x, 0.5F, 1e-5F);
  EXPECT_NEAR(halfway.angle, 3.2F - 2 * std::numbers::pi_v<float>, 1e-4F);

  world.remove(moving).value();
  const CircleId heir = world.add({.position = {9, 9}}).value();
  EXPECT_FALSE(motion.circle(world, moving, 0.5F));
  EXPECT_EQ(motion.circle(world, heir, 0.5F).value_or(CircleShape{}).position, (Vec2{9, 9}));
}

TEST(Motion, ShowsAForgottenCircleJumpWhileOthersGlide) {
  World world = World::create().value();
  const CircleId gliding = world.add({.velocity = {60, 0}}).value();
  const CircleId teleported = world.add({.position = {0, 9}}).value();
  Motion motion;
  motion.remember(world);
  world.step();
  world.set_position(teleported, {50, 9}).value();
  motion.forget(teleported);
  EXPECT_EQ(motion.circle(world, teleported, 0.5F).value_or(CircleShape{}).position.x, 50);
  EXPECT_NEAR(motion.circle(world, gliding, 0.5F).value_or(CircleShape{}).position.x, 0.5F, 1e-5F);
}

TEST(Motion, TurnsABodyAboutItsCentreAndNotItsOrigin) {
  World world = World::create().value();
  const BodyId id =
      world.add_body({.shape = Box{{9, -1}, {11, 1}}, .velocity = {60, 0}, .spin = 30}).value();
  Motion motion;
  motion.remember(world);
  world.step();
  const Body halfway = motion.body(world, id, 0.5F).value_or(Body{});
  EXPECT_NEAR(halfway.angle, 0.25F, 1e-3F);
  EXPECT_LT(length(where(halfway, {10, 0}) - Vec2{10.5F, 0}), 1e-4F);
  EXPECT_EQ(motion.body(world, id, 1).value_or(Body{}).position, world.body(id).value().position);
  EXPECT_FALSE(motion.body(world, {}, 1));
}

}  // namespace
}  // namespace cairn::kit

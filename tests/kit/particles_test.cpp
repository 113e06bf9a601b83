#include "cairn/kit/particles.hpp"

#include <gtest/gtest.h>

namespace cairn::kit {
namespace {

constexpr float step_duration = 1.0F / 60;
constexpr Bounds tank{{0, 0}, {100, 100}};

Entity after(int steps, Entity particle, const ParticleRules& rules) {
  for (int i = 0; i < steps; ++i) step_particles({&particle, 1}, rules, step_duration);
  return particle;
}

TEST(Particles, DroppedOneEndsExactlyStillOnTheFloor) {
  const ParticleRules rules{.gravity = {0, -250}, .bounds = tank, .bounce = {.restitution = 0.6F}};
  const Entity rested = after(1800, {{20, 90}, {30, 0}, 2, 5}, rules);
  EXPECT_EQ(rested.position.y, 2);
  EXPECT_EQ(rested.velocity, Vec2{});
  EXPECT_EQ(rested.resting_time, 0.5F);
  EXPECT_EQ(rested.radius, 2);
  EXPECT_EQ(rested.kind, 5);
  EXPECT_EQ(after(600, rested, rules), rested);
}

TEST(Particles, WeakGravityDoesNotStopOneInTheAir) {
  const Entity falling = after(180, {{50, 90}, {}, 1}, {.gravity = {0, -1}, .bounds = tank});
  EXPECT_NEAR(falling.velocity.y, -3, 1e-4);
  EXPECT_EQ(falling.resting_time, 0);
}

TEST(Particles, OneTooWideForTheBoundsStaysAtTheLowWall) {
  for (const int steps : {1, 2, 3}) {
    EXPECT_EQ(after(steps, {{50, 50}, {}, 70}, {.bounds = tank}).position, (Vec2{70, 70}));
  }
}

TEST(Particles, WithoutBoundsNothingTurnsOneBack) {
  EXPECT_NEAR(after(60, {{0, 0}, {-600, 0}, 1}, {}).position.x, -600, 1e-3);
}

}  // namespace
}  // namespace cairn::kit

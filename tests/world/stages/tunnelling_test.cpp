// Nothing passes through anything, at any speed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Fifty balls of radius 0.1 in lanes of their own, at up to 60 radii a step along `direction`.
std::vector<CircleOptions> volley(float from_x, float direction, bench::Random& random) {
  std::vector<CircleOptions> shots(50);
  float lane = 0;
  for (CircleOptions& shot : shots) {
    lane += 2;
    shot = {.position = {from_x + random.uniform(-1.5F, 1.5F), lane},
            .radius = 0.1F,
            .velocity = {direction * random.uniform(20, 360), 0}};
  }
  return shots;
}

ObstacleOptions hairline(float x) { return {.shape = Segment{{x, -200}, {x, 200}}}; }

TEST(Tunnelling, NoShotPassesAHairline) {
  bench::Random random(1);
  World world = make_world({}, volley(2.5F, 1, random), {hairline(5)});
  run(world, 30);
  for (const Circle& shot : world.circles()) {
    EXPECT_LT(shot.position.x, 5) << shot.id;
    EXPECT_LT(shot.velocity.x, 0) << shot.id;
  }
}

TEST(Tunnelling, NoShotsPassThroughEachOther) {
  bench::Random random(2);
  World world = make_world({}, volley(2.5F, 1, random));
  for (const CircleOptions& rival : volley(7.5F, -1, random)) world.add(rival).value();
  run(world, 30);
  const std::vector<Circle> after = world.circles();
  for (std::size_t lane = 0; lane < 50; ++lane) {
    EXPECT_LT(after[lane].position.x, after[lane + 50].position.x) << "lane " << lane;
    EXPECT_LE(after[lane].velocity.x, after[lane + 50].velocity.x) << "lane " << lane;
  }
}

// In these two the second ball starts still, so its own velocity gives no warning of its flight.
TEST(Tunnelling, ABallStruckWithinTheStepBouncesOffAHairline) {
  World world =
      make_world({.material = elastic},
                 {{.radius = 0.1F, .velocity = {360, 0}}, {.position = {1, 0}, .radius = 0.1F}},
                 {hairline(5.5F)});
  world.step();
  // Of the step's 6, the striker covers 0.8. The other goes 4.4 out and 0.8 back.
  EXPECT_THAT(youngest(world).position, is_near({4.6F, 0}, 0.01F));
  EXPECT_THAT(youngest(world).velocity, is_near({-360, 0}, 3.6F));
}

TEST(Tunnelling, ABallStruckWithinTheStepHitsOneFarOffTheStrikersPath) {
  const Vec2 thirty_degrees{std::sqrt(0.75F), 0.5F};
  const Vec2 target{0, 0.1F};
  World world = make_world({.material = elastic},
                           {{.position = {-0.5F, 0}, .radius = 0.1F, .velocity = {360, 0}},
                            {.position = target, .radius = 0.1F},
                            {.position = target + 4 * thirty_degrees, .radius = 0.1F}});
  world.step();
  const float speed = 360 * thirty_degrees.x;
  EXPECT_NEAR(length(youngest(world).velocity), speed, 0.01F * speed);
}

TEST(Tunnelling, AFastBallStaysBetweenTwoHairlinesAndKeepsItsSpeed) {
  for (const float speed : {50.0F, 360.0F, 2000.0F}) {
    SCOPED_TRACE(speed);
    World world = make_world({.material = elastic}, {{.radius = 0.1F, .velocity = {speed, 1}}},
                             {hairline(-0.5F), hairline(0.5F)});
    for (int step = 0; step < 120; ++step) {
      world.step();
      ASSERT_LE(std::abs(oldest(world).position.x), 0.402F) << "step " << step;
    }
    EXPECT_NEAR(std::abs(oldest(world).velocity.x), speed, 0.005F * speed);
  }
}

TEST(Tunnelling, AHeavyBallDoesNotDriveALightOneThroughAHairline) {
  World world =
      make_world({}, {{.radius = 0.5F, .velocity = {100, 0}}, {.position = {4, 0}, .radius = 0.1F}},
                 {hairline(5)});
  run(world, 60);
  EXPECT_LT(oldest(world).position.x, 5);
  EXPECT_LT(youngest(world).position.x, 5);
}

}  // namespace
}  // namespace cairn::test

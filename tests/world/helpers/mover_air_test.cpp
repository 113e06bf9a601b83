// A character's jumps and falls.
#include <cmath>

#include "world/helpers/hero.hpp"

namespace cairn::test {
namespace {

/// The speed of a jump that rises by this much.
float jump_for(float height) { return std::sqrt(2 * 40 * height); }

TEST(MoverAir, JumpRisesAsItsSpeedSaysAndLandsWithNoBounce) {
  Hero hero({0, 1}, {{.shape = slab.shape, .material = elastic}});
  hero.go({.jump = 20});
  EXPECT_FALSE(hero.grounded());
  EXPECT_NEAR(hero.peak({}, 58), 1 + 5, 0.005F);
  EXPECT_FALSE(hero.grounded());
  hero.go({}, 2);
  EXPECT_TRUE(hero.grounded());
  EXPECT_LT(hero.peak({}, 60), 1.005F);
}

TEST(MoverAir, LimitsCutAJumpShortAndHoldAFall) {
  Hero hero({0, 0}, {});
  hero.go({.jump = 20});
  hero.go({}, 5);
  // After 0.1 s it is at 1.8, and a speed of 4 is good for 0.2 more.
  EXPECT_NEAR(hero.peak({.rise_limit = 4}, 20), 2, 0.005F);
  hero.go({.fall_limit = 15}, 60);
  const float height = hero.position().y;
  hero.go({.fall_limit = 15}, 60);
  EXPECT_NEAR(hero.position().y, height - 15, 0.005F);
}

TEST(MoverAir, StopsDeadAtAnElasticWallAndCeiling) {
  Hero hero({0, 1}, {slab,
                     {.shape = Box{{5, 0}, {6, 9}}, .material = elastic},
                     {.shape = Box{{-9, 4}, {9, 5}}, .material = elastic}});
  hero.go({.speed = 50}, 10);
  hero.go({.acceleration = 0}, 10);
  EXPECT_THAT(hero.position(), is_near({4, 1}, 0.005F));
  hero.go({.speed = 50, .jump = 100});
  hero.go({.speed = 50}, 6);
  // It meets the ceiling after 0.02 s, and falls from rest.
  const float fall_time = 7.0F / 60 - 0.02F;
  EXPECT_THAT(hero.position(), is_near({4, 3 - 20 * fall_time * fall_time}, 0.02F));
}

TEST(MoverAir, PressingOnAWallOfTilesDoesNotChangeAJump) {
  std::vector<ObstacleOptions> scenery{slab};
  for (int tile = 0; tile < 12; ++tile) {
    const auto bottom = static_cast<float>(tile);
    scenery.push_back({.shape = Box{{1, bottom}, {2, bottom + 1}}});
  }
  Hero hero({0, 1}, scenery);
  hero.go({.speed = 15, .jump = 20});
  EXPECT_NEAR(hero.peak({.speed = 15}, 60), 6, 0.005F);
  EXPECT_THAT(hero.position(), is_near({0, 1}, 0.005F));
}

TEST(MoverAir, JumpsGainNoHeightOnASteepSlope) {
  for (const std::optional<float> acceleration : {std::optional<float>(), std::optional(90.0F)}) {
    Hero hero({-9, 1}, {slab, slope(0.9F)});
    for (int jump = 0; jump < 10; ++jump) {
      hero.go({.speed = 25, .acceleration = acceleration, .jump = 20});
      EXPECT_LT(hero.peak({.speed = 25, .acceleration = acceleration}, 90), 6.05F);
      EXPECT_NEAR(hero.position().y, 1, 0.01F);
    }
  }
}

TEST(MoverAir, SlidesDownASteepSlopeAsOnIce) {
  const Vec2 uphill{cosine(1), sine(1)};
  for (const float speed : {0.0F, 10.0F}) {
    Hero hero(perpendicular(uphill), {slope(1)});
    hero.go({.speed = speed}, 60);
    EXPECT_NEAR(dot(hero.position(), uphill), -20 * sine(1), 0.3F);
    EXPECT_FALSE(hero.grounded());
  }
}

TEST(MoverAir, JumpsOnTheSpotDoNotCreepDownASlope) {
  Hero hero({0, 1 / cosine(0.6F)}, {slope(0.6F)});
  for (int jump = 0; jump < 20; ++jump) {
    hero.go({.jump = 15 + 0.13F * static_cast<float>(jump)});
    hero.go({}, 70);
  }
  EXPECT_NEAR(hero.position().x, 0, 0.1F);
}

TEST(MoverAir, JumpsDoNotDriveItIntoAWedge) {
  for (const float angle : {0.05F, 0.4F, 0.75F}) {
    Hero hero({0, 1 / cosine(angle)}, {slope(angle), {.shape = Box{{-99, 3}, {99, 4}}}});
    hero.go({.speed = 20}, 120);
    for (int step = 0; step < 300; ++step) {
      hero.go({.speed = 20, .jump = 20});
      ASSERT_FALSE(hero.is_within(-0.03F)) << angle;
    }
  }
}

TEST(MoverAir, CornerOfALedgeDoesNotThrowItUp) {
  for (const float height : {3.75F, 3.8F, 3.9F, 3.95F}) {
    Hero hero({0, 1}, {slab, {.shape = Box{{1, 0}, {99, 4}}}});
    hero.go({.speed = 14, .jump = jump_for(height)});
    EXPECT_LT(hero.peak({.speed = 14}, 60), 5.06F) << height;
    EXPECT_NEAR(hero.position().y, 5, 0.005F) << height;
  }
}

TEST(MoverAir, DoesNotRunUpTheSteepSideOfABoulder) {
  Hero hero({-5.2F, 8}, {slab}, {{.position = {0, 5}, .radius = 5, .density = 100}});
  hero.go({.speed = 2}, 2);
  EXPECT_LT(hero.peak({.speed = 20}, 120), 8.05F);
  EXPECT_NEAR(hero.position().y, 1, 0.02F);
}

TEST(MoverAir, JumpFromAMovingPlatformLandsOnTheSameSpot) {
  Hero hero({0, 1}, {{.shape = Box{{-2, -1}, {2, 0}}}});
  hero.go({});
  hero.world.drive(hero.world.obstacles()[0].id, {15, -5}).value();
  hero.go({}, 30);
  hero.go({.jump = 20});
  hero.go({}, 89);
  EXPECT_THAT(hero.position(), is_near({30, -9}, 0.02F));
}

TEST(MoverAir, OneWayTilesCatchOnlyAJumpThatClearsThem) {
  std::vector<ObstacleOptions> scenery = tiles(4, Vec2{0, 1});
  scenery.push_back(slab);
  for (const float x : {0.0F, 0.3F, 0.6F, 1.0F}) {
    for (const float height : {3.5F, 3.8F, 3.9F, 3.97F, 4.02F, 5.0F}) {
      Hero hero({x, 1}, scenery);
      hero.go({.jump = jump_for(height)});
      EXPECT_NEAR(hero.peak({}, 90), 1 + height, 0.005F);
      EXPECT_THAT(hero.position(), is_near({x, height > 4 ? 5.0F : 1.0F}, 0.005F)) << height;
    }
  }
}

TEST(MoverAir, OneWayObstacleJustAboveTheFloorDoesNotHideIt) {
  Hero hero({0, 1.04F}, {slab, {.shape = Box{{-9, -1}, {9, 0.04F}}, .one_way = Vec2{0, 1}}});
  hero.go({.drop = true});
  hero.go({}, 30);
  EXPECT_TRUE(hero.grounded());
}

TEST(MoverAir, DropsThroughOneRowOfOneWayTilesOnRequest) {
  std::vector<ObstacleOptions> scenery = tiles(4, Vec2{0, 1});
  scenery.push_back({.shape = Segment{{-60, 2.5F}, {60, 2.5F}}, .one_way = Vec2{0, 1}});
  scenery.push_back(slab);
  for (const float speed : {0.0F, 1.0F, 14.0F}) {
    Hero hero({0, 5}, scenery);
    hero.go({.speed = speed}, 45);
    for (const float height : {3.5F, 1.0F, 1.0F}) {
      hero.go({.speed = speed, .drop = true});
      hero.go({.speed = speed}, 45);
      EXPECT_NEAR(hero.position().y, height, 0.005F) << speed;
      EXPECT_TRUE(hero.grounded());
    }
    EXPECT_NEAR(hero.position().x, speed * 183 / 60, 0.01F);
  }
}

TEST(MoverAir, ForceLiftsItOnlyIfGreaterThanItsWeight) {
  for (const float speed : {0.0F, 12.0F}) {
    for (const float weights : {0.8F, 1.5F, 4.0F}) {
      Hero hero({0, 1}, {slab});
      hero.go({.speed = speed}, 20);
      const Circle body = state(hero.world, hero.mover.circle);
      for (int step = 0; step < 60; ++step) {
        hero.world.add_force(body.id, {0, weights * 40 * body.mass}).value();
        hero.go({.speed = speed});
      }
      // On the ground it has no weight, which adds one step of gravity to its speed.
      EXPECT_NEAR(hero.position().y - 1, std::max(weights - 1, 0.0F) * 20, 0.7F) << weights;
    }
  }
}

TEST(MoverAir, SmallSpringThrowsItAsHighAtARun) {
  Hero hero({0, 1}, {slab});
  hero.go({.speed = 20}, 20);
  hero.world.set_velocity(hero.mover.circle, {20, 4}).value();
  EXPECT_NEAR(hero.peak({.speed = 20}, 30) - 1, 4 * 4 / 80.0F, 0.01F);
}

}  // namespace
}  // namespace cairn::test

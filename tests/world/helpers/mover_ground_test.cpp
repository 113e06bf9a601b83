// A character on fixed and moving ground.
#include <cmath>

#include "world/helpers/hero.hpp"

namespace cairn::test {
namespace {

TEST(MoverGround, WalksOverTilesAtItsSpeedWithNoBump) {
  Hero hero({-50, 1}, tiles(0));
  for (int step = 1; step <= 480; ++step) {
    hero.go({.speed = 12});
    ASSERT_THAT(hero.position(), is_near({-50 + 0.2F * static_cast<float>(step), 1}, 0.003F));
    ASSERT_TRUE(hero.grounded());
    ASSERT_TRUE(hero.world.events().impacts.empty());
  }
}

TEST(MoverGround, TakesOnSpeedAtItsAcceleration) {
  Hero hero({0, 1}, {slab});
  hero.go({.speed = 12, .acceleration = 20}, 30);
  EXPECT_NEAR(hero.velocity().x, 10, 1e-3F);
  hero.go({.speed = 12, .acceleration = 20}, 30);
  EXPECT_NEAR(hero.velocity().x, 12, 1e-3F);
  hero.go({.acceleration = 24}, 31);
  EXPECT_EQ(hero.velocity(), Vec2{});
}

TEST(MoverGround, LandsStandsAndSleepsOnAnIcySlopeWithoutSliding) {
  Hero hero({0, 8}, {slope(0.78F, elastic)});
  hero.go({}, 60);
  const Vec2 place = hero.position();
  EXPECT_THAT(place, is_near({0, 1 / cosine(0.78F)}, 0.01F));
  hero.go({}, 600);
  EXPECT_EQ(hero.position(), place);
  EXPECT_TRUE(hero.world.at_rest());
  EXPECT_THAT(ground(hero.world, hero.mover).value().value_or(Ground{}).normal,
              is_near({-sine(0.78F), cosine(0.78F)}, 1e-4F));
}

TEST(MoverGround, SpeedIsAlongTheSlopeUpAndDown) {
  const Vec2 uphill{cosine(0.6F), sine(0.6F)};
  const Vec2 start = perpendicular(uphill);
  Hero hero(start, {slope(0.6F)});
  hero.go({.speed = 10}, 120);
  EXPECT_THAT(hero.position(), is_near(start + uphill * 20, 0.01F));
  hero.go({.speed = -30}, 120);
  EXPECT_THAT(hero.position(), is_near(start - uphill * 40, 0.01F));
}

TEST(MoverGround, CannotClimbASteepSlopeAtAnySpeed) {
  for (const float angle : {0.85F, 1.1F, 1.5F}) {
    for (const float speed : {3.0F, 20.0F, 200.0F}) {
      Hero hero({-9, 1}, {slab, slope(angle)});
      EXPECT_LT(hero.peak({.speed = speed}, 300), 1.005F);
      EXPECT_NEAR(hero.position().x, -std::tan(angle / 2), 0.005F);
      EXPECT_TRUE(hero.grounded());
    }
  }
}

TEST(MoverGround, StaysOnAChainOfSharpCrestsAtAnySpeed) {
  Chain saw;
  for (int point = -4; point < 200; ++point) {
    saw.points.push_back({static_cast<float>(point) * 5, point % 2 == 0 ? 0 : -4.5F});
  }
  for (const float speed : {2.0F, 15.0F, 70.0F}) {
    Hero hero({0, 1}, {{.shape = saw}});
    for (int step = 0; step < 600; ++step) {
      hero.go({.speed = speed});
      ASSERT_TRUE(hero.grounded() && hero.is_within(0.01F) && !hero.is_within(-0.01F))
          << "at " << hero.position() << " with speed " << speed;
    }
    // Its way is at no point steeper than the saw's sides, which is a cosine of 0.743.
    EXPECT_GT(hero.position().x, 0.7F * speed * 10);
    EXPECT_LT(hero.position().x, speed * 10);
  }
}

TEST(MoverGround, WalksUpALowStepButNotAHighOne) {
  // The corner's normal is at the slope limit for a step of 1 - cos 0.8 = 0.303.
  Hero hero({0, 1},
            {slab, {.shape = Box{{5, 0}, {20, 0.27F}}}, {.shape = Box{{10, 0}, {20, 0.7F}}}});
  hero.go({.speed = 8}, 240);
  EXPECT_THAT(hero.position(), is_near({10 - std::sqrt(1 - 0.57F * 0.57F), 1.27F}, 0.01F));
}

TEST(MoverGround, RunsOffALedgeOnAParabola) {
  Hero hero({-6, 1}, {{.shape = Box{{-9, -9}, {0, 0}}}});
  hero.go({.speed = 12}, 90);
  // A second after the edge, give or take a step.
  EXPECT_NEAR(hero.position().x, 12, 0.01F);
  EXPECT_NEAR(hero.position().y, 1 - 20, 0.7F);
  EXPECT_FALSE(hero.grounded());
}

TEST(MoverGround, IsOnGroundWhenWedgedBetweenSteepSides) {
  Hero hero({0.5F, 9}, {{.shape = Chain{{{-6, 12}, {0, 0}, {6, 12}}}}});
  hero.go({}, 180);
  EXPECT_THAT(hero.position(), is_near({0, std::sqrt(5.0F)}, 0.02F));
  EXPECT_TRUE(hero.grounded());
  EXPECT_TRUE(hero.world.at_rest());
}

TEST(MoverGround, FallsFromSleepWhenItsGroundIsRemoved) {
  Hero hero({0, 1}, {slab});
  hero.go({}, 60);
  ASSERT_TRUE(hero.world.at_rest());
  hero.world.remove(hero.world.obstacles()[0].id).value();
  EXPECT_FALSE(hero.grounded());
  hero.go({}, 60);
  EXPECT_NEAR(hero.position().y, 1 - 20, 0.01F);
}

TEST(MoverGround, RidesALiftThatOutrunsGravityWithoutSlipping) {
  for (const std::optional<Vec2> one_way : {std::optional<Vec2>(), std::optional(Vec2{0, 1})}) {
    Hero hero({1, 1}, {{.shape = Box{{-3, -1}, {3, 0}}, .pivot = Vec2{}, .one_way = one_way}});
    const ObstacleId lift = hero.world.obstacles()[0].id;
    for (int step = 1; step <= 1800; ++step) {
      const float time = static_cast<float>(step) / 60;
      const Vec2 place{9 * sine(2 * time), 6 * sine(4 * time)};
      hero.world.move_to(lift, place).value();
      hero.go({});
      ASSERT_THAT(hero.position() - place, is_near({1, 1}, 0.01F)) << "in step " << step;
      ASSERT_TRUE(hero.grounded());
    }
    const Vec2 place = hero.position();
    for (int step = 0; step < 3; ++step) {
      hero.go({});
      EXPECT_THAT(hero.position(), is_near(place, 0.01F));
    }
  }
}

TEST(MoverGround, JumpsStraightUpFromALiftThatHasJustArrived) {
  Hero hero({0, 1}, {{.shape = Box{{-3, -1}, {3, 0}}, .pivot = Vec2{}}});
  for (int step = 1; step <= 20; ++step) {
    hero.world.move_to(hero.world.obstacles()[0].id, Vec2{0.5F, 0.25F} * static_cast<float>(step))
        .value();
    hero.go({});
  }
  hero.go({.jump = 20});
  EXPECT_NEAR(hero.peak({}, 40), 6 + 5, 0.01F);
  EXPECT_NEAR(hero.position().x, 10, 0.01F);
}

TEST(MoverGround, KeepsItsPlaceOnASeesaw) {
  Hero hero({6, 1}, {{.shape = Box{{-9, -1}, {9, 0}}}});
  const Obstacle plank = hero.world.obstacles()[0];
  for (int step = 1; step <= 1800; ++step) {
    hero.world.move_to(plank.id, plank.position, 0.7F * sine(static_cast<float>(step) / 30))
        .value();
    hero.go({});
    ASSERT_THAT(hero.position(), is_near(where(hero.world.obstacles()[0], {6, 1}), 0.02F)) << step;
  }
}

TEST(MoverGround, WalksOnTopOfATurningWheel) {
  Hero hero({0, 9}, {{.shape = Disc{{}, 8}, .spin = 1}});
  hero.go({.speed = 9}, 600);
  EXPECT_THAT(hero.position(), is_near({0, 9}, 0.1F));
}

}  // namespace
}  // namespace cairn::test

// Boxes, segments and discs, fixed and driven.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <numbers>
#include <variant>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

/// Shapes whose highest point above x = 0 is the origin.
constexpr std::array<Shape, 5> pedestals{
    Box{{-2, -1}, {2, 0}}, Segment{{-2, -0.5F}, {2, -0.5F}, 0.5F}, Segment{{-2, 0}, {2, 0}},
    Segment{{0, -3}, {0, -0.5F}, 0.5F}, Disc{{0, -1}, 1}};

TEST(Obstacle, OfAnyShapeCarriesABall) {
  for (const Shape& shape : pedestals) {
    World world = make_world({.gravity = {0, -10}}, {{.position = {0, 3}, .radius = 0.5F}},
                             {{.shape = shape}});
    EXPECT_TRUE(run_until_at_rest(world, 180)) << "shape " << shape.index();
    EXPECT_THAT(oldest(world).position, is_near({0, 0.5F}, 0.005F)) << "shape " << shape.index();
  }
}

TEST(Obstacle, OfAnyShapeReflectsAShotAndIsNotPushedBack) {
  for (const Shape& shape : pedestals) {
    SCOPED_TRACE(shape.index());
    World world = make_world(
        {.material = elastic},
        {{.position = {-2, 4.5F}, .radius = 0.5F, .velocity = {200, -400}, .density = 1000}},
        {{.shape = shape}});
    const Vec2 center = world.obstacles().at(0).position;
    run(world, 2);
    EXPECT_THAT(oldest(world).velocity, is_near({200, 400}, 2));
    EXPECT_EQ(world.obstacles().at(0).position, center);
  }
}

TEST(Obstacle, DeflectsABallAlongTheLineFromItsCorner) {
  // The centre is at (0.6, 0.8) from the corner when they meet, and that is the normal.
  for (const Shape& shape : {Shape{Box{{-4, -4}, {0, 0}}}, Shape{Segment{{-4, 0}, {0, 0}}}}) {
    World world = make_world({.material = elastic}, {{.position = {0.6F, 5}, .velocity = {0, -50}}},
                             {{.shape = shape}});
    run(world, 30);
    EXPECT_THAT(oldest(world).velocity, is_near({48, 14}, 0.5F)) << "shape " << shape.index();
  }
}

TEST(Obstacle, LetsANearMissGoBy) {
  World world = make_world({}, {{.position = {-20, 1.02F}, .velocity = {500, 0}}},
                           {{.shape = Disc{{0, -1}, 1}}, {.shape = Box{{5, -1}, {6, 0}}}});
  run(world, 10);
  EXPECT_EQ(oldest(world).velocity, (Vec2{500, 0}));
}

TEST(Obstacle, ThatAbsorbsCatchesAnElasticBall) {
  World world = make_world(
      {.material = elastic}, {{.position = {0, 3}, .velocity = {0, -20}}},
      {{.shape = pedestals[0], .material = Material{.restitution = 0, .absorbs = true}}});
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near({}, 0.01F));
}

TEST(Obstacle, EasesOutACircleInsideItWithoutGivingItSpeed) {
  for (const Shape& shape : pedestals) {
    SCOPED_TRACE(shape.index());
    World world = make_world({.material = elastic}, {{.position = {0, 0.1F}, .radius = 0.5F}},
                             {{.shape = shape}});
    run(world, 120);
    EXPECT_GT(oldest(world).position.y, 0.49F);
    EXPECT_LT(top_speed(world), 1e-4F);
  }
}

TEST(Obstacle, EasesOutACircleBuriedAtItsVeryCentre) {
  for (const Shape& shape :
       {Shape{Box{{-2, -2}, {2, 2}}}, Shape{Disc{{}, 2}}, Shape{Segment{{-5, 0}, {5, 0}, 2}}}) {
    World world = make_world({}, {{.radius = 0.5F}}, {{.shape = shape}});
    EXPECT_TRUE(run_until_at_rest(world, 600)) << "shape " << shape.index();
    EXPECT_GT(length(oldest(world).position), 2.49F) << "shape " << shape.index();
  }
}

TEST(Obstacle, OnTheFloorDoesNotPushACircleInsideItIntoTheFloor) {
  World world = make_world(room(100, 100, 250), {{.position = {50, 3}, .radius = 2}},
                           {{Box{{40, 0}, {60, 10}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, 12, 0.02F);
}

TEST(DrivenObstacle, KeepsItsVelocityAndSpinUntilItIsFixed) {
  World world = make_world({.gravity = {0, -10}});
  const ObstacleId id =
      world.add_obstacle({.shape = Box{{0, 0}, {4, 2}}, .velocity = {3, -1}, .spin = 4}).value();
  run(world, 60);
  world.drive(id, {}).value();
  run(world, 60);

  const Obstacle box = world.obstacle(id).value();
  EXPECT_THAT(box.position, is_near({5, 0}, 1e-3F));
  EXPECT_NEAR(box.angle, 4 - 2 * std::numbers::pi_v<float>, 1e-3F);
  EXPECT_EQ(box.velocity, Vec2{});
  EXPECT_EQ(box.spin, 0);
  EXPECT_EQ(std::get<Box>(box.shape).max, (Vec2{4, 2}));
}

TEST(DrivenObstacle, PushesABallHoweverSlowly) {
  constexpr float speed = 0.01F;
  World world =
      make_world(room(9, 5, 10), {{.position = {2, 0.25F}, .radius = 0.25F}},
                 {{.shape = Box{{1, 0}, {1.75F - 3 * speed, 1}}, .velocity = {speed, 0}}});
  run(world, 23 * 60);
  EXPECT_NEAR(oldest(world).position.x, 2 + 20 * speed, 0.02F);
}

TEST(DrivenObstacle, BatsABallAwayAtTwiceItsOwnSpeed) {
  for (const float speed : {2.0F, 30.0F, 360.0F}) {
    World world = make_world({.material = elastic}, {{.position = {2.5F, 0}, .radius = 0.1F}},
                             {{.shape = Segment{{0, -1}, {0, 1}}, .velocity = {speed, 0}}});
    run(world, 90);
    EXPECT_THAT(oldest(world).velocity, is_near({2 * speed, 0}, 0.02F * speed));
  }
}

TEST(DrivenObstacle, LiftsAStack) {
  World world =
      make_world({.gravity = {0, -10}},
                 {{.position = {0, 0.5F}, .radius = 0.5F}, {.position = {0, 1.5F}, .radius = 0.5F}},
                 {{.shape = pedestals[0], .velocity = {0, 0.5F}}});
  run(world, 240);
  EXPECT_THAT(youngest(world).position, is_near({0, 3.5F}, 0.02F));
  EXPECT_THAT(youngest(world).velocity, is_near({0, 0.5F}, 0.005F));
}

TEST(DrivenObstacle, DragsAFreelyRollingBallAtAThirdOfItsSpeed) {
  World world = make_world({.gravity = {0, -10}, .material = {.rolling_resistance = 0}},
                           {{.position = {0, 0.5F}, .radius = 0.5F}},
                           {{.shape = Box{{-50, -1}, {50, 0}}, .velocity = {3, 0}}});
  run(world, 120);
  EXPECT_THAT(oldest(world).velocity, is_near({1, 0}, 0.01F));
  EXPECT_NEAR(oldest(world).spin, 2 / 0.5F, 0.04F);
}

TEST(DrivenObstacle, CannotSqueezeABallThroughAWall) {
  World world = make_world(room(10, 10, 10), {{.position = {8, 1}}},
                           {{.shape = Box{{0, 0}, {5, 5}}, .velocity = {3, 0}}});
  for (int step = 0; step < 180; ++step) {
    world.step();
    ASSERT_TRUE(all_finite(world)) << "step " << step;
    ASSERT_LE(wall_crossing(world), wall_rounding) << "step " << step;
  }
}

// Each blade has turned upright when it meets the ball, 3 from its axle.
TEST(SpinningObstacle, BatsABallAwayAtTwiceTheSpeedOfThePointThatHits) {
  for (const Shape& blade :
       {Shape{Segment{{-4, 0}, {4, 0}, 0.1F}}, Shape{Box{{-4, -0.1F}, {4, 0.1F}}}}) {
    for (const float spin : {1.0F, 20.0F}) {
      SCOPED_TRACE(testing::Message() << "shape " << blade.index() << " at spin " << spin);
      World world = make_world({.material = elastic}, {{.position = {-0.3F, 3}, .radius = 0.2F}},
                               {{.shape = blade, .spin = spin}});
      run(world, 120);
      EXPECT_THAT(oldest(world).velocity, is_near({-6 * spin, 0}, 0.12F * spin));
    }
  }
}

TEST(SpinningObstacle, FlicksABallSidewaysByFriction) {
  // The rim passes at 3. A disc that grips it takes a third of that as speed and the rest as spin.
  World world = make_world({.material = {.restitution = 0.5F, .rolling_resistance = 0}},
                           {{.position = {0, 4}, .velocity = {0, -10}}},
                           {{.shape = Disc{{}, 2}, .spin = 1.5F}});
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near({-1, 5}, 0.05F));
  EXPECT_NEAR(oldest(world).spin, -2, 0.05F);
}

}  // namespace
}  // namespace cairn::test

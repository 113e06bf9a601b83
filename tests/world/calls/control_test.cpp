// Gravity scale, drag, locked rotation, forces, pushes and blasts.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

TEST(GravityScale, MultipliesTheFall) {
  for (const float scale : {-1.0F, 0.0F, 0.5F, 3.0F}) {
    World world = make_world({.gravity = {0, -gravity}}, {{.gravity_scale = scale}});
    run(world, 60);
    EXPECT_NEAR(oldest(world).position.y, -gravity * scale / 2, 0.02F);
  }
}

TEST(GravityScale, CirclesOfEveryScaleComeToRestWhereItTakesThem) {
  World world = make_world(room(100, 100, gravity),
                           {{.position = {20, 50}, .radius = 4, .gravity_scale = -1},
                            {.position = {50, 50}, .radius = 4, .gravity_scale = 0},
                            {.position = {80, 50}, .radius = 4, .gravity_scale = 30}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_THAT(places(world), testing::ElementsAre(is_near({20, 96}, 0.02F), Vec2{50, 50},
                                                  is_near({80, 4}, 0.02F)));
  world.set_gravity_scale(world.circles()[1].id, 1).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(places(world)[1].y, 4, 0.02F);
}

TEST(Drag, SpeedAndSpinFallByAFactorOfEInItsTime) {
  for (const float hz : {10.0F, 60.0F, 1000.0F}) {
    World world =
        make_world({.hz = hz}, {{.radius = 4, .velocity = {100, 0}, .spin = 10, .drag = 2}});
    run(world, static_cast<int>(hz / 2));
    EXPECT_NEAR(oldest(world).velocity.x, 100 / std::numbers::e, 0.05);
    EXPECT_NEAR(oldest(world).spin, 10 / std::numbers::e, 0.005);
    EXPECT_NEAR(oldest(world).position.x, 50 * (1 - 1 / std::numbers::e), 0.1);
  }
}

TEST(Drag, FallEndsAtGravityOverDrag) {
  World world = make_world({.gravity = {0, -gravity}}, {{.radius = 4, .drag = 5}});
  run(world, 180);
  EXPECT_NEAR(oldest(world).velocity.y, -gravity / 5, 0.05F);
  EXPECT_FALSE(world.at_rest());
}

TEST(Drag, PoolBallsComeToAnExactRestWithoutGravity) {
  World world =
      make_world(room(200, 100, 0, {.restitution = 0.9F}),
                 {{.position = {20, 50}, .radius = 3, .velocity = {400, 3}, .drag = 0.8F}});
  for (int row = 0; row < 5; ++row) {
    for (int ball = 0; ball <= row; ++ball) {
      world
          .add({.position = {140 + 5.2F * static_cast<float>(row),
                             50 + 3.001F * static_cast<float>(2 * ball - row)},
                .radius = 3,
                .drag = 0.8F})
          .value();
    }
  }
  EXPECT_TRUE(run_until_at_rest(world, 1200));
  EXPECT_LT(deepest_overlap(world), 0.01F);
}

TEST(Drag, AnyAmountOnlySlows) {
  World world = make_world({}, {{.velocity = {100, 0}, .drag = 1e12F}});
  world.step();
  EXPECT_EQ(oldest(world).velocity, Vec2{});
}

TEST(LockedRotation, CircleSlidesToAStopAsABlockDoes) {
  World world = make_world(room(200, 100, gravity), {{.position = {10, 4},
                                                      .radius = 4,
                                                      .velocity = {100, 0},
                                                      .angle = 1,
                                                      .lock_rotation = true}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.x - 10, 100 * 100 / (2 * 0.4F * gravity), 0.5F);
  EXPECT_EQ(oldest(world).angle, 1);
}

TEST(LockedRotation, CircleStandsOnASlopeUntilItIsUnlocked) {
  World world =
      make_world({.gravity = {0, -gravity}},
                 {{.position = Vec2{0.28F, 0.96F} * 4, .radius = 4, .lock_rotation = true}},
                 {{.shape = Segment{{-24, 7}, {240, -70}}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_NEAR(oldest(world).position.x, 1.12F, 0.02F);
  world.set_lock_rotation(oldest(world).id, false).value();
  run(world, 60);
  EXPECT_LT(oldest(world).spin, -5);
}

TEST(LockedRotation, RoughImpactStopsAllOfItsSlip) {
  World world = make_world(
      room(100, 100, 0, {.restitution = 1, .friction = 1}),
      {{.position = {50, 10}, .radius = 4, .velocity = {30, -100}, .lock_rotation = true}});
  run(world, 10);
  EXPECT_THAT(oldest(world).velocity, is_near({0, 100}, 0.01F));
  EXPECT_EQ(oldest(world).spin, 0);
}

TEST(LockedRotation, LockingStopsTheSpinAndASpinIsThenRefused) {
  World world = make_world({}, {{.spin = 3}});
  world.set_lock_rotation(oldest(world).id, true).value();
  EXPECT_EQ(world.set_spin(oldest(world).id, 1).error().code, ErrorCode::conflict);
  EXPECT_EQ(world.add({.spin = 1, .lock_rotation = true}).error().field, "spin");
  world.push(oldest(world).id, {0, 1}, {1, 0}).value();
  world.add_force(oldest(world).id, {}, 5).value();
  world.step();
  EXPECT_EQ(oldest(world).spin, 0);
}

TEST(Forces, AddUpAndLastForOneStep) {
  World world = make_world({}, {{.radius = 2}});
  const Circle ball = oldest(world);
  for (int step = 0; step < 60; ++step) {
    world.add_force(ball.id, {30 * ball.mass, 0}, 6 * ball.mass).value();
    world.add_force(ball.id, {10 * ball.mass, 0}).value();
    world.step();
  }
  EXPECT_NEAR(oldest(world).position.x, 20, 1e-3F);
  run(world, 60);
  EXPECT_NEAR(oldest(world).velocity.x, 40, 1e-3F);
  EXPECT_NEAR(oldest(world).spin, 3, 1e-4F);
}

TEST(Forces, OneThatPressesACircleToAWallIsNoImpact) {
  World world =
      make_world(room(100, 100, 0, {.restitution = 0.5F}), {{.position = {96, 50}, .radius = 4}});
  for (int step = 0; step < 120; ++step) {
    world.add_force(oldest(world).id, {2000 * oldest(world).mass, 0}).value();
    world.step();
    ASSERT_THAT(world.events().impacts, testing::IsEmpty());
  }
  EXPECT_LT(top_speed(world), 0.01F);
}

TEST(Forces, OneGreaterThanItsWeightLiftsASleeper) {
  World world = make_world(room(100, 200, gravity), {{.position = {50, 4}, .radius = 4}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  for (int step = 0; step < 60; ++step) {
    world.add_force(oldest(world).id, {0, (gravity + 100) * oldest(world).mass}).value();
    world.step();
  }
  EXPECT_NEAR(oldest(world).position.y, 54, 0.5F);
}

TEST(Pushes, OneAtTheRimSpinsItTwiceAsFastAsItMovesIt) {
  World world = make_world({}, {{.position = {10, 10}, .radius = 2}});
  world.push(oldest(world).id, {0, 3 * oldest(world).mass}, {12, 10}).value();
  EXPECT_THAT(oldest(world).velocity, is_near({0, 3}, 1e-5F));
  EXPECT_NEAR(oldest(world).spin * 2, 6, 1e-5F);
}

TEST(Blasts, PushFallsEvenlyWithTheDistanceToTheEdge) {
  World world = make_world({}, {{.position = {11, 0}},
                                {.position = {0, -31}, .density = 2},
                                {.position = {-42, 0}},
                                {.position = {0, 5}, .filter = {.layers = 2}},
                                {}});
  ASSERT_TRUE(run_until_at_rest(world, 60));
  world.blast({.radius = 40, .impulse = 100 * oldest(world).mass, .mask = 1}).value();
  const std::vector<Circle> circles = world.circles();
  EXPECT_THAT(circles[0].velocity, is_near({75, 0}, 1e-4F));
  EXPECT_THAT(circles[1].velocity, is_near({0, -12.5F}, 1e-4F));
  EXPECT_EQ(world.awake_count(), 2U);
}

TEST(Control, BadNumbersAreRefusedAndChangeNothing) {
  World world = make_world({}, {{.position = {1, 0}}, {.position = {0, 3}, .density = 1e-9F}},
                           {{.shape = Disc{{50, 0}}}});
  const CircleId id = oldest(world).id;
  const std::uint64_t before = world.hash();
  EXPECT_EQ(world.set_drag(id, -1).error().field, "drag");
  EXPECT_EQ(world.set_gravity_scale(id, NAN).error().field, "gravity_scale");
  EXPECT_EQ(world.add_force(id, {1e30F, 0}).error().field, "force");
  EXPECT_EQ(world.add_force(id, {}, INFINITY).error().field, "torque");
  EXPECT_EQ(world.push(id, {0, 1}, {1e30F, 0}).error().field, "impulse");
  EXPECT_EQ(world.blast({.radius = 0}).error().field, "radius");
  EXPECT_EQ(world.blast({.radius = 10, .impulse = 1e6F}).error().field, "impulse");
  EXPECT_EQ(world.move_to(world.obstacles()[0].id, {1e12F, 0}).error().field, "position");
  EXPECT_EQ(world.drop_through({}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(world.hash(), before);
}

}  // namespace
}  // namespace cairn::test

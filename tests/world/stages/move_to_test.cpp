// Paddles, flippers and lifts: obstacles that are sent to a pose.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numbers>
#include <optional>

#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

TEST(MoveTo, ObstacleArrivesExactlyAndStays) {
  World world = make_world({});
  const ObstacleId id =
      world.add_obstacle({.shape = Box{{0, 0}, {10, 2}}, .velocity = {5, 5}}).value();
  world.move_to(id, {33.3F, -7.1F}, 0.7F).value();
  for (int step = 0; step < 3; ++step) {
    world.step();
    EXPECT_EQ(world.obstacle(id).value().position, (Vec2{33.3F, -7.1F}));
    EXPECT_EQ(world.obstacle(id).value().angle, 0.7F);
  }
  EXPECT_EQ(world.obstacle(id).value().velocity, Vec2{});
}

TEST(MoveTo, KeepsTheAngleIfNoneIsGiven) {
  World world = make_world({}, {}, {{.shape = Segment{{-1, 0}, {1, 0}}}});
  const ObstacleId id = world.obstacles()[0].id;
  world.move_to(id, {}, 0.7F).value();
  world.step();
  world.move_to(id, {3, 0}).value();
  world.step();
  EXPECT_EQ(world.obstacle(id).value().angle, 0.7F);
  EXPECT_EQ(world.obstacle(id).value().spin, 0);
}

TEST(MoveTo, ObstacleTurnsTheShortWay) {
  World world = make_world({}, {}, {{.shape = Box{{0, 0}, {10, 2}}}});
  const ObstacleId id = world.obstacles()[0].id;
  world.move_to(id, {5, 1}, 3).value();
  world.step();
  world.move_to(id, {5, 1}, -3).value();
  EXPECT_NEAR(world.obstacle(id).value().spin, (2 * std::numbers::pi - 6) * 60, 1e-3);
}

TEST(MoveTo, PaddleGivesAStillBallTwiceItsSpeed) {
  World world = make_world({.material = elastic}, {{.position = {20, 0}, .radius = 2}},
                           {{.shape = Segment{{0, -5}, {0, 5}}}});
  run(world, 60);
  ASSERT_TRUE(world.at_rest());
  world.move_to(world.obstacles()[0].id, {50, 0}).value();
  world.step();
  EXPECT_THAT(oldest(world).velocity, is_near({6000, 0}, 0.1F));
  EXPECT_NEAR(oldest(world).position.x, 20 + 2 * 32, 0.01F);
}

TEST(MoveTo, FastFlipperNeverPassesThroughABall) {
  for (const float swing : {0.3F, 1.0F, 3.0F}) {
    for (const float restitution : {0.0F, 0.5F, 1.0F}) {
      for (int trial = 0; trial < 40; ++trial) {
        const float reach = 8 + 2.3F * static_cast<float>(trial);
        const float angle =
            1.01F / reach + (swing - 1.01F / reach) * static_cast<float>(trial * 7 % 10) / 10;
        const Vec2 start = Vec2{cosine(angle), sine(angle)} * reach;
        World world = make_world({.material = {.restitution = restitution}},
                                 {{.position = start, .radius = 1}},
                                 {{.shape = Segment{{0, 0}, {100, 0}}, .pivot = Vec2{}}});
        world.move_to(world.obstacles()[0].id, {}, swing).value();
        world.step();
        const Circle ball = oldest(world);
        const bool ahead = cross({cosine(swing), sine(swing)}, ball.position) > 0.5F;
        ASSERT_TRUE(ahead || length(ball.position) > 100) << swing << " at " << reach;
        ASSERT_GT(length(ball.velocity), 0.9F * swing * 60 * reach) << swing << " at " << reach;
      }
    }
  }
}

TEST(MoveTo, FlipperTurnsAboutItsPivotAndStrikesWithTheSpeedOfThatPoint) {
  World world = make_world({.material = elastic}, {{.position = {30, 2}, .radius = 2}},
                           {{.shape = Segment{{0, 0}, {40, 0}}, .pivot = Vec2{}}});
  world.move_to(world.obstacles()[0].id, {}, 0.1F).value();
  world.step();
  EXPECT_THAT(oldest(world).velocity, is_near({0, 2 * 6 * 30}, 0.5F));
  EXPECT_THAT(where(world.obstacles()[0], {0, 0}), is_near({0, 0}, 1e-5F));
}

TEST(MoveTo, RiderStaysOnItsDeck) {
  for (const bool one_way : {false, true}) {
    World world = make_world({.gravity = {0, -gravity}},
                             {{.position = {3, 5}, .radius = 4, .lock_rotation = true}},
                             {{.shape = Box{{-10, -1}, {10, 1}},
                               .one_way = one_way ? std::optional(Vec2{0, 1}) : std::nullopt}});
    const ObstacleId deck = world.obstacles()[0].id;
    ASSERT_TRUE(run_until_at_rest(world, 120));
    for (int step = 1; step <= 1200; ++step) {
      const float time = static_cast<float>(step) / 60;
      const Vec2 place{40 * (1 - cosine(time)), 30 * (1 - cosine(2 * time))};
      world.move_to(deck, place).value();
      world.step();
      ASSERT_THAT(oldest(world).position - place, is_near({3, 5}, 0.1F)) << "in step " << step;
    }
  }
}

TEST(MoveTo, ObstacleHeldWhereItIsLetsItsLoadSleep) {
  World world = make_world({.gravity = {0, -gravity}}, {{.position = {0, 9}, .radius = 4}},
                           {{.shape = Box{{-10, -1}, {10, 1}}}});
  for (int step = 0; step < 120; ++step) {
    world.move_to(world.obstacles()[0].id, {0.1F, 0.3F}, 0.001F).value();
    world.step();
  }
  EXPECT_TRUE(world.at_rest());
}

}  // namespace
}  // namespace cairn::test

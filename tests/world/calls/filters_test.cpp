// Layers and masks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr Filter red{.layers = 2, .mask = ~Layers{4}};
constexpr Filter blue{.layers = 4};

TEST(Filters, PairCollidesOnlyIfEachIsInTheOthersMask) {
  for (const float speed : {30.0F, 30'000.0F}) {
    const auto speed_after = [&](Filter bullet, Filter target) {
      World world = make_world(
          {.material = elastic},
          {{.position = {-20, 0}, .velocity = {speed, 0}, .filter = bullet}, {.filter = target}});
      run(world, 60);
      return oldest(world).velocity.x;
    };
    EXPECT_EQ(speed_after(red, blue), speed);
    EXPECT_EQ(speed_after(blue, red), speed);
    EXPECT_NEAR(speed_after(red, red), 0, speed * 1e-5F);
    EXPECT_NEAR(speed_after(blue, {}), 0, speed * 1e-5F);
  }
}

TEST(Filters, ObstacleStopsOnlyWhatItMeetsAndWallsStopAll) {
  for (const float speed : {0.0F, 9000.0F}) {
    World world =
        make_world(room(100, 100, 250, {.restitution = 0}),
                   {{.position = {20, 80}, .radius = 4, .velocity = {0, -speed}, .filter = red},
                    {.position = {50, 80}, .radius = 4, .velocity = {0, -speed}},
                    {.position = {80, 80}, .radius = 4, .velocity = {0, -speed}, .filter = {0, 0}}},
                   {{.shape = Box{{0, 40}, {100, 50}}, .filter = blue}});
    ASSERT_TRUE(run_until_at_rest(world, 300));
    EXPECT_THAT(places(world),
                testing::ElementsAre(is_near({20, 4}, 0.02F), is_near({50, 54}, 0.02F),
                                     is_near({80, 4}, 0.02F)));
  }
}

TEST(Filters, ChangingOneDropsTheSleepersThatItBore) {
  World world = make_world(
      room(100, 100, 250),
      {{.position = {50, 54}, .radius = 4, .filter = red}, {.position = {50, 62}, .radius = 4}},
      {{.shape = Box{{0, 40}, {100, 50}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  world.set_filter(youngest(world).id, blue).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_THAT(places(world), testing::Each(is_near({50, 54}, 0.02F)));

  world.set_filter(world.obstacles()[0].id, blue).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_THAT(places(world),
              testing::ElementsAre(is_near({50, 4}, 0.02F), is_near({50, 54}, 0.02F)));
}

TEST(Filters, WhatASleeperDoesNotMeetDoesNotWakeIt) {
  World world =
      make_world(room(100, 100, 250), {{.position = {50, 4}, .radius = 4, .filter = red}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  world.add({.position = {50, 5}, .radius = 4, .filter = blue}).value();
  world.add_obstacle({.shape = Disc{{40, 4}, 3}, .velocity = {20, 0}, .filter = blue}).value();
  for (int step = 0; step < 60; ++step) {
    world.step();
    ASSERT_TRUE(oldest(world).asleep);
  }
}

TEST(Filters, TwinsThatDoNotMeetDoNotMerge) {
  World world = make_world(
      {}, {{.radius = 4, .filter = red}, {.position = {3, 0}, .radius = 4, .filter = blue}});
  world.set_pair_rule(merge_by_tiers({.radii = {4, 6}}).value()).value();
  run(world, 10);
  EXPECT_THAT(places(world), testing::ElementsAre(Vec2{}, Vec2{3, 0}));
}

}  // namespace
}  // namespace cairn::test

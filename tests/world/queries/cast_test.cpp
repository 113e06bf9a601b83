// Rays and swept circles, on cases that can be worked by hand.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <optional>

#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

bool hits(const World& world, const Cast& cast) { return world.cast(cast).value().has_value(); }

CastHit hit_of(const World& world, const Cast& cast) {
  const std::optional<CastHit> hit = world.cast(cast).value();
  EXPECT_TRUE(hit);
  return hit.value_or(CastHit{});
}

TEST(Cast, SweptCircleMeetsACircleAtTheSumOfTheirRadii) {
  const World world = make_world({}, {{.position = {10, 3}, .radius = 3, .velocity = {1, 2}}});
  const CastHit hit = hit_of(world, {{0, 0}, {12, 0}, 2});
  EXPECT_EQ(hit.other, Party(oldest(world).id));
  EXPECT_FLOAT_EQ(hit.fraction, 0.5F);
  EXPECT_THAT(hit.position, is_near({6, 0}, 1e-6F));
  EXPECT_THAT(hit.normal, is_near({-0.8F, -0.6F}, 1e-6F));
  EXPECT_THAT(hit.point, is_near({7.6F, 1.2F}, 1e-6F));
  EXPECT_EQ(hit.velocity, (Vec2{1, 2}));
}

TEST(Cast, SweptCircleGoesRoundACorner) {
  const World world = world_with(Box{{0, -9}, {9, 0}});
  EXPECT_THAT(hit_of(world, {{-9, 3}, {9, 3}, 5}).position, is_near({-4, 3}, 1e-6F));
  EXPECT_FALSE(hits(world, {{-9, 5.001F}, {9, 5.001F}, 5}));
}

TEST(Cast, RayMeetsAPolygonsFace) {
  const CastHit hit = hit_of(world_with(Polygon{{{0, 0}, {4, 0}, {0, 3}}}), {{2, 9}, {2, -9}});
  EXPECT_THAT(hit.point, is_near({2, 1.5F}, 1e-6F));
  EXPECT_THAT(hit.normal, is_near({0.6F, 0.8F}, 1e-6F));
}

TEST(Cast, NoRaySlipsThroughTheJoinOfAChain) {
  Chain ring{.loop = true};
  for (int point = 0; point < 500; ++point) {
    const float angle = static_cast<float>(point) * 0.0125F;
    ring.points.push_back(Vec2{cosine(angle), sine(angle)} * 37);
  }
  const World world = world_with(ring);
  for (const Vec2 point : ring.points) {
    const CastHit hit = hit_of(world, {{}, point * 2});
    ASSERT_FLOAT_EQ(hit.fraction, 0.5F);
    ASSERT_THAT(hit.normal, is_near(point / -37, 0.03F));
  }
}

TEST(Cast, WhatItStartsOnIsHitUnlessItMovesOutOrAlong) {
  const World world = world_with(Box{{-9, -1}, {9, 0}});
  const CastHit sunk = hit_of(world, {{0, 0.5F}, {3, -9}, 1});
  EXPECT_EQ(sunk.fraction, 0);
  EXPECT_EQ(sunk.point, (Vec2{0, 0}));
  EXPECT_TRUE(hits(world, {{0, 1}, {0, 1}, 1}));
  EXPECT_FALSE(hits(world, {{0, 1}, {5, 1}, 1}));
  EXPECT_FALSE(hits(world, {{0, 0.5F}, {0, 9}, 1}));
}

TEST(Cast, OnlyClosedWallsAreHit) {
  const World world =
      make_world({.bounds = Bounds{{0, 0}, {10, 10}}, .walls = {.top = Wall::open}});
  const CastHit hit = hit_of(world, {{5, 5}, {21, 5}, 1});
  EXPECT_EQ(hit.other, Party(Side::right));
  EXPECT_EQ(hit.fraction, 0.25F);
  EXPECT_EQ(hit.point, (Vec2{10, 5}));
  EXPECT_FALSE(hits(world, {{5, 5}, {5, 99}}));
  EXPECT_FALSE(world.cast({{5, 5}, {99, 5}}, {.walls = false}).value());
}

TEST(Cast, OneWayTilesStopOnlyWhatComesFromAboveAndIsClearOfThem) {
  const World world = make_world({}, {},
                                 {{.shape = Box{{-4, -1}, {0, 0}}, .one_way = Vec2{0, 1}},
                                  {.shape = Box{{0, -1}, {4, 0}}, .one_way = Vec2{0, 1}}});
  EXPECT_EQ(hit_of(world, {{-0.7F, 5}, {-0.7F, -5}, 1}).position, (Vec2{-0.7F, 1}));
  EXPECT_TRUE(hits(world, {{-0.7F, 0.99F}, {-0.7F, -5}, 1}));
  EXPECT_FALSE(hits(world, {{-0.7F, -5}, {-0.7F, 5}, 1}));
  EXPECT_FALSE(hits(world, {{-9, -0.5F}, {9, -0.5F}}));
  // This one is in the left tile, and clear of the right one's corner.
  EXPECT_FALSE(hits(world, {{-0.7F, 0.8F}, {-0.7F, -5}, 1}));
}

TEST(Cast, TellsHowATurningObstacleMovesWhereItIsHit) {
  const World world =
      make_world({}, {}, {{.shape = Segment{{-5, 0}, {5, 0}}, .velocity = {1, 0}, .spin = 2}});
  EXPECT_THAT(hit_of(world, {{3, 1}, {3, -1}}).velocity, is_near({1, 6}, 1e-6F));
}

TEST(Cast, LongRayThreadsAFieldOfPegsToTheOneInItsWay) {
  World world = make_world({});
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 100; ++column) {
      const Vec2 place{static_cast<float>(column) * 4 + 2, static_cast<float>(row) * 4};
      world.add_obstacle({.shape = Disc{place, 1}}).value();
    }
  }
  // The diagonal passes each peg's centre at √2.
  const Cast diagonal{{-1e6F, -1e6F}, {1e9F, 1e9F}, 0.4F};
  EXPECT_FALSE(hits(world, diagonal));
  const ObstacleId last = world.add_obstacle({.shape = Disc{{380, 380}, 1}}).value();
  EXPECT_EQ(hit_of(world, diagonal).other, Party(last));
}

TEST(Cast, RefusesBadNumbersByName) {
  const World world = make_world({});
  constexpr float infinity = std::numeric_limits<float>::infinity();
  EXPECT_EQ(world.cast({.to = {infinity, 0}}).error().field, "to");
  EXPECT_EQ(world.cast({.radius = -1}).error().code, ErrorCode::out_of_range);
}

}  // namespace
}  // namespace cairn::test

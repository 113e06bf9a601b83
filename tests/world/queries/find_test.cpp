// What touches a region, on cases that can be worked by hand.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <utility>

#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

bool finds(const World& world, const Region& region) { return !world.find(region).value().empty(); }

/// Asks so often that the awake circles get an index.
void ask_many_times(const World& world) {
  for (int count = 0; count < 50; ++count) world.find(Vec2{}).value();
}

TEST(Find, EdgesCount) {
  const World world = make_world({}, {{.position = {0, 0}, .radius = 5}});
  EXPECT_TRUE(finds(world, Vec2{3, 4}));
  EXPECT_FALSE(finds(world, Vec2{3, std::nextafter(4.0F, 5.0F)}));
  EXPECT_TRUE(finds(world, Disc{{6, 8}, 5}));
  EXPECT_FALSE(finds(world, Disc{{6, 8}, 4.999F}));
  EXPECT_TRUE(finds(world, Box{{3, 4}, {9, 9}}));
  EXPECT_FALSE(finds(world, Box{{3.001F, 4}, {9, 9}}));
}

TEST(Find, TurnedBoxIsNotTheRectangleAroundIt) {
  World world = world_with(Box{{-1, -1}, {1, 1}});
  world.move_to(world.obstacles()[0].id, {}, std::numbers::pi_v<float> / 4).value();
  world.step();
  // Its sides are now |x| + |y| = √2.
  EXPECT_TRUE(finds(world, Vec2{1.41F, 0}));
  EXPECT_TRUE(finds(world, Box{{0.70F, 0.70F}, {2, 2}}));
  EXPECT_FALSE(finds(world, Box{{0.71F, 0.71F}, {2, 2}}));
}

TEST(Find, ShapesThatCrossWithNoCornerInsideTouch) {
  EXPECT_TRUE(finds(world_with(Segment{{-5, -1}, {5, 1}}), Box{{-1, -5}, {1, 5}}));
  EXPECT_TRUE(finds(world_with(Polygon{{{-5, 0}, {5, -1}, {5, 1}}}), Box{{0, -5}, {0, 5}}));
}

TEST(Find, ChainIsFoundOnceAndItsLoopIsHollow) {
  const World world = world_with(Chain{{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, 0.5F, true});
  EXPECT_THAT(world.find(Disc{{}, 9}).value(), ElementsAre(world.obstacles()[0].id));
  EXPECT_FALSE(finds(world, Disc{{}, 3.49F}));
  EXPECT_TRUE(finds(world, Vec2{-3.5F, 0}));
}

TEST(Find, FilterChoosesByLayerAndByType) {
  World world = make_world({});
  const CircleId near = world.add({}).value();
  const CircleId shy = world.add({.filter = {.layers = 2, .mask = 0}}).value();
  const ObstacleId sensor = world.add_obstacle({.shape = Disc{}, .sensor = true}).value();
  const ObstacleId solid = world.add_obstacle({.shape = Disc{}}).value();
  const auto with = [&](const QueryFilter& filter) { return world.find(Vec2{}, filter).value(); };

  EXPECT_THAT(with({}), ElementsAre(near, shy, solid));
  EXPECT_THAT(with({.sensors = true}), ElementsAre(near, shy, sensor, solid));
  EXPECT_THAT(with({.mask = 2}), ElementsAre(shy));
  EXPECT_THAT(with({.layers = 1}), ElementsAre(near, solid));
  EXPECT_THAT(with({.obstacles = false, .ignore = near}), ElementsAre(shy));
  EXPECT_THAT(with({.circles = false, .obstacles = false}), IsEmpty());
}

TEST(Find, SeesEachChangeAtOnce) {
  World world = make_world({});
  ask_many_times(world);
  const CircleId first = world.add({.position = {10, 0}}).value();
  EXPECT_TRUE(finds(world, Vec2{10, 0}));
  world.set_position(first, {20, 0}).value();
  EXPECT_FALSE(finds(world, Vec2{10, 0}));
  world.set_radius(first, 3).value();
  EXPECT_TRUE(finds(world, Vec2{23, 0}));
  world.remove(first).value();
  EXPECT_FALSE(finds(world, Vec2{20, 0}));
  const CircleId second = world.add({.position = {30, 0}}).value();
  EXPECT_THAT(world.find(Disc{{}, 99}).value(), ElementsAre(second));
}

TEST(Find, FindsSleepersWithoutWakingThemAndStillWhenTheyWake) {
  World world = make_world(room(10, 10, 10), {{.position = {5, 1}}, {.position = {5, 3}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  world.step();
  ask_many_times(world);
  EXPECT_TRUE(finds(world, Vec2{5, 3}));
  EXPECT_TRUE(world.at_rest());
  world.remove(oldest(world).id).value();
  EXPECT_FALSE(world.at_rest());
  EXPECT_TRUE(finds(world, Vec2{5, 3}));
}

TEST(Find, RefusesBadRegionsByName) {
  const World world = make_world({});
  const auto refused = [&](const Region& region) {
    const Error error = world.find(region).error();
    return std::pair(error.code, error.field);
  };
  using testing::Pair;
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT(refused(Vec2{nan, 0}), Pair(ErrorCode::not_finite, "region"));
  EXPECT_THAT(refused(Disc{{}, -1}), Pair(ErrorCode::out_of_range, "region.radius"));
  EXPECT_THAT(refused(Box{{1, 0}, {0, 1}}), Pair(ErrorCode::inverted_bounds, "region.min"));
}

TEST(Find, IsRefusedInsideAPairRule) {
  World world = make_world({}, {{}, {.position = {2, 0}}});
  std::optional<ErrorCode> code;
  world
      .set_pair_rule([&](const Circle&, const Circle&) {
        code = world.find(Vec2{}).error().code;
        return PairOutcome{};
      })
      .value();
  world.step();
  EXPECT_EQ(code, ErrorCode::inside_step);
}

}  // namespace
}  // namespace cairn::test

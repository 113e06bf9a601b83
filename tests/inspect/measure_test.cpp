// Energy, overlap, and the obstacles that will disturb a world.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "cairn/inspect.hpp"
#include "support/constants.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::make_world;
using test::pi;
using test::room;
using testing::IsEmpty;

TEST(Measure, EnergyIsThatOfSolidDiscsAndSprings) {
  World world = make_world(room(100, 100, 10),
                           {{.position = {50, 20}, .radius = 2, .velocity = {3, 4}, .spin = 5}});
  world
      .add_link({.type = LinkType::spring,
                 .a = world.ids()[0],
                 .b = Vec2{50, 30},
                 .length = 7,
                 .frequency = 1})
      .value();
  const double mass = 4 * pi;
  EXPECT_NEAR(energy(world).kinetic, mass * (25 / 2.0 + 4 * 25 / 4.0), 0.01);
  EXPECT_NEAR(energy(world).potential, mass * (10 * 20 + 4 * pi * pi * 9 / 2), 0.01);
}

TEST(Measure, OverlapIsAShareOfTheSmallerRadius) {
  const World world = make_world({}, {{.radius = 4}, {.position = {5.5F, 0}, .radius = 2}});
  EXPECT_FLOAT_EQ(worst_overlap(world).value_or(Overlap{}).depth, 0.5F);
  EXPECT_FLOAT_EQ(worst_overlap(world).value_or(Overlap{}).share, 0.25F);
}

TEST(Measure, OverlapCountsWallsAndEveryShape) {
  const World narrow = make_world(room(6, 100, 0), {{.position = {4, 50}, .radius = 4}});
  EXPECT_EQ(worst_overlap(narrow).value_or(Overlap{}).other, Party(Side::right));

  for (const Shape& shape :
       std::vector<Shape>{Box{{-5, -5}, {5, 0}}, Segment{{-5, -1}, {5, -1}, 1}, Disc{{0, -3}, 3},
                          Polygon{{{-5, 0}, {5, 0}, {0, -5}}}, Chain{{{-9, 9}, {-5, 0}, {5, 0}}}}) {
    const World world = make_world({}, {{.position = {0, 0.75F}}}, {{.shape = shape}});
    EXPECT_NEAR(worst_overlap(world).value_or(Overlap{}).depth, 0.25, 1e-5) << shape.index();
  }
  const World buried = make_world({}, {{.position = {0, -2}}}, {{.shape = Box{{-5, -5}, {5, 0}}}});
  EXPECT_FLOAT_EQ(worst_overlap(buried).value_or(Overlap{}).depth, 3);
}

TEST(Measure, OverlapCanBeSoughtAmongSomeCirclesAndCountsTheirNeighbours) {
  const World world = make_world({}, {{}, {.position = {1, 0}}, {.position = {2.5F, 0}}});
  const std::vector last{world.circles()[2].id};
  EXPECT_FLOAT_EQ(worst_overlap(world).value_or(Overlap{}).depth, 1);
  EXPECT_FLOAT_EQ(worst_overlap(world, last).value_or(Overlap{}).depth, 0.5F);
}

TEST(Measure, WhatPassesThroughDoesNotOverlap) {
  const Box box{{-5, -1}, {5, 1}};
  World world = make_world({}, {{}, {.position = {1, 0}}, {.filter = {.mask = 0}}},
                           {{.shape = box, .sensor = true},
                            {.shape = box, .one_way = Vec2{0, 1}},
                            {.shape = box, .filter = {.mask = 2}}});
  world.add_link({.a = world.circles()[0].id, .b = world.circles()[1].id}).value();
  EXPECT_FALSE(worst_overlap(world));
}

TEST(Measure, OnlyAnObstacleThatCanReachACircleIsAThreat) {
  const auto threats_from = [](const ObstacleOptions& obstacle) {
    return threats(make_world({}, {{}}, {obstacle}));
  };
  const Disc disc{{-10, 0}, 2};
  EXPECT_NEAR(threats_from({.shape = disc, .velocity = {2, 0}}).at(0).seconds, 13 / 2.0, 1e-5);
  EXPECT_NEAR(threats_from({.shape = Segment{{-3, -3}, {-3, 3}}, .spin = pi}).at(0).seconds, 2,
              1e-5);
  EXPECT_THAT(threats_from({.shape = disc, .velocity = {-2, 0}}), IsEmpty());
  EXPECT_THAT(threats_from({.shape = disc, .velocity = {2, 2}}), IsEmpty());
  EXPECT_THAT(threats_from({.shape = disc, .spin = 1}), IsEmpty());
  EXPECT_THAT(threats_from({.shape = disc, .velocity = {2, 0}, .sensor = true}), IsEmpty());
}

TEST(Overlap, WithYDownNamesTheWallAsItIsSeenAndSkipsAnOpenOne) {
  WorldOptions options{.bounds = Bounds{{0, 0}, {100, 100}}, .y_down = true};
  const std::vector<CircleOptions> low{{.position = {50, 99}, .radius = 4}};
  EXPECT_THAT(worst_overlap(test::make_world(options, low)),
              testing::Optional(testing::Field(&Overlap::other, Party(Side::bottom))));
  options.walls.bottom = Wall::open;
  EXPECT_FALSE(worst_overlap(test::make_world(options, low)));
}

}  // namespace
}  // namespace cairn::inspect

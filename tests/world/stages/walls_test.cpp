// The four sides of the bounds.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

constexpr Bounds box{{-10, -10}, {10, 10}};

struct Edge {
  Wall Walls::* wall;
  Vec2 outward;
};

constexpr std::array<Edge, 4> edges{{{&Walls::left, {-1, 0}},
                                     {&Walls::right, {1, 0}},
                                     {&Walls::bottom, {0, -1}},
                                     {&Walls::top, {0, 1}}}};

/// An elastic ball, a second after it left the centre at 15 towards one edge and at 2 along it.
Circle after_a_shot_at(Edge edge, Wall wall) {
  WorldOptions options{.bounds = box, .material = elastic};
  options.walls.*edge.wall = wall;
  World world =
      make_world(options, {{.velocity = 15 * edge.outward + 2 * perpendicular(edge.outward)}});
  run(world, 60);
  return oldest(world);
}

TEST(Walls, ABouncingSideSendsACircleBack) {
  for (const Edge edge : edges) {
    const Circle ball = after_a_shot_at(edge, Wall::bounce);
    const Vec2 along = 2 * perpendicular(edge.outward);
    EXPECT_THAT(ball.position, is_near(3 * edge.outward + along, 0.01F));
    EXPECT_THAT(ball.velocity, is_near(-15 * edge.outward + along, 0.001F));
  }
}

TEST(Walls, AStoppingSideTakesOnlyTheSpeedTowardsIt) {
  for (const Edge edge : edges) {
    const Circle ball = after_a_shot_at(edge, Wall::stop);
    const Vec2 along = 2 * perpendicular(edge.outward);
    EXPECT_THAT(ball.position, is_near(9 * edge.outward + along, 0.01F));
    EXPECT_THAT(ball.velocity, is_near(along, 0.001F));
  }
}

TEST(Walls, AnOpenSideLetsACircleLeave) {
  for (const Edge edge : edges) {
    const Vec2 velocity = 15 * edge.outward + 2 * perpendicular(edge.outward);
    EXPECT_THAT(after_a_shot_at(edge, Wall::open).position, is_near(velocity, 0.001F));
  }
}

TEST(Walls, AnElasticBallRestsWhereItLandsOnAStoppingFloor) {
  World world = make_world(
      {.gravity = {0, -10}, .bounds = box, .walls = {.bottom = Wall::stop}, .material = elastic},
      {{.position = {0, -4}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));  // A second to fall and half a second to sleep.
  EXPECT_THAT(oldest(world).position, is_near({0, -9}, 0.005F));
}

TEST(Walls, ACircleThrownOutOfAnOpenTopFallsBackIn) {
  World world = make_world({.gravity = {0, -10}, .bounds = box, .walls = {.top = Wall::open}},
                           {{.velocity = {0, 30}}});
  run(world, 180);
  EXPECT_NEAR(oldest(world).position.y, 45, 0.3F);
  ASSERT_TRUE(run_until_at_rest(world, 600));
  EXPECT_THAT(oldest(world).position, is_near({0, -9}, 0.005F));
}

TEST(Walls, HoldAtAnySpeed) {
  for (const float speed : {1e2F, 1e4F, 1e6F}) {
    World world = make_world(
        {.bounds = box, .material = elastic},
        {{.velocity = {speed, speed}}, {.position = {5, 0}, .velocity = {-speed, speed / 3}}});
    for (int step = 0; step < 30; ++step) {
      world.step();
      ASSERT_TRUE(all_finite(world)) << "at speed " << speed;
      ASSERT_LE(wall_crossing(world), wall_rounding) << "at speed " << speed;
    }
  }
}

TEST(Walls, HoldMoreCirclesThanFit) {
  constexpr bench::Lattice lattice{.count = 100,
                                   .columns = 10,
                                   .pitch = 2,
                                   .origin = box.min,
                                   .min_radius = 0.8F,
                                   .max_radius = 0.9F};
  bench::Random random(1);
  World world = make_world({.gravity = {0, -10}, .bounds = box}, scatter(lattice, random));
  for (const Circle& circle : world.circles()) world.set_radius(circle.id, 1.5F).value();
  for (int step = 0; step < 120; ++step) {
    world.step();
    ASSERT_TRUE(all_finite(world)) << "step " << step;
    ASSERT_LE(wall_crossing(world), wall_rounding) << "step " << step;
  }
}

TEST(Walls, LetMoreCirclesThanFitComeToRestOverlapped) {
  bench::Random random(1);
  for (const int count : {30, 33, 40}) {
    World world = make_world(room(50, 50, 250));
    for (int i = 0; i < count; ++i) {
      const Vec2 position{random.uniform(5, 45), random.uniform(5, 45)};
      world.add({.position = position, .radius = random.uniform(4, 5.5F)}).value();
    }
    EXPECT_TRUE(run_until_at_rest(world, 20 * 60)) << count << " circles";
    EXPECT_LE(wall_crossing(world), wall_rounding);
  }
}

TEST(Walls, TakeInACircleAddedOutsideWithoutGivingItSpeed) {
  World world = make_world({.bounds = box, .material = elastic}, {{.position = {-500, 9.5F}}});
  world.step();
  EXPECT_THAT(oldest(world).position, is_near({-9, 9}, 0.005F));
  EXPECT_EQ(oldest(world).velocity, Vec2{});
}

TEST(Walls, StayAsTheyAreWhenOnlyTheBoundsAreReplaced) {
  World world = make_world({.bounds = box, .walls = {.top = Wall::open}});
  world.set_bounds(Bounds{{0, 0}, {5, 5}}).value();
  EXPECT_EQ(world.walls().top, Wall::open);
  world.set_bounds(box, {}).value();
  EXPECT_EQ(world.walls().top, Wall::bounce);
}

TEST(Walls, TakeInASleeperWhenTheBoundsShrink) {
  World world = make_world({.gravity = {0, -10}, .bounds = box}, {{.position = {8, -9}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  constexpr Bounds smaller{{-10, -5}, {5, 10}};
  world.set_bounds(smaller).value();
  world.step();
  EXPECT_EQ(world.bounds(), smaller);
  EXPECT_THAT(oldest(world).position, is_near({4, -4}, 0.005F));
  EXPECT_LE(wall_crossing(world), wall_rounding);
}

/// Throws a circle of radius 3 about in bounds too small for it, and returns where it sleeps.
Vec2 resting_place_in(Bounds bounds, Vec2 gravity) {
  World world = make_world({.gravity = gravity, .bounds = bounds},
                           {{.position = {2, 2}, .radius = 3, .velocity = {7, 7}}});
  for (int step = 0; step < 900 && !world.at_rest(); ++step) {
    world.step();
    const Vec2 place = oldest(world).position;
    const float across = bounds.max.x < 6 ? place.x : place.y;
    if (std::abs(across - 3) > 0.01F) {
      ADD_FAILURE() << "it left the low wall for " << place << " in step " << step;
      break;
    }
  }
  EXPECT_TRUE(world.at_rest());
  return oldest(world).position;
}

TEST(OversizedCircle, RestsAgainstTheLeftWallOfANarrowBox) {
  EXPECT_THAT(resting_place_in({{0, 0}, {4, 50}}, {0, -10}), is_near({3, 3}, 0.01F));
}

TEST(OversizedCircle, RestsAgainstTheFloorOfALowBox) {
  EXPECT_THAT(resting_place_in({{0, 0}, {50, 4}}, {10, 0}), is_near({47, 3}, 0.01F));
}

TEST(OversizedCircle, RestsInTheLowCornerOfATinyBoxWhicheverWayGravityPulls) {
  for (const Vec2 gravity : {Vec2{}, Vec2{0, -10}, Vec2{10, 10}}) {
    EXPECT_THAT(resting_place_in({{0, 0}, {4, 4}}, gravity), is_near({3, 3}, 0.01F));
  }
}

TEST(OversizedCircle, ObeysTheHighWallIfTheLowOneIsOpen) {
  World world = make_world({.bounds = Bounds{{0, 0}, {4, 50}}, .walls = {.left = Wall::open}},
                           {{.position = {2, 25}, .radius = 3}});
  world.step();
  EXPECT_THAT(oldest(world).position, is_near({1, 25}, 0.01F));
}

TEST(YDown, ChangesNoNumber) {
  const auto heap = [](Walls walls, bool y_down) {
    World world = make_world({.gravity = {3, 20}, .bounds = box, .walls = walls, .y_down = y_down});
    bench::Random random(1);
    const auto somewhere = [&] { return Vec2{random.uniform(-8, 8), random.uniform(-8, 8)}; };
    for (int i = 0; i < 20; ++i) {
      world.add({.position = somewhere(), .velocity = 5 * somewhere()}).value();
      world.add_body({.position = somewhere(), .shape = Box{{0, 0}, {2, 1}}}).value();
    }
    run(world, 120);
    std::vector<std::pair<Vec2, float>> poses;
    for (const Circle& circle : world.circles()) poses.emplace_back(circle.position, circle.angle);
    for (const Body& body : world.bodies()) poses.emplace_back(body.position, body.angle);
    return poses;
  };
  EXPECT_EQ(heap({.top = Wall::stop}, true), heap({.bottom = Wall::stop}, false));
}

TEST(YDown, EventsAndCastsNameTheWallsAsTheyAreSeen) {
  for (const auto& [way, side] :
       {std::pair{Vec2{0, 1}, Side::bottom}, {Vec2{0, -1}, Side::top}, {Vec2{-1, 0}, Side::left}}) {
    World world = make_world({.bounds = box, .y_down = true});
    EXPECT_THAT(world.cast({.to = 20 * way}).value(),
                testing::Optional(testing::Field(&CastHit::other, Party(side))));
    world.add({.position = 8.5F * way, .velocity = 60 * way}).value();
    world.step();
    ASSERT_EQ(world.events().impacts.size(), 1U);
    EXPECT_EQ(world.events().impacts[0].other, Party(side));
  }
}

TEST(YDown, SurvivesASnapshotAFileAndAChangeOfBounds) {
  const World saved = make_world({.bounds = box, .walls = {.bottom = Wall::open}, .y_down = true},
                                 {{.velocity = {0, 15}}});
  Snapshot snapshot;
  saved.save(snapshot).value();
  World world = make_world({});
  world.restore(snapshot).value();
  EXPECT_TRUE(world.y_down());

  world = make_world({});
  world.deserialize(saved.serialize().value()).value();
  world.set_bounds(Bounds{{-5, -5}, {5, 5}}).value();
  run(world, 60);
  EXPECT_TRUE(world.y_down());
  EXPECT_THAT(oldest(world).position, is_near({0, 15}, 0.001F));
}

}  // namespace
}  // namespace cairn::test

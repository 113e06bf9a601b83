// Bodies that stand, grip and sleep.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/matchers.hpp"
#include "support/trials.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {
namespace {

void add_column(World& world, int count, float width, float height, float unit = 1) {
  bench::Random random(3);
  for (int i = 0; i < count; ++i) {
    const Vec2 place{random.uniform(-0.02F, 0.02F) * width,
                     (static_cast<float>(i) + 0.5F) * height};
    add(world, crate(place * unit, width * unit, height * unit));
  }
}

Vec2 down_a_slope(float rise) { return Vec2{rise, -1} * (10 / std::hypot(1.0F, rise)); }

TEST(RestingBodies, PlankStopsRockingOnASmoothHilltop) {
  std::vector<Vec2> hill;
  for (int i = -100; i <= 100; ++i) {
    const float x = static_cast<float>(i) / 20;
    hill.push_back({x, std::sqrt(400 - x * x) - 20});
  }
  for (const Shape& shape :
       {Shape(Chain{hill}), Shape(Polygon{hill}), Shape(Arc{{0, -20}, 20, 1, 2})}) {
    World world = make_world({.gravity = earth}, {}, {{.shape = shape}});
    const BodyId plank = add(world, thrown(crate({0.2F, 0.6F}, 5, 0.6F), {}, 0.3F));
    EXPECT_TRUE(run_until_at_rest(world, 480)) << shape.index();
    EXPECT_NEAR(body_in(world, plank).center.y, 0.3F, 0.02F);
  }
}

TEST(RestingBodies, ColumnSleepsInAnyUnitsAndAtAnyRate) {
  for (const auto& [unit, hz] :
       {std::pair(1.0F, 60.0F), {0.001F, 30}, {100, 144}, {1, 10}, {1, 1000}}) {
    World world = make_world({.gravity = earth * unit,
                              .bounds = Bounds{Vec2{-9, 0} * unit, Vec2{9, 40} * unit},
                              .hz = hz});
    add_column(world, 30, 1, 1, unit);
    const std::vector<Body> before = world.bodies();
    EXPECT_TRUE(run_until_at_rest(world, static_cast<int>(3 * hz))) << unit << " " << hz;
    EXPECT_LT(farthest_move(before, world) / unit, 0.05F) << unit << " " << hz;
  }
}

TEST(RestingBodies, TallColumnDoesNotBuckleWhileAwake) {
  World world = yard({.gravity = earth, .sleep = false});
  add_column(world, 60, 1, 1);
  const std::vector<Body> before = world.bodies();
  run(world, 1200);
  EXPECT_LT(farthest_move(before, world), 0.05F);
}

TEST(RestingBodies, ColumnThatIsNudgedComesToRestAgain) {
  World world = yard();
  add_column(world, 20, 1, 1);
  ASSERT_TRUE(run_until_at_rest(world, 180));
  const std::vector<Body> before = world.bodies();
  world.push(before.back().id, {0.5F, 0}).value();
  EXPECT_TRUE(run_until_at_rest(world, 600));
  EXPECT_LT(farthest_move(before, world), 0.08F);
}

TEST(RestingBodies, PlanksAndPostsAndBricksStand) {
  World world = yard({.gravity = earth, .sleep = false});
  add_column(world, 40, 8, 0.1F);
  for (int storey = 0; storey < 40; ++storey) {
    const auto y = static_cast<float>(storey);
    if (storey % 2 == 0) add(world, crate({20, y + 0.5F}, 2, 1));
    for (const float side : {-1.0F, 1.0F}) {
      if (storey % 2 != 0) add(world, crate({20 + side / 2, y + 0.5F}));
      if (storey < 12) add(world, crate({40 + side, 2.2F * y + 1}, 0.2F, 2));
    }
    if (storey < 12) add(world, crate({40, 2.2F * y + 2.1F}, 2.6F, 0.2F));
  }
  const std::vector<Body> before = world.bodies();
  run(world, 900);
  EXPECT_LT(farthest_move(before, world), 0.06F);
}

TEST(RestingBodies, PyramidSleepsAndTakesAnotherCrate) {
  World world = yard();
  add_pyramid(world, 25);
  const std::vector<Body> before = world.bodies();
  ASSERT_TRUE(run_until_at_rest(world, 180));
  add(world, crate({0, 27}));
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_LT(farthest_move(before, world), 0.08F);
  EXPECT_LT(deepest_overlap_of_bodies(world), 0.01F);
}

TEST(RestingBodies, CratesBearASlabOfThousandsOfTimesTheirMass) {
  World world = yard();
  for (const float x : {-8.0F, 8.0F}) add(world, crate({x, 0.5F}));
  add(world, {.position = {0, 11}, .shape = box_of(20, 20), .density = 10});
  const std::vector<Body> before = world.bodies();
  EXPECT_TRUE(run_until_at_rest(world, 240));
  EXPECT_LT(farthest_move(before, world), 0.02F);
}

TEST(RestingBodies, JunkSleepsInAJar) {
  for (std::uint64_t seed = 0; seed < trials(4); ++seed) {
    bench::Random random(seed);
    World world = make_world(room(6.7F, 30, 10));
    for (int i = 0; i < 72; ++i) {
      const Vec2 place =
          Vec2{static_cast<float>(i % 6), std::floor(static_cast<float>(i) / 6)} * 1.1F +
          Vec2{0.6F, 1};
      if (i % 5 == 0) world.add({.position = place, .radius = random.uniform(0.2F, 0.5F)}).value();
      if (i % 5 != 0) add(world, any_body(random, place, 0.5F));
    }
    EXPECT_TRUE(run_until_at_rest(world, 900)) << seed;
    EXPECT_LT(deepest_overlap_of_bodies(world), 0.008F) << seed;
    for (const Body& body : world.bodies()) EXPECT_GT(extent_of(body).min.y, -1e-5F) << seed;
  }
}

TEST(RestingBodies, CupHoldsWhatIsDroppedIn) {
  World world = yard();
  add(world, {.shape = Polygon{{{-2, 0},
                                {2, 0},
                                {2, 3},
                                {1.8F, 3},
                                {1.8F, 0.2F},
                                {-1.8F, 0.2F},
                                {-1.8F, 3},
                                {-2, 3}}}});
  const BodyId box = add(world, crate({1, 6}, 0.6F, 0.6F));
  const CircleId ball = world.add({.position = {-1, 5}, .radius = 0.3F}).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  for (const BodyId id : {box, ball}) EXPECT_NEAR(body_in(world, id).center.y, 0.5F, 0.005F);
}

TEST(BodyFriction, HoldsBelowItsAngleAndGivesCoulombsSpeedAbove) {
  const auto after = [](float rise, int steps) {
    World world = yard({.gravity = down_a_slope(rise), .sleep = false});
    const BodyId id = add(world, crate({0, 0.25F}, 1, 0.5F));
    run(world, steps);
    return body_in(world, id);
  };
  EXPECT_NEAR(after(0.39F, 3600).position.x, after(0.39F, 60).position.x, 1e-5F);
  EXPECT_NEAR(after(0.5F, 180).velocity.x, 30 * (0.5F - 0.4F) / std::hypot(1.0F, 0.5F), 0.02F);
}

TEST(BodyFriction, StopsASkidWhereItShould) {
  World world = yard();
  const BodyId id = add(world, thrown(crate({0, 0.25F}, 1, 0.5F), {8, 0}));
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(body_in(world, id).position.x, 8 * 8 / (2 * 0.4F * 10), 0.05F);
}

TEST(BodyFriction, TallBlockTipsOnlyPastItsWidthOverItsHeight) {
  for (const float share : {0.97F, 1.03F}) {
    World world = yard({.gravity = down_a_slope(0.2F * share), .material = {.friction = 1}});
    const BodyId id = add(world, crate({0, 1}, 0.4F, 2));
    run(world, 480);
    EXPECT_NEAR(body_in(world, id).angle, share < 1 ? 0 : -pi / 2, 0.005F);
  }
}

TEST(BodyFriction, WheelRollsAsACircleDoes) {
  World world = yard({.gravity = down_a_slope(0.2F)});
  const BodyId wheel = add(world, {.position = {0, 0.5F}, .shape = Disc{{}, 0.5F}});
  const CircleId ball = world.add({.position = {-50, 0.5F}, .radius = 0.5F}).value();
  run(world, 300);
  EXPECT_THAT(body_in(world, wheel).velocity, is_near(state(world, ball).velocity, 0.02F));
  EXPECT_NEAR(body_in(world, wheel).spin * 0.5F, -state(world, ball).velocity.x, 0.02F);
}

TEST(RestingBodies, HeavyCrateSleepsOnOneEndOfAThinShim) {
  for (const float offset : {0.06F, 0.1F, 0.13F}) {
    World world = yard();
    add(world, crate({0, 0.01F}, 0.3F, 0.02F));
    BodyOptions heavy = crate({offset, 0.52F});
    heavy.density = 6;  // A thousand times the shim's mass.
    add(world, heavy);
    run(world, 360);
    EXPECT_TRUE(world.at_rest()) << offset;
  }
}

TEST(RestingBodies, HeavyCrateOnALightOneSleepsInAWedge) {
  for (const float density : {30.0F, 100.0F}) {
    World world =
        make_world({.gravity = earth}, {},
                   {{.shape = Segment{{}, {-1.058F, 6}}}, {.shape = Segment{{}, {1.058F, 6}}}});
    BodyOptions light = crate({0, 3.5F});
    light.angle = 0.17F;
    add(world, light);
    BodyOptions heavy = crate({0, 4.8F}, 1.2F, 1.2F);
    heavy.density = density;
    add(world, heavy);
    run(world, 300);
    EXPECT_TRUE(world.at_rest()) << density;
  }
}

TEST(RestingBodies, FortOfThinPlanksSleeps) {
  for (const float thickness : {0.06F, 0.08F, 0.1F}) {
    World world = yard();
    for (int storey = 0; storey < 4; ++storey) {
      const float floor = static_cast<float>(storey) * (2 + thickness);
      for (const float x : {-0.8F, 0.8F}) add(world, crate({x, floor + 1}, thickness, 2));
      add(world, crate({0, floor + 2 + thickness / 2}, 2, thickness));
    }
    EXPECT_TRUE(run_until_at_rest(world, 480)) << thickness;
  }
}

TEST(RestingBodies, NestedCupsSleep) {
  for (std::uint64_t seed = 0; seed < trials(24); ++seed) {
    bench::Random random(seed);
    const float foot = random.uniform(0.25F, 0.6F);
    const float rim = foot + random.uniform(0.08F, 0.45F);
    const float height = random.uniform(0.5F, 1.2F);
    const float wall = random.uniform(0.05F, 0.15F);
    const float inside = foot - wall + (rim - foot) * wall / height;
    Polygon cup{{{foot, 0}, {rim, height}, {rim - wall, height}, {inside, wall}}};
    for (std::size_t at = 4; at-- > 0;) cup.points.push_back({-cup.points[at].x, cup.points[at].y});

    World world = yard();
    for (int storey = 0; storey < 6; ++storey) {
      add(world,
          {.position = {random.uniform(-0.01F, 0.01F), 1.02F * height * static_cast<float>(storey)},
           .shape = cup});
    }
    EXPECT_TRUE(run_until_at_rest(world, 900)) << seed;
  }
}

TEST(RestingBodies, NearlyRoundCapsuleRollsAsFarAsADisc) {
  for (const bool is_on_a_body : {false, true}) {
    World world = yard();
    const float ground = is_on_a_body ? 1 : 0;
    if (is_on_a_body) add(world, crate({15, 0.5F}, 40, 1));
    const BodyId id = add(world, thrown({.position = {0, ground + 0.5F},
                                         .shape = Segment{{-0.001F, 0}, {0.001F, 0}, 0.5F}},
                                        {2, 0}, -4));
    run(world, 1200);
    // 3 v² / 4 μ g.
    EXPECT_NEAR(body_in(world, id).position.x, 15, 1) << is_on_a_body;
  }
}

}  // namespace
}  // namespace cairn::test

// Inspecting bodies, and obstacles that are rounded or concave.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "cairn/inspect.hpp"
#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::is_near;
using test::make_world;
using test::pi;

constexpr Box crate{{-1, -1}, {1, 1}};
constexpr Box plank{{-20, -0.1F}, {20, 0.1F}};

/// Its hollow is 6 wide, and its floor is at y = 0.
Polygon cup(float radius = 0) {
  return {{{-4, -1}, {4, -1}, {4, 5}, {3, 5}, {3, 0}, {-3, 0}, {-3, 5}, {-4, 5}}, radius};
}

World with_bodies(World world, const std::vector<BodyOptions>& bodies) {
  for (const BodyOptions& body : bodies) world.add_body(body).value();
  return world;
}

Overlap overlap_in(const World& world) { return worst_overlap(world).value_or(Overlap{}); }

std::vector<kit::DrawItem> framed_items(const World& world, const DrawOptions& options = {}) {
  kit::DrawList list;
  list.begin(framing(world));
  draw(list, world, options);
  EXPECT_TRUE(list.status().ok());
  return {list.frame().items().begin(), list.frame().items().end()};
}

TEST(Bodies, ExtentHoldsTheRoundingOfATurnedBody) {
  const Bounds box =
      extent({.position = {10, 0}, .parts = {{.shape = Box{{0, 0}, {4, 2}, 1}}}, .angle = pi / 2});
  EXPECT_THAT(box.min, is_near({7, -1}, 1e-5F));
  EXPECT_THAT(box.max, is_near({11, 5}, 1e-5F));
}

TEST(Bodies, EnergyUsesTheirOwnInertiaAndCentre) {
  const World world = with_bodies(make_world({.gravity = {0, -10}}),
                                  {{.shape = Box{{0, 4}, {6, 6}}, .velocity = {3, 4}, .spin = 2}});
  const double inertia = 12 * (36 + 4) / 12.0;
  EXPECT_NEAR(energy(world).kinetic, 12 * 25 / 2.0 + inertia * 4 / 2, 0.01);
  EXPECT_NEAR(energy(world).potential, 12 * 10 * 5, 0.01);
}

TEST(Bodies, OverlapGoesByTheirShapesAndNotByCirclesOfTheirAreas) {
  const auto beside_crate = [](const BodyOptions& other) {
    return overlap_in(with_bodies(make_world({}), {{.shape = crate}, other}));
  };
  EXPECT_EQ(beside_crate({.position = {2.01F, 0}, .shape = crate}).depth, 0);
  const Overlap flush = beside_crate({.position = {1.75F, 0}, .shape = crate});
  EXPECT_NEAR(flush.depth, 0.25, 1e-5);
  EXPECT_NEAR(flush.share, 0.25 / std::sqrt(4 / pi), 1e-5);
  EXPECT_NEAR(beside_crate({.position = {0, 2.2F}, .shape = crate, .angle = pi / 4}).depth,
              std::sqrt(2.0) - 1.2, 1e-5);
  EXPECT_NEAR(beside_crate({.position = {2.3F, 2.4F}, .shape = Box{{-1, -1}, {1, 1}, 0.75F}}).depth,
              0.25, 1e-5);
  EXPECT_EQ(beside_crate({.shape = crate, .filter = {.mask = 0}}).depth, 0);
}

TEST(Bodies, ACircleInAHollowOverlapsOnlyWhereItSinksIn) {
  for (const float sunk : {-0.5F, 0.25F}) {
    const World world =
        with_bodies(make_world({}, {{.position = {0, 1 - sunk}}}), {{.shape = cup()}});
    EXPECT_NEAR(overlap_in(world).depth, std::max(sunk, 0.0F), 1e-5);
    EXPECT_NEAR(worst_overlap(world, world.ids()).value_or(Overlap{}).depth, std::max(sunk, 0.0F),
                1e-5);
  }
}

TEST(Bodies, OverlapCountsWallsAndEveryShapeOfObstacle) {
  const World narrow =
      with_bodies(make_world(test::room(39, 100, 0)), {{.position = {20, 50}, .shape = plank}});
  EXPECT_EQ(overlap_in(narrow).other, Party(Side::right));
  EXPECT_NEAR(overlap_in(narrow).depth, 1, 1e-4);

  for (const Shape& shape : std::vector<Shape>{
           Box{{-5, -5}, {5, -1}, 1}, Segment{{-5, -1}, {5, -1}, 1}, Disc{{0, -3}, 3}, cup(),
           Polygon{{{-5, -5}, {5, -5}, {0, 0}}}, Chain{{{-9, 9}, {-5, 0}, {5, 0}}}}) {
    const World world = with_bodies(make_world({}, {}, {{.shape = shape}}),
                                    {{.position = {0, 0.75F}, .shape = crate}});
    EXPECT_NEAR(overlap_in(world).depth, 0.25, 1e-5) << shape.index();
  }
}

TEST(Bodies, OneThatPassesThroughAOneWayObstacleIsNoOverlap) {
  World world = with_bodies(make_world({}, {}, {{.shape = plank, .one_way = Vec2{0, 1}}}),
                            {{.position = {0, -1.5F}, .shape = crate, .velocity = {0, 6}}});
  test::run(world, 12);
  EXPECT_FALSE(worst_overlap(world));
}

TEST(Bodies, ACircleOverlapsTheRoundingOfAConcaveObstacle) {
  const World world = make_world({}, {{.position = {0, 1.25F}}}, {{.shape = cup(0.5F)}});
  EXPECT_NEAR(overlap_in(world).depth, 0.25, 1e-5);
  const kit::DrawItem item = framed_items(world).at(0);
  EXPECT_EQ(item.half_size, (Vec2{4.5F, 3.5F}));
  EXPECT_EQ(item.corner_radius, 0.5F);
}

TEST(Bodies, AnObstacleThreatensTheFarEndOfAPlank) {
  const World world = with_bodies(
      make_world({}, {}, {{.shape = Disc{{19, 10}, 1}, .velocity = {0, -1}}}), {{.shape = plank}});
  ASSERT_EQ(threats(world).size(), 1U);
  EXPECT_EQ(threats(world)[0].circle, world.body_ids()[0]);
  EXPECT_GT(threats(world)[0].seconds, 8.9);
}

TEST(Bodies, AreFramedWholeAndDrawnInTheColourOfTheirKind) {
  const World world = with_bodies(make_world({}), {{.shape = plank, .kind = 3}});
  EXPECT_LT(framing(world).min.x, -20);
  EXPECT_GT(framing(world).max.x, 20);
  const std::vector<kit::DrawItem> items = framed_items(world);
  ASSERT_EQ(items.size(), 1U);
  EXPECT_EQ(items[0].half_size, plank.max);
  EXPECT_EQ(items[0].fill, color_of_kind(3));
}

TEST(Bodies, ShowTheirContactsLabelsSleepAndOverlap) {
  World world =
      with_bodies(make_world(test::room(10, 10, 10)), {{.position = {5, 1}, .shape = crate}});
  ASSERT_TRUE(test::run_until_at_rest(world, 600));
  const std::vector<kit::DrawItem> plain = framed_items(world);
  EXPECT_GT(framed_items(world, {.contacts = true}).size(), plain.size());
  EXPECT_EQ(framed_items(world, {.label = [](Thing) { return "a"; }}).back().figure,
            kit::Figure::text);
  EXPECT_NE(framed_items(world, {.sleep = true}).back().fill, plain.back().fill);
  const kit::DrawItem mark =
      framed_items(world, {.overlap = Overlap{world.body_ids()[0], Side::bottom}}).back();
  EXPECT_EQ(mark.outline, alarm_color);
  EXPECT_EQ(mark.figure, kit::Figure::box);
}

TEST(Bodies, OneLeaksOnlyOnceAllOfItIsOutside) {
  WorldOptions options = test::room(100, 100, 0);
  options.walls.right = Wall::open;
  World world = with_bodies(make_world(options),
                            {{.position = {70, 50}, .shape = plank, .velocity = {10, 0}}});
  LeakTracker tracker(world);
  for (int step = 0; step < 400; ++step) {
    world.step();
    tracker.observe(world);
  }
  ASSERT_EQ(tracker.leaks().size(), 1U);
  EXPECT_NEAR(tracker.leaks()[0].time, 5, 0.05);
  EXPECT_LT(tracker.framing(world).max.x, 110);
}

TEST(Bodies, TheRecorderFindsASwingAndADriver) {
  World world =
      with_bodies(make_world({.gravity = {0, -250}}, {},
                             {{.shape = Box{{90, -2}, {110, 0}}, .velocity = {1, 0}}}),
                  {{.position = {3, -50}, .shape = crate}, {.position = {100, 1}, .shape = crate}});
  const std::vector<Body> bodies = world.bodies();
  world.add_link({.a = bodies[0].id, .b = Vec2{}}).value();
  Recorder recorder;
  for (int step = 0; step < 1200; ++step) {
    world.step();
    recorder.record(world);
  }
  const std::vector<Finding> findings = diagnose(recorder.frames());
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].fault, Fault::driven);
  EXPECT_EQ(findings[0].circle, bodies[1].id);
  EXPECT_NEAR(findings[1].period, 2 * pi * std::sqrt(50 / 250.0), 0.02);
}

}  // namespace
}  // namespace cairn::inspect

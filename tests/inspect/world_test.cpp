// Recording, measuring and drawing real worlds.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "cairn/inspect.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::make_world;
using test::room;
using testing::IsEmpty;

constexpr float pi = std::numbers::pi_v<float>;

Recorder recorded(World& world, int steps, std::size_t most_circles = 512) {
  Recorder recorder(most_circles);
  for (int i = 0; i < steps; ++i) {
    world.step();
    recorder.record(world);
  }
  return recorder;
}

std::vector<Finding> findings_after(World& world, int steps) {
  return diagnose(recorded(world, steps).frames());
}

TEST(Recorder, ShowsASlowPendulumInFewFrames) {
  World world = make_world({.gravity = {0, -10}}, {{.position = {5, -std::sqrt(9975.0F)}}});
  world.add_link({.a = world.ids()[0], .b = Vec2{}}).value();
  const Recorder recorder = recorded(world, 8000);
  EXPECT_LT(recorder.frames().size(), 256 + 5 * 128 + 32);

  const Finding finding = diagnose(recorder.frames()).at(0);
  EXPECT_EQ(finding.fault, Fault::periodic);
  EXPECT_NEAR(finding.period, 2 * pi * std::sqrt(100.0F / 10), 0.1);
  EXPECT_NEAR(finding.amplitude, 5, 0.2);
}

TEST(Recorder, FollowsTheOneRestlessCircleAmongMany) {
  WorldOptions options = room(200, 100, 250);
  options.sleep = false;
  options.impact_velocity = 0;
  World world = make_world(options);
  for (float x = 2; x < 100; x += 3) world.add({.position = {x, 1}}).value();
  const CircleId ball = world.add({.position = {150, 21}, .material = test::elastic}).value();

  const Recorder recorder = recorded(world, 400, 4);
  EXPECT_EQ(recorder.frames().back().circles.size(), 4);
  const Finding finding = diagnose(recorder.frames()).at(0);
  EXPECT_EQ(finding.circle, ball);
  EXPECT_NEAR(finding.period, 2 * std::sqrt(2 * 20 / 250.0F), 0.01);
}

TEST(Recorder, RemembersABlowWhoseFrameWasDropped) {
  World world = make_world(room(1000, 100, 0, test::elastic), {{.position = {20, 50}}},
                           {{.shape = Disc{{10, 50}, 2}, .velocity = {1, 0}}});
  const Recorder recorder = recorded(world, 1200);
  const auto touches = std::ranges::count_if(recorder.frames(), [](const Frame& frame) {
    return frame.circles.at(0).driver && std::abs(frame.time - 7) < 0.1;
  });
  EXPECT_GE(touches, 1);
}

TEST(Recorder, StartsAfreshWhenTheWorldIsRewound) {
  World world = make_world({}, {{.velocity = {1, 0}}});
  const World earlier = world;
  Recorder recorder = recorded(world, 10);
  recorder.record(earlier);
  EXPECT_EQ(recorder.frames().size(), 1);
}

TEST(Recorder, ACircleIsGoneOnlyIfNothingBringsItBack) {
  WorldOptions options = room(100, 100, 250);
  options.walls = {.bottom = Wall::open, .top = Wall::open};
  World world = make_world(
      options,
      {{.position = {10, 5}}, {.position = {50, 95}, .velocity = {0, 900}}, {.position = {80, 5}}});
  const std::vector<Circle> circles = world.circles();
  world.add_link({.type = LinkType::rope, .a = circles[2].id, .b = Vec2{80, 6}, .length = 900})
      .value();

  const std::vector<Finding> findings = findings_after(world, 60);
  ASSERT_EQ(std::ranges::count(findings, Fault::left, &Finding::fault), 1);
  EXPECT_EQ(findings[0].circle, circles[0].id);
  EXPECT_NEAR(findings[0].time, std::sqrt(2 * 6 / 250.0), 0.02);
}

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

std::vector<kit::DrawItem> drawing_of(const World& world, Bounds view,
                                      const DrawOptions& options = {}) {
  kit::DrawList list;
  list.begin(view);
  draw(list, world, options);
  EXPECT_TRUE(list.status().ok());
  return {list.frame().items().begin(), list.frame().items().end()};
}

/// One of everything, with lengths that are multiplied by a power of two.
World showcase(float unit) {
  const auto at = [=](float x, float y) { return Vec2{x, y} * unit; };
  WorldOptions options = room(100 * unit, 100 * unit, 250 * unit);
  options.walls.top = Wall::open;
  World world =
      make_world(options, {{.position = at(50, 4), .radius = 4 * unit, .velocity = at(30, 0)}},
                 {{.shape = Box{at(5, 30), at(30, 33)}, .one_way = Vec2{0, 1}},
                  {.shape = Chain{{at(60, 60), at(70, 50), at(80, 60)}, unit}},
                  {.shape = Disc{at(20, 70), 5 * unit}, .sensor = true}});
  world.add_link({.type = LinkType::spring, .a = world.ids()[0], .b = at(50, 30)}).value();
  world.step();
  return world;
}

TEST(Draw, ThePictureIsTheSameInAnyUnit) {
  const DrawOptions all{
      .sleep = true, .contacts = true, .velocities = true, .label = [](Thing) { return "name"; }};
  const World small = showcase(1.0F / 1024);
  const World large = showcase(64);
  const auto items = drawing_of(small, framing(small), all);
  const auto enlarged = drawing_of(large, framing(large), all);
  ASSERT_EQ(items.size(), enlarged.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    EXPECT_NEAR(length(items[i].half_size * 65536 - enlarged[i].half_size), 0, 0.5) << i;
    EXPECT_NEAR(length(items[i].position * 65536 - enlarged[i].position), 0, 0.5) << i;
  }
}

TEST(Draw, ACloseUpCostsOnlyWhatIsInIt) {
  const World world = showcase(1);
  EXPECT_THAT(drawing_of(world, {{200, 200}, {300, 300}}), IsEmpty());
  const auto dashes = drawing_of(world, {{50, 99.99F}, {50.03F, 100.01F}});
  EXPECT_GT(dashes.size(), 50);
  EXPECT_LT(dashes.size(), 100);
}

TEST(Draw, AnObstacleIsShownAsItHasMovedAndTurned) {
  World world = make_world({}, {}, {{.shape = Box{{0, -1}, {10, 1}}, .pivot = Vec2{}}});
  world.move_to(world.obstacles()[0].id, {20, 0}, pi / 2).value();
  world.step();
  const kit::DrawItem box = drawing_of(world, framing(world)).at(0);
  EXPECT_NEAR(length(box.position - Vec2{20, 5}), 0, 1e-4);
  EXPECT_EQ(box.half_size, (Vec2{5, 1}));
  EXPECT_FLOAT_EQ(box.angle, pi / 2);
}

TEST(Draw, ASleeperIsDimmedOnlyIfAsked) {
  World world = make_world({}, {{.kind = -3}});
  ASSERT_TRUE(test::run_until_at_rest(world, 60));
  EXPECT_EQ(drawing_of(world, framing(world)).at(0).fill, color_of_kind(-3));
  EXPECT_NE(drawing_of(world, framing(world), {.sleep = true}).at(0).fill, color_of_kind(-3));
}

TEST(Framing, HoldsWhatWillComeBackAndNotWhatHasGone) {
  const World world = make_world(
      {.gravity = {0, -10}}, {{.position = {0, 300}}, {.position = {0, -900}, .velocity = {0, -1}}},
      {{.shape = Segment{{-50, 0}, {50, 0}}}});
  EXPECT_GT(framing(world).max.y, 301);
  EXPECT_GT(framing(world).min.y, -50);
}

TEST(Framing, HasAnAreaWhateverTheWorld) {
  for (const World& world :
       {make_world({}), make_world({}, {{.position = {1e9F, 0}, .radius = 0.01F}}),
        make_world({}, {}, {{.shape = Segment{{0, 0}, {1, 0}}}})}) {
    EXPECT_LT(framing(world).min.x, framing(world).max.x);
    EXPECT_LT(framing(world).min.y, framing(world).max.y);
  }
}

}  // namespace
}  // namespace cairn::inspect

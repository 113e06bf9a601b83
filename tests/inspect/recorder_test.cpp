// Recording real worlds, and what is found in the record.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "cairn/inspect.hpp"
#include "support/constants.hpp"
#include "support/worlds.hpp"

namespace cairn::inspect {
namespace {

using test::make_world;
using test::pi;
using test::room;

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
  // The latest 256, about 128 for each of five doublings of age, and a few for rounding.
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

TEST(Recorder, FindsTheOneAmongManyThatFallsAsleepOutside) {
  WorldOptions options = room(100, 100, 0);
  options.walls.right = Wall::open;
  World world = make_world(options, {{.position = {150, 50}}});
  for (float x = 2; x < 100; x += 3) world.add({.position = {x, 50}}).value();
  Recorder recorder(4);
  for (recorder.record(world); !world.at_rest(); recorder.record(world)) world.step();

  const std::vector<Finding> findings = diagnose(recorder.frames());
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].fault, Fault::left);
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

}  // namespace
}  // namespace cairn::inspect

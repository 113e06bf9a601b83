// A file in the first format opens with all that it held, whatever has become of the rules.
#include "world/saving/fixture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <numbers>
#include <vector>

#include "support/digest.hpp"
#include "support/files.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "world/saving/fixture_checks.hpp"

namespace cairn::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Version1File : public testing::Test {
 protected:
  void SetUp() override {
    const Bytes file = bytes_in(CAIRN_FIXTURES "/version_1.cairn");
    const Status without_rule = opened.deserialize(file);
    ASSERT_FALSE(without_rule.ok());
    ASSERT_EQ(without_rule.error().code, ErrorCode::conflict) << without_rule.error().message;
    opened.set_pair_rule(merge_by_tiers({.radii = {1, 2}}).value()).value();
    opened.deserialize(file).value();
  }

  World opened = make_world({});
  /// The same calls, with no step between them.
  World rebuilt = empty_fixture_world();
  Veterans veterans = add_veterans(rebuilt);
  Newcomers newcomers = add_newcomers(rebuilt);
};

TEST_F(Version1File, HasItsSettings) {
  EXPECT_EQ(opened.gravity(), (Vec2{0, -10}));
  EXPECT_EQ(opened.bounds(), (Bounds{{-5, 0}, {80, 40}}));
  EXPECT_EQ(opened.step_duration(), 1.0F / 50);
  EXPECT_EQ(opened.step_count(), fixture_steps);
  EXPECT_EQ(state(opened, opened.add({}).value()).material, (Material{0.25F, 0.5F, 0.0625F}));
}

TEST_F(Version1File, HasItsWalls) {
  const auto shoot = [&](Vec2 position, Vec2 velocity) {
    return opened.add({.position = position, .velocity = velocity, .gravity_scale = 0}).value();
  };
  const CircleId left = shoot({-3, 35}, {-20, 0});
  const CircleId right = shoot({78, 35}, {20, 0});
  const CircleId up = shoot({10, 38}, {0, 20});
  run(opened, 10);
  EXPECT_NEAR(state(opened, left).velocity.x, 0.25 * 20, 0.1);
  EXPECT_NEAR(state(opened, right).velocity.x, 0, 0.1);
  EXPECT_NEAR(state(opened, up).position.y, 42, 0.1);
}

TEST_F(Version1File, HasEveryCircleInItsOrder) { expect_the_fixtures_circles(opened, rebuilt); }

TEST_F(Version1File, HasEveryObstacle) {
  std::vector<Obstacle> expected = rebuilt.obstacles();
  Obstacle& flipper = expected.at(veterans.flipper.index);
  flipper.position = flipper_position;
  flipper.angle = flipper_angle;
  flipper.velocity = {};
  flipper.spin = 0;

  const std::vector<Obstacle> found = opened.obstacles();
  ASSERT_EQ(found.size(), 8U);
  for (std::size_t i = 0; i < found.size(); ++i) {
    EXPECT_EQ(digest(found[i]), digest(expected[i])) << found[i].id;
  }
}

TEST_F(Version1File, HasEveryLinkAndTheLoadOnTheRope) {
  const std::vector<Link> found = opened.links();
  std::vector<Link> expected = rebuilt.links();
  ASSERT_EQ(found.size(), 3U);
  const float weight = 10 * std::numbers::pi_v<float>;
  EXPECT_NEAR(found[0].tension, weight, 0.02 * weight);
  EXPECT_THAT(found[0].a_point, is_near(expected[0].a_point, 0.02F));
  expected[0].tension = found[0].tension;
  expected[0].a_point = state(opened, veterans.hanging).position;
  EXPECT_EQ(digest(found), digest(expected));
}

TEST_F(Version1File, HasLinksThatGoOnHolding) {
  for (int step = 0; step < 100; ++step) {
    opened.step();
    for (const Link& link : opened.links()) {
      ASSERT_FALSE(link.jammed);
      if (link.type == LinkType::spring) continue;
      ASSERT_NEAR(length(link.a_point - link.b_point), link.length, 0.005F * link.length);
    }
  }
  EXPECT_TRUE(opened.joints().empty());
  opened.set_velocity(veterans.hanging, {}).value();
  run(opened, 5);
  EXPECT_NEAR(opened.link(veterans.rope).value().tension, 10 * std::numbers::pi, 0.3);
}

TEST_F(Version1File, GivesOutTheHandlesThatWereNext) {
  EXPECT_FALSE(opened.contains(veterans.removed));
  const auto next_handles = [&](World& world) {
    const CircleId circle = world.add({}).value();
    return digest(circle, world.add_obstacle({.shape = Disc{}}),
                  world.add_link({.a = circle, .b = Vec2{1, 1}}));
  };
  EXPECT_EQ(next_handles(opened), next_handles(rebuilt));
}

TEST_F(Version1File, CarriesOutTheOrdersThatWereWaiting) {
  opened.step();
  const Circle forced = state(opened, newcomers.forced);
  EXPECT_NEAR(forced.velocity.x, 100 / forced.mass / 50, 1e-3);
  EXPECT_NEAR(forced.spin, 25 / (forced.mass / 2) / 50, 1e-3);
  opened.step();
  EXPECT_EQ(opened.obstacle(newcomers.lift).value().position, lift_target);
}

TEST_F(Version1File, RemembersWhatItsEventsHadTold) {
  const Visit visit{veterans.sensor, veterans.sleeper};
  opened.step();
  EXPECT_THAT(opened.events().entered, Not(Contains(visit)));
  EXPECT_TRUE(opened.events().began.empty());

  opened.remove(veterans.sleeper).value();
  opened.step();
  EXPECT_THAT(opened.events().left, ElementsAre(visit));
  EXPECT_THAT(opened.events().ended, Contains(Touch{veterans.sleeper, Side::bottom}));
  EXPECT_THAT(opened.events().ended, Contains(Touch{veterans.sleeper, veterans.rider}));
}

TEST_F(Version1File, WakesItsSleepersIslandByIsland) {
  opened.remove(veterans.sleeper).value();
  EXPECT_FALSE(state(opened, veterans.rider).asleep);
  EXPECT_TRUE(state(opened, veterans.hanging).asleep);
}

}  // namespace
}  // namespace cairn::test

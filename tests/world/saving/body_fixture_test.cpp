// A file in the second format opens with all that it held, whatever has become of the rules.
#include "world/saving/body_fixture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "support/digest.hpp"
#include "support/files.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "world/saving/fixture.hpp"
#include "world/saving/fixture_checks.hpp"
#include "world/saving/forgery.hpp"

namespace cairn::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Version2File : public testing::Test {
 protected:
  void SetUp() override {
    const Bytes file = bytes_in(CAIRN_FIXTURES "/version_2.cairn");
    ASSERT_EQ(word_at(file, format_offset), 2U);
    opened.set_pair_rule(merge_by_tiers({.radii = {1, 2}}).value()).value();
    opened.deserialize(file).value();
  }

  World opened = make_world({});
  /// The same calls, with no step between them.
  World rebuilt = empty_fixture_world();
  Veterans circles = add_veterans(rebuilt);
  VeteranBodies veterans = add_veteran_bodies(rebuilt);
  Newcomers new_circles = add_newcomers(rebuilt);
  NewBodies newcomers = add_new_bodies(rebuilt);
};

TEST_F(Version2File, HasItsSettings) {
  EXPECT_EQ(opened.gravity(), rebuilt.gravity());
  EXPECT_EQ(opened.bounds(), rebuilt.bounds());
  EXPECT_EQ(digest(opened.walls()), digest(rebuilt.walls()));
  EXPECT_EQ(opened.step_duration(), 1.0F / 50);
  EXPECT_EQ(opened.step_count(), fixture_steps);
}

TEST_F(Version2File, HasEveryBodyInItsOrder) {
  const std::vector<Body> found = opened.bodies();
  const std::vector<Body> expected = rebuilt.bodies();
  ASSERT_EQ(found.size(), 7U);
  for (std::size_t i = 0; i < found.size(); ++i) {
    Body body = expected[i];
    if (i < 3) {
      EXPECT_THAT(found[i].position, is_near(body.position, 0.02F));
      EXPECT_THAT(found[i].center, is_near(body.center, 0.02F));
      EXPECT_NEAR(found[i].angle, 0, 0.01);
      body.position = found[i].position;
      body.center = found[i].center;
      body.angle = found[i].angle;
      body.asleep = true;
    }
    EXPECT_EQ(digest(found[i]), digest(body)) << body.id;
  }
}

TEST_F(Version2File, HasEveryCircleInItsOrder) { expect_the_fixtures_circles(opened, rebuilt); }

TEST_F(Version2File, HasEveryObstacleWithItsRounding) {
  ASSERT_EQ(opened.obstacles().size(), 10U);
  for (const Obstacle& obstacle : rebuilt.obstacles()) {
    const Obstacle found = opened.obstacle(obstacle.id).value();
    if (obstacle.id == circles.flipper) {
      EXPECT_EQ(found.position, flipper_position);
    } else {
      EXPECT_EQ(digest(found), digest(obstacle)) << obstacle.id;
    }
  }
}

TEST_F(Version2File, HasEveryLink) {
  const std::vector<Link> found = opened.links();
  std::vector<Link> expected = rebuilt.links();
  ASSERT_EQ(found.size(), 4U);
  expected[0].tension = found[0].tension;
  expected[0].a_point = state(opened, circles.hanging).position;
  EXPECT_EQ(digest(found), digest(expected));
}

TEST_F(Version2File, GivesOutTheHandleThatWasNext) {
  EXPECT_EQ(opened.add_body({.shape = Disc{}}).value(),
            rebuilt.add_body({.shape = Disc{}}).value());
}

TEST_F(Version2File, AppliesTheForceThatWasWaitingAtItsPoint) {
  opened.step();
  const Body forced = opened.body(newcomers.forced).value();
  EXPECT_NEAR(forced.velocity.x, 100.0 / 4 / 50, 1e-3);
  EXPECT_NEAR(forced.spin, -100 / (8.0 / 3) / 50, 1e-3);
}

TEST_F(Version2File, RemembersWhatItsEventsHadTold) {
  const Visit visit{veterans.sensor, veterans.crate};
  opened.step();
  EXPECT_THAT(opened.events().entered, Not(Contains(visit)));
  EXPECT_TRUE(opened.events().began.empty());

  opened.remove(veterans.crate).value();
  opened.step();
  EXPECT_THAT(opened.events().left, ElementsAre(visit));
  EXPECT_THAT(opened.events().ended, Contains(Touch{veterans.crate, Side::bottom}));
  EXPECT_THAT(opened.events().ended, Contains(Touch{veterans.crate, veterans.plank}));
}

TEST_F(Version2File, WakesItsSleepersIslandByIsland) {
  opened.remove(veterans.crate).value();
  EXPECT_FALSE(state(opened, veterans.plank).asleep);
  EXPECT_TRUE(state(opened, veterans.loner).asleep);
}

}  // namespace
}  // namespace cairn::test

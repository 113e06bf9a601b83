// What each step reports.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <span>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/digest.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

/// Takes that many steps and returns all of their impacts.
std::vector<Impact> impacts_during(World& world, int steps) {
  std::vector<Impact> impacts;
  for (int step = 0; step < steps; ++step) {
    world.step();
    const std::span<const Impact> latest = world.events().impacts;
    impacts.insert(impacts.end(), latest.begin(), latest.end());
  }
  return impacts;
}

void expect_impact(const Impact& actual, const Impact& expected) {
  EXPECT_EQ(actual.circle, expected.circle);
  EXPECT_EQ(actual.other, expected.other);
  EXPECT_NEAR(actual.speed, expected.speed, 0.01F * expected.speed);
  EXPECT_THAT(actual.point, is_near(expected.point, 0.01F));
  EXPECT_THAT(actual.normal, is_near(expected.normal, 0.005F));
  EXPECT_NEAR(length(actual.normal), 1, 1e-5F);
}

TEST(ImpactEvent, NamesTheWallThatWasHit) {
  for (const auto& [side, outward] : {std::pair{Side::left, Vec2{-1, 0}},
                                      {Side::right, {1, 0}},
                                      {Side::bottom, {0, -1}},
                                      {Side::top, {0, 1}}}) {
    const Vec2 along = perpendicular(outward);
    World world = make_world({.bounds = Bounds{{-10, -10}, {10, 10}}},
                             {{.velocity = 100 * outward + 50 * along}});
    const std::vector<Impact> impacts = impacts_during(world, 8);
    ASSERT_THAT(impacts, SizeIs(1)) << outward;
    expect_impact(impacts[0], {oldest(world).id, side, 100, 10 * outward + 4.5F * along, -outward});
  }
}

TEST(ImpactEvent, ComesFromAStoppingWallButNotFromAnOpenOne) {
  World world = make_world(
      {.bounds = Bounds{{-10, -10}, {10, 10}}, .walls = {.left = Wall::open, .right = Wall::stop}},
      {{.position = {-2, 0}, .velocity = {-50, 0}}, {.position = {2, 0}, .velocity = {50, 0}}});
  const std::vector<Impact> impacts = impacts_during(world, 30);
  ASSERT_THAT(impacts, SizeIs(1));
  expect_impact(impacts[0], {youngest(world).id, Side::right, 50, {10, 0}, {-1, 0}});
}

TEST(ImpactEvent, NamesTheObstacleAndAllowsForItsMotion) {
  World world = make_world({}, {{.position = {10, 0.5F}, .velocity = {-20, 0}}},
                           {{.shape = Disc{{0, 50}, 1}}});
  const ObstacleId bat =
      world.add_obstacle({.shape = Box{{-1, -2}, {0, 2}}, .velocity = {5, 0}}).value();
  const std::vector<Impact> impacts = impacts_during(world, 30);
  ASSERT_THAT(impacts, SizeIs(1));
  expect_impact(impacts[0], {oldest(world).id, bat, 25, {1.8F, 0.5F}, {1, 0}});
}

TEST(ImpactEvent, ComesOnceForAPairWithItsNormalTowardsTheCircle) {
  // They meet with the small one's centre at (-4, 3).
  World world =
      make_world({}, {{.position = {-11, 3}, .radius = 2, .velocity = {50, 0}}, {.radius = 3}});
  const CircleId small = oldest(world).id;
  const CircleId large = youngest(world).id;
  const std::vector<Impact> impacts = impacts_during(world, 30);
  ASSERT_THAT(impacts, SizeIs(1));

  constexpr Vec2 towards_small{-0.8F, 0.6F};
  const Impact as_small{small, large, 40, 3 * towards_small, towards_small};
  const Impact as_large{large, small, 40, 3 * towards_small, -towards_small};
  expect_impact(impacts[0], impacts[0].circle == small ? as_small : as_large);
}

TEST(ImpactEvent, GivesTheSpeedOfAFall) {
  World world = make_world(room(10, 10, 10), {{.position = {5, 6}}});
  const std::vector<Impact> impacts = impacts_during(world, 63);
  ASSERT_THAT(impacts, SizeIs(1));
  expect_impact(impacts[0], {oldest(world).id, Side::bottom, 10, {5, 0}, {0, 1}});
}

TEST(ImpactEvent, ComesForEachOfSeveralHitsInOneStep) {
  // It travels 6.7: 1 to the right wall, twice across the gap of 2, and most of the way back.
  World world = make_world(room(4, 4, 0, elastic), {{.position = {2, 2}, .velocity = {400, 0}}});
  std::vector<Party> parties;
  for (const Impact& impact : impacts_during(world, 1)) parties.push_back(impact.other);
  EXPECT_THAT(parties,
              UnorderedElementsAre(Party{Side::right}, Party{Side::left}, Party{Side::right}));
}

TEST(ImpactEvent, DoesNotComeFromRollingOverAFloorOrItsSeams) {
  World world = make_world(
      room(40, 9, 10),
      {{.position = {2, 1}, .velocity = {5, 0}}, {.position = {2, 6}, .velocity = {5, 0}}},
      {{.shape = Box{{0, 4}, {5, 5}}}, {.shape = Box{{5, 4}, {40, 5}}}});
  EXPECT_THAT(impacts_during(world, 180), IsEmpty());
}

TEST(ImpactEvent, DoesNotComeFromASettledPileThatIsKeptAwake) {
  const bench::Workload jar = bench::jar(150);
  World world = make_world(jar.world, jar.circles);
  run(world, 600);
  EXPECT_THAT(impacts_during(world, 120), IsEmpty());
}

TEST(MergeEvent, HoldsBothParentsAsTheyMetAndTheChildAsItWasBorn) {
  World world =
      make_world({}, {{.position = {6, 0}, .velocity = {-600, 0}}, {.position = {-1, 0}}});
  const CircleId older = oldest(world).id;
  const CircleId younger = youngest(world).id;
  world.set_pair_rule(merge_by_tiers({.radii = {1, 2}}).value()).value();
  world.step();

  ASSERT_THAT(world.events().merges, SizeIs(1));
  const Merge merge = world.events().merges[0];
  EXPECT_EQ(merge.first.id, older);
  EXPECT_EQ(merge.second.id, younger);
  EXPECT_FALSE(world.contains(older) || world.contains(younger));
  EXPECT_THAT(merge.first.position, is_near({1, 0}, 0.01F));
  EXPECT_EQ(merge.first.velocity, (Vec2{-600, 0}));

  const Circle child = merge.child.value_or(Circle{});
  EXPECT_EQ(child.id, oldest(world).id);
  EXPECT_EQ(child.kind, 1);
  EXPECT_THAT(child.position, is_near({}, 0.01F));
  EXPECT_EQ(child.velocity, (Vec2{-300, 0}));

  world.step();
  EXPECT_THAT(world.events().merges, IsEmpty());
}

TEST(SleepEvents, ListEachCircleOnceAsItSleepsAndOnceAsItWakes) {
  World world = make_world(room(10, 10, 10), {{.position = {5, 1}}, {.position = {5, 3}}});
  const CircleId base = oldest(world).id;
  const CircleId top = youngest(world).id;
  world.step();
  EXPECT_THAT(world.events().woke, IsEmpty()) << "a new circle has never slept";

  ASSERT_TRUE(run_until_at_rest(world, 120));
  EXPECT_THAT(world.events().slept, UnorderedElementsAre(base, top));
  world.step();
  EXPECT_THAT(world.events().slept, IsEmpty());

  world.push(base, {1, 0}).value();
  world.push(top, {1, 0}).value();
  world.step();
  EXPECT_THAT(world.events().woke, UnorderedElementsAre(base, top));
  world.step();
  EXPECT_THAT(world.events().woke, IsEmpty());
}

TEST(Events, AreEmptyBeforeTheFirstStep) {
  const World world = make_world(room(10, 10, 10), {{.position = {5, 1}}});
  EXPECT_EQ(digest(world.events()), digest(Events{}));
}

TEST(Events, StayValidWhileCirclesAreAddedWokenAndRemoved) {
  World world = make_world(room(400, 10, 10));
  for (int i = 1; i <= 100; ++i) world.add({.position = {3 * static_cast<float>(i), 1}}).value();
  ASSERT_TRUE(run_until_at_rest(world, 120));
  const CircleId ball = youngest(world).id;
  world.set_velocity(ball, {0, 600}).value();
  world.step();

  const Events events = world.events();
  world.set_gravity({0, -20}).value();
  world.remove(ball).value();
  for (int i = 0; i < 1000; ++i) world.add({}).value();

  EXPECT_THAT(events.woke, ElementsAre(ball));
  ASSERT_THAT(events.impacts, SizeIs(1));
  EXPECT_EQ(events.impacts[0].circle, ball);
}

}  // namespace
}  // namespace cairn::test

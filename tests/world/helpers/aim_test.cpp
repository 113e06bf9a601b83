// The preview of a shot is what the world would do with it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

/// A jar of mixed circles that are still tumbling over a turning paddle.
World busy_jar(int threads) {
  WorldOptions options = room(40, 80, 60, {.restitution = 0.6F});
  options.threads = threads;
  World world = make_world(options, {}, {{.shape = Segment{{12, 30}, {28, 30}, 1}, .spin = 2}});
  for (int count = 0; count < 60; ++count) {
    const int row = count / 10;
    const Vec2 place{2.5F + 3.8F * static_cast<float>(count % 10),
                     35 + 4 * static_cast<float>(row)};
    world.add({.position = place, .radius = 1 + 0.3F * static_cast<float>(count % 3)}).value();
  }
  run(world, 50);
  return world;
}

TEST(Aim, PreviewEqualsTheRealShotBitForBit) {
  World world = busy_jar(2);
  const CircleOptions shot{.position = {5, 70}, .radius = 2, .velocity = {45, -30}, .spin = 3};
  Aim aim;
  aim.preview(busy_jar(1), shot).value();
  const Trajectory seen = aim.preview(world, shot, {.steps = 200}).value();

  const CircleId id = world.add(shot).value();
  std::vector<Vec2> path{shot.position};
  std::vector<std::tuple<int, float, Vec2>> impacts;
  for (int step = 1; step <= 200; ++step) {
    world.step();
    path.push_back(state(world, id).position);
    for (const Impact& impact : world.events().impacts) {
      if (impact.circle == id) impacts.emplace_back(step, impact.speed, impact.normal);
      if (impact.other == Party(id)) impacts.emplace_back(step, impact.speed, -impact.normal);
    }
  }
  EXPECT_EQ(seen.path, path);
  ASSERT_GT(impacts.size(), 3U);
  ASSERT_EQ(seen.impacts.size(), impacts.size());
  for (std::size_t i = 0; i < impacts.size(); ++i) {
    const auto& [step, impact] = seen.impacts[i];
    EXPECT_EQ(impact.circle, id);
    EXPECT_EQ(std::tuple(step, impact.speed, impact.normal), impacts[i]);
  }
}

TEST(Aim, TellsOfTheSensorsThatTheShotPassesAndNoOthersVisits) {
  World world = make_world({}, {{.position = {0, 9}, .velocity = {60, 0}}},
                           {{.shape = Box{{10.5F, -20}, {20.5F, 20}}, .sensor = true},
                            {.shape = Box{{40.5F, -20}, {99, 20}}, .sensor = true}});
  const CircleOptions shot{.velocity = {60, 0}};
  const Trajectory seen = Aim().preview(world, shot, {.steps = 60, .hits = 1}).value();

  const CircleId id = world.add(shot).value();
  const auto is_visit = [&](int step, std::size_t sensor) {
    return testing::FieldsAre(step, Visit{world.obstacles()[sensor].id, id});
  };
  // It goes one unit in a step, and has a radius of 1.
  EXPECT_THAT(seen.entered, testing::ElementsAre(is_visit(10, 0), is_visit(40, 1)));
  EXPECT_THAT(seen.left, testing::ElementsAre(is_visit(22, 0)));
}

TEST(Aim, WorldKeepsItsStateAndItsEvents) {
  World world = busy_jar(1);
  while (world.events().impacts.empty()) world.step();
  const std::uint64_t hash = world.hash();
  const std::span<const Impact> impacts = world.events().impacts;
  Aim().preview(world, Launch{oldest(world).id, {90, 90}}).value();
  EXPECT_EQ(world.hash(), hash);
  EXPECT_EQ(world.events().impacts.data(), impacts.data());
  EXPECT_EQ(world.events().impacts.size(), impacts.size());
}

TEST(Aim, CueBallStopsAtTheFirstHitWhenAsked) {
  World world = make_world({.material = elastic}, {{}, {.position = {12.1F, 0}}});
  ASSERT_TRUE(run_until_at_rest(world, 60));
  const Trajectory seen =
      Aim().preview(world, Launch{oldest(world).id, {60, 0}}, {.hits = 1}).value();
  ASSERT_EQ(seen.impacts.size(), 1U);
  EXPECT_EQ(seen.impacts[0].step, 11);
  EXPECT_EQ(seen.impacts[0].impact.other, Party(youngest(world).id));
  EXPECT_THAT(seen.impacts[0].impact.normal, is_near({-1, 0}, 1e-6F));
  EXPECT_EQ(seen.path.size(), 12U);
  EXPECT_THAT(seen.path.back(), is_near({10.1F, 0}, 1e-3F));
  EXPECT_TRUE(world.at_rest());
}

TEST(Aim, SpinOfALaunchMakesABallRollUntilItSleeps) {
  World world =
      make_world(room(200, 10, 10, {.rolling_resistance = 0.2F}), {{.position = {100, 1}}});
  const Launch launch{.circle = oldest(world).id, .spin = -12};
  const Trajectory seen = Aim().preview(world, launch, {.steps = 5000}).value();
  world.set_velocity(launch.circle, {}).value();
  world.set_spin(launch.circle, -12).value();
  ASSERT_TRUE(run_until_at_rest(world, 5000));
  EXPECT_GT(seen.path.back().x, 101);
  EXPECT_EQ(seen.path.back(), oldest(world).position);
  EXPECT_EQ(seen.path.size(), world.step_count() + 1);
}

TEST(Aim, FollowsTheShotThroughMergesUntilItVanishes) {
  World world = make_world(room(4, 60, 60), {{.position = {2, 2}, .radius = 2, .kind = 1},
                                             {.position = {2, 5.5F}, .radius = 1.5F}});
  world.set_pair_rule(merge_by_tiers({{1.5F, 2}, LastTier::vanish}).value()).value();
  const CircleOptions shot{.position = {2, 20}, .radius = 1.5F};
  const Trajectory seen = Aim().preview(world, shot, {.steps = 600}).value();
  ASSERT_EQ(seen.merges.size(), 2U);
  EXPECT_EQ(seen.path.size(), static_cast<std::size_t>(seen.merges[1].step) + 1);

  world.add(shot).value();
  run(world, seen.merges[0].step);
  EXPECT_EQ(youngest(world).position, seen.path[world.step_count()]);
  run(world, seen.merges[1].step - seen.merges[0].step);
  ASSERT_EQ(world.events().merges.size(), 1U);
  EXPECT_EQ(world.events().merges[0].second.id, seen.merges[1].merge.second.id);
  EXPECT_EQ(world.events().merges[0].second.position, seen.path.back());
}

TEST(Aim, StateThatARuleHoldsByValueIsNotUsedUp) {
  World world = make_world({}, {{.position = {5, 0}}});
  world
      .set_pair_rule([asked = 0](const Circle&, const Circle&) mutable {
        return PairOutcome{asked++ == 0 ? PairAction::consume : PairAction::bounce};
      })
      .value();
  const CircleOptions shot{.velocity = {10, 0}};
  Aim aim;
  EXPECT_EQ(aim.preview(world, shot).value().merges.size(), 1U);
  EXPECT_EQ(aim.preview(world, shot).value().merges.size(), 1U);
  world.add(shot).value();
  run(world, 60);
  EXPECT_EQ(world.circle_count(), 0U);
}

TEST(Aim, RefusesWhatTheWorldWouldRefuse) {
  const World world = make_world({});
  Aim aim;
  EXPECT_EQ(aim.preview(world, CircleOptions{.radius = 0}).error().code, ErrorCode::not_positive);
  EXPECT_EQ(aim.preview(world, Launch{}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(aim.preview(world, CircleOptions{}, {.steps = -1}).error().field, "steps");
  EXPECT_EQ(aim.preview(world, CircleOptions{}, {.hits = 0}).error().field, "hits");
}

}  // namespace
}  // namespace cairn::test

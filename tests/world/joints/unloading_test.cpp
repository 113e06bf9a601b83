// When a heavy load goes, whatever bore it stays where it is: circles, bodies and mechanisms.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

constexpr float heavy = 2000;

/// The speed of a hop by a hundredth of the radius of these things.
constexpr float faint_hop = 0.32F;

/// The fastest that any of them rises in the next half second.
float fastest_rise(World& world, const std::vector<BodyId>& bearers) {
  float fastest = 0;
  for (int step = 0; step < 30; ++step) {
    world.step();
    for (const BodyId id : bearers) fastest = std::max(fastest, body_in(world, id).velocity.y);
  }
  return fastest;
}

/// Five circles, or five crates, one on another. They are of a kind that does not merge.
std::vector<BodyId> add_column(World& world, bool is_round, float x = 0) {
  std::vector<BodyId> column;
  for (const float y : {0.5F, 1.5F, 2.5F, 3.5F, 4.5F}) {
    column.push_back(is_round ? world.add({.position = {x, y}, .radius = 0.5F, .kind = 1}).value()
                              : add(world, {.position = {x, y}, .shape = box_of(1, 1), .kind = 1}));
  }
  return column;
}

CircleId add_load(World& world, Vec2 position) {
  return world.add({.position = position, .radius = 0.5F, .density = heavy}).value();
}

TEST(Unloading, AColumnDoesNotHopHoweverItsLoadGoes) {
  const std::vector<std::function<void(World&, CircleId)>> ways{
      [](World& world, CircleId load) { world.remove(load).value(); },
      [](World& world, CircleId load) { world.set_position(load, {5, 0.5F}).value(); },
      [](World& world, CircleId load) { world.set_filter(load, untouchable).value(); },
      [](World& world, CircleId load) {
        world.change(load, CircleOptions{.position = state(world, load).position, .radius = 0.5F})
            .value();
      },
      [](World& world, CircleId /*load*/) {
        world.set_pair_rule(merge_by_tiers({.radii = {0.5F}, .last = LastTier::vanish}).value(), {})
            .value();
        world.add({.position = {0, 6.57F}, .radius = 0.5F, .velocity = {0, -10}}).value();
      }};
  for (std::size_t way = 0; way < ways.size(); ++way) {
    for (const bool is_round : {true, false}) {
      World world = yard();
      const std::vector<BodyId> column = add_column(world, is_round);
      const CircleId load = add_load(world, {0, 5.5F});
      ASSERT_TRUE(run_until_at_rest(world, 600));
      ways[way](world, load);
      EXPECT_LT(fastest_rise(world, column), faint_hop) << way << ' ' << is_round;
      run(world, 120);
      EXPECT_TRUE(body_in(world, column.back()).asleep) << way << ' ' << is_round;
    }
  }
}

TEST(Unloading, NorWhenAForceOnItEnds) {
  World world = yard();
  const std::vector<BodyId> column = add_column(world, false);
  for (int step = 0; step < 300; ++step) {
    world.add_force(column.back(), earth * heavy).value();
    world.step();
  }
  EXPECT_LT(fastest_rise(world, column), faint_hop);
}

TEST(Unloading, APlankThatLosesOneLoadStillBearsTheOther) {
  World world = yard();
  std::vector<BodyId> bearers = add_column(world, false, -3);
  for (const BodyId id : add_column(world, false, 3)) bearers.push_back(id);
  bearers.push_back(add(world, crate({0, 5.25F}, 8, 0.5F)));
  const CircleId gone = add_load(world, {-3, 6});
  const CircleId kept = add_load(world, {3, 6});
  ASSERT_TRUE(run_until_at_rest(world, 900));
  const float height = state(world, kept).position.y;
  world.remove(gone).value();
  EXPECT_LT(fastest_rise(world, bearers), faint_hop);
  EXPECT_NEAR(state(world, kept).position.y, height, 0.01F);
}

TEST(Unloading, JointsPassItOn) {
  World world = yard();
  const std::vector<BodyId> column = add_column(world, false);
  join(world, {.type = JointType::weld, .a = column[2], .b = column[3], .point = {0, 3}});
  join(world, {.type = JointType::weld, .a = column[3], .b = column[4], .point = {0, 4}});
  const CircleId load = add_load(world, {0, 5.5F});
  ASSERT_TRUE(run_until_at_rest(world, 600));
  world.remove(load).value();
  EXPECT_LT(fastest_rise(world, column), faint_hop);
}

}  // namespace
}  // namespace cairn::test

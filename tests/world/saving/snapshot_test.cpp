// What copies and snapshots promise beside the same bits: handles, events, rules and memory.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/saving/body_fixture.hpp"
#include "world/saving/fixture.hpp"
#include "world/sleeping_pile.hpp"

namespace cairn::test {
namespace {

using testing::HasSubstr;

/// Two circles of one kind that meet in the first step.
World twins() {
  return make_world({}, {{.position = {-1.05F, 0}, .velocity = {5, 0}},
                         {.position = {1.05F, 0}, .velocity = {-5, 0}}});
}

PairRule merging() { return merge_by_tiers({.radii = {1, 2}}).value(); }

Snapshot snapshot_of(const World& world) {
  Snapshot snapshot;
  world.save(snapshot).value();
  return snapshot;
}

TEST(Restore, BringsBackWhatWasRemovedUnderItsOldHandles) {
  World world = twins();
  const CircleId circle = world.ids()[0];
  const ObstacleId peg = world.add_obstacle({.shape = Disc{{0, 9}, 1}, .user = 5}).value();
  const LinkId link = world.add_link({.a = circle, .b = Vec2{0, 5}, .user = 6}).value();
  const Snapshot snapshot = snapshot_of(world);
  world.remove(circle).value();
  world.remove(peg).value();
  world.step();

  world.restore(snapshot).value();
  EXPECT_EQ(state(world, circle).position, (Vec2{-1.05F, 0}));
  EXPECT_EQ(world.obstacle(peg).value().user, 5U);
  EXPECT_EQ(world.link(link).value().user, 6U);
}

TEST(Restore, ForgetsLaterHandlesUntilTheSameCallsGiveThemOutAgain) {
  World world = twins();
  const CircleId stale = world.ids()[0];
  world.remove(stale).value();
  const Snapshot snapshot = snapshot_of(world);
  const CircleId later = world.add({}).value();

  world.restore(snapshot).value();
  EXPECT_FALSE(world.contains(later));
  EXPECT_EQ(world.add({}).value(), later);
  EXPECT_FALSE(world.contains(stale));
}

TEST(Restore, LeavesNoEventsWhereasACopyHasThem) {
  World world = twins();
  world.step();
  EXPECT_EQ(World(world).events().impacts.size(), 1U);
  world.restore(snapshot_of(world)).value();
  EXPECT_TRUE(world.events().impacts.empty());
}

TEST(Restore, KeepsTheWorldsOwnInstructionSet) {
  World world = make_world({.instruction_set = instruction_sets().back()});
  world.restore(snapshot_of(twins())).value();
  EXPECT_EQ(world.instruction_set(), instruction_sets().back());
}

TEST(Restore, RefusesAnEmptySnapshot) {
  World world = twins();
  const Status status = world.restore(Snapshot());
  ASSERT_FALSE(status.ok());
  EXPECT_THAT(status.error().message, HasSubstr("empty"));
  EXPECT_EQ(world.hash(), twins().hash());
}

TEST(Snapshot, IsAValueThatOutlivesItsWorld) {
  Snapshot first = snapshot_of(twins());
  Snapshot copy = first;
  make_world({}).save(first).value();
  const Snapshot moved = std::move(copy);
  EXPECT_TRUE(copy.empty());  // NOLINT(bugprone-use-after-move)

  World world = make_world({});
  world.restore(moved).value();
  EXPECT_EQ(world.hash(), twins().hash());
}

TEST(SavedPairRule, GoesWithACopy) {
  World world = twins();
  world.set_pair_rule(merging()).value();
  World copy = world;
  copy.step();
  EXPECT_EQ(copy.circle_count(), 1U);
  EXPECT_EQ(world.circle_count(), 2U);
}

TEST(SavedPairRule, MustBeSetBeforeItsStateIsTaken) {
  World saved = twins();
  saved.set_pair_rule(merging()).value();
  World world = make_world({});
  for (const Status& status :
       {world.restore(snapshot_of(saved)), world.deserialize(saved.serialize().value())}) {
    ASSERT_FALSE(status.ok());
    EXPECT_EQ(status.error().code, ErrorCode::conflict);
    EXPECT_THAT(status.error().message, HasSubstr("pair rule"));
  }
  EXPECT_EQ(world.hash(), make_world({}).hash());

  world.set_pair_rule(merging()).value();
  world.restore(snapshot_of(saved)).value();
  world.step();
  EXPECT_EQ(world.circle_count(), 1U);
}

TEST(SavedPairRule, IsAddedToAStateWithNoneAsIfItHadJustBeenSet) {
  World saved = make_world(room(4, 10, 10), {{.position = {1, 1}}, {.position = {3, 1}}});
  ASSERT_TRUE(run_until_at_rest(saved, 120));
  World world = make_world({});
  world.set_pair_rule(merging()).value();
  world.restore(snapshot_of(saved)).value();

  saved.set_pair_rule(merging()).value();
  EXPECT_EQ(world.hash(), saved.hash());
  world.step();
  EXPECT_EQ(world.circle_count(), 1U);
}

TEST(SavedPairRule, CannotSaveOrRestoreTheWorldThatCalledIt) {
  World world = twins();
  Snapshot snapshot = snapshot_of(world);
  const std::vector<std::byte> file = world.serialize().value();
  std::vector<ErrorCode> codes;
  const PairRule meddle = [&](const Circle& /*first*/, const Circle& /*second*/) {
    codes = {world.save(snapshot).error().code, world.restore(snapshot).error().code,
             world.serialize().error().code, world.deserialize(file).error().code};
    return PairOutcome{};
  };
  world.set_pair_rule(meddle).value();
  world.step();
  EXPECT_EQ(codes, std::vector(4, ErrorCode::inside_step));
}

// A file would keep a spin that rounding had left, and the world that wrote it would not. Few piles
// round that way, so it takes many.
TEST(SavedSleeper, HasNoSpinToWakeWithFromLyingNearAnAwakeCircle) {
  for (std::uint64_t seed = 0; seed < trials(60); ++seed) {
    SCOPED_TRACE(seed);
    World world = sleeping_pile_around_a_spinner(seed);
    world.step();
    for (const Circle& circle : world.circles()) EXPECT_FALSE(circle.asleep && circle.spin != 0);

    World opened = make_world({});
    opened.deserialize(world.serialize().value()).value();
    for (World* each : {&world, &opened}) {
      each->remove(youngest(*each).id).value();
      each->step();
      each->set_gravity({0, -11}).value();
      each->step();
    }
    EXPECT_EQ(opened.hash(), world.hash());
  }
}

/// Plays as a networked game does: it saves every frame into a ring, and often goes back some way.
/// Returns how many blocks the saving and restoring allocated.
std::size_t roll_back_and_forth(World& world, std::array<Snapshot, 8>& ring, std::size_t frames) {
  std::size_t blocks = 0;
  const auto counted = [&](auto call) {
    const std::size_t before = allocation_count();
    call().value();
    blocks += allocation_count() - before;
  };
  for (std::size_t frame = 1; frame <= frames; ++frame) {
    counted([&] { return world.save(ring.at(world.step_count() % ring.size())); });
    world.step();
    if (frame % 10 != 0) continue;
    counted([&] { return world.restore(ring.at((world.step_count() - 5) % ring.size())); });
  }
  return blocks;
}

TEST(ReusedSnapshot, AllocatesNothingForAJarOnceItHasGrownToFit) {
  const bench::Workload jar = bench::jar(150);
  World world = make_world(jar.world, jar.circles);
  std::array<Snapshot, 8> ring;
  run(world, 300);
  EXPECT_GT(roll_back_and_forth(world, ring, 200), 0U);
  EXPECT_EQ(roll_back_and_forth(world, ring, 200), 0U);
}

TEST(ReusedSnapshot, AllocatesNothingWithEveryFeatureInUse) {
  World world = empty_fixture_world();
  add_veterans(world);
  add_newcomers(world);
  std::array<Snapshot, 8> ring;
  roll_back_and_forth(world, ring, 400);
  EXPECT_EQ(roll_back_and_forth(world, ring, 200), 0U);
}

TEST(ReusedSnapshot, AllocatesNothingWithBodies) {
  World world = empty_fixture_world();
  add_veteran_bodies(world);
  add_new_bodies(world);
  std::array<Snapshot, 8> ring;
  roll_back_and_forth(world, ring, 1600);
  EXPECT_EQ(roll_back_and_forth(world, ring, 200), 0U);
}

}  // namespace
}  // namespace cairn::test

// Merging by tiers, from one pair to a whole game.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::array<float, 6> radii{4, 6, 9, 13, 18, 24};
constexpr int last_kind = 5;

World merging_world(const WorldOptions& options, const std::vector<CircleOptions>& circles = {},
                    LastTier last = LastTier::bounce) {
  World world = make_world(options, circles);
  world.set_pair_rule(merge_by_tiers({{radii.begin(), radii.end()}, last}).value()).value();
  return world;
}

CircleOptions piece(int kind, Vec2 position, Vec2 velocity = {}) {
  const float radius = radii.at(static_cast<std::size_t>(kind));
  return {.position = position, .radius = radius, .velocity = velocity, .kind = kind};
}

/// The kinds in the world, oldest first.
std::vector<int> kinds_in(const World& world) {
  std::vector<int> kinds;
  for (const Circle& circle : world.circles()) kinds.push_back(circle.kind);
  return kinds;
}

TEST(Tiers, TwinsBecomeOneOfTheNextKindWithTheVelocityOfTheirCentreOfMass) {
  const Circle older{.position = {0, 2},
                     .radius = 6,
                     .velocity = {4, 0},
                     .spin = 1,
                     .density = 1,
                     .mass = 113,
                     .kind = 1,
                     .material = elastic};
  const Circle younger{.position = {12, 2},
                       .radius = 6,
                       .velocity = {0, 2},
                       .spin = 3,
                       .density = 5,
                       .mass = 565,
                       .kind = 1};
  const PairOutcome outcome = merge_by_tiers({.radii = {4, 6, 9}}).value()(older, younger);

  EXPECT_EQ(outcome.action, PairAction::consume);
  const CircleOptions child = outcome.replacement.value_or(CircleOptions{});
  EXPECT_EQ(child.kind, 2);
  EXPECT_EQ(child.radius, 9);
  EXPECT_EQ(child.position, (Vec2{6, 2}));
  EXPECT_THAT(child.velocity, is_near((older.velocity * 1 + younger.velocity * 5) / 6, 1e-6F));
  EXPECT_EQ(child.spin, 2);
  EXPECT_EQ(child.density, 3);
  EXPECT_EQ(child.material, elastic);
}

TEST(Tiers, TwinsThatAreMadeUpWithNoMassCountAlike) {
  const PairOutcome outcome = merge_by_tiers({.radii = {4, 6}}).value()({.velocity = {4, 0}}, {});
  EXPECT_EQ(outcome.replacement.value_or(CircleOptions{}).velocity, (Vec2{2, 0}));
}

TEST(Tiers, UnlikeKindsAndKindsOutsideTheChainBounce) {
  const PairRule rule = merge_by_tiers({.radii = {4, 6}, .last = LastTier::vanish}).value();
  for (const auto& [a, b] : {std::pair{0, 1}, {-1, -1}, {2, 2}}) {
    EXPECT_EQ(rule({.kind = a}, {.kind = b}).action, PairAction::bounce) << a << " and " << b;
  }
}

TEST(Tiers, TwinsOfTheLastKindBounceOrVanishAsChosen) {
  const std::vector twins{piece(last_kind, {}, {30, 0}), piece(last_kind, {50, 0})};
  World bouncing = merging_world({}, twins, LastTier::bounce);
  World vanishing = merging_world({}, twins, LastTier::vanish);
  run(bouncing, 30);
  run(vanishing, 30);
  EXPECT_THAT(kinds_in(bouncing), ElementsAre(last_kind, last_kind));
  EXPECT_THAT(kinds_in(vanishing), IsEmpty());
}

TEST(Tiers, ThreeThatTouchAtOnceGiveOneMergeAndOneLeftOver) {
  World world = merging_world(
      room(100, 100, 0), {piece(0, {46.1F, 50}), piece(0, {53.9F, 50}), piece(0, {50, 56.7F})});
  run(world, 60);
  EXPECT_THAT(kinds_in(world), ElementsAre(0, 1));
  EXPECT_EQ(youngest(world).radius, 6);
}

TEST(Tiers, AnExactTieBreaksTheSameWayOnEveryRun) {
  const auto survivor = [](std::string_view instruction_set) {
    World world =
        merging_world({.instruction_set = instruction_set},
                      {piece(0, {}), piece(0, {-10, 0}, {300, 0}), piece(0, {10, 0}, {-300, 0})});
    world.step();
    EXPECT_THAT(kinds_in(world), ElementsAre(0, 1));
    return oldest(world).id;
  };
  const CircleId expected = survivor("");
  for (const std::string_view set : instruction_sets()) EXPECT_EQ(survivor(set), expected) << set;
}

TEST(Tiers, AChildMergesInItsTurn) {
  World world = merging_world({}, {piece(0, {-3.9F, 0}), piece(0, {3.9F, 0}), piece(1, {0, 11})});
  run(world, 3);
  EXPECT_THAT(kinds_in(world), ElementsAre(2));
}

/// How many of twenty pairs of twins merge, fired past each other with their paths `offset` apart.
std::size_t merges_at_offset(float offset) {
  bench::Random random(1);
  World world = merging_world({});
  for (int lane = 0; lane < 20; ++lane) {
    const float y = 30 * static_cast<float>(lane);
    const Vec2 left{-random.uniform(10, 20), y};
    const Vec2 right{random.uniform(10, 20), y + offset};
    world.add(piece(0, left, {random.uniform(20, 600), 0})).value();
    world.add(piece(0, right, {-random.uniform(20, 600), 0})).value();
  }
  run(world, 90);
  return 40 - world.circle_count();
}

TEST(Tiers, FastTwinsMergeEvenOnAGraze) {
  EXPECT_EQ(merges_at_offset(3), 20U);
  EXPECT_EQ(merges_at_offset(7.9F), 20U);
}

TEST(Tiers, FastTwinsThatNarrowlyMissDoNotMerge) { EXPECT_EQ(merges_at_offset(8.1F), 0U); }

TEST(Tiers, AChildEasesItsNeighboursAsideWithoutGivingThemSpeed) {
  World world = merging_world({.material = elastic}, {piece(0, {0, 19}), piece(0, {0, -19}),
                                                      piece(4, {-17.9F, 0}), piece(4, {17.9F, 0})});
  for (int step = 0; step < 120; ++step) {
    world.step();
    ASSERT_LT(top_speed(world), 1e-3F) << "step " << step;
  }
  EXPECT_THAT(kinds_in(world), ElementsAre(0, 0, 5));
  EXPECT_LT(deepest_overlap(world), 0.02F);
}

/// How many pieces of kind 0 it takes to make one of this kind.
int worth(int kind) { return 1 << kind; }

bool has_touching_twins(const std::vector<Circle>& circles) {
  for (const Circle& a : circles) {
    for (const Circle& b : circles) {
      const bool twins = a.id < b.id && a.kind == b.kind && a.kind < last_kind;
      if (twins && length(a.position - b.position) < 2.004F * a.radius) return true;
    }
  }
  return false;
}

TEST(MergeGame, LosesNothingThrowsNothingAndEndsAtRest) {
  constexpr int drops = 150;
  constexpr int interval = 30;
  bench::Random random(2);
  World world = merging_world(room(100, 800, 250));
  int unaccounted = 0;
  float fastest_rise = 0;
  for (int step = 0; step < drops * interval + 720; ++step) {
    if (step < drops * interval && step % interval == 0) {
      const int kind = static_cast<int>(random.below(3));
      world.add(piece(kind, {random.uniform(10, 90), 780})).value();
      unaccounted += worth(kind);
    }
    world.step();
    ASSERT_LE(wall_crossing(world), wall_rounding) << "step " << step;
    for (const Circle& circle : world.circles()) {
      fastest_rise = std::max(fastest_rise, circle.velocity.y);
    }
  }

  for (const int kind : world.kinds()) unaccounted -= worth(kind);
  EXPECT_EQ(unaccounted, 0);
  EXPECT_LT(world.circle_count(), 60U);
  EXPECT_LT(fastest_rise, 250);
  EXPECT_FALSE(has_touching_twins(world.circles()));
  EXPECT_TRUE(world.at_rest());
  EXPECT_EQ(top_speed(world), 0);
}

}  // namespace
}  // namespace cairn::test

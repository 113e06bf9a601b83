#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <limits>

#include "support/matchers.hpp"
#include "table.hpp"

namespace cairn::games::tiers {
namespace {

using test::is_near;

std::vector<int> drops_of(std::uint64_t seed, int count) {
  Table table{.rules = Rules(seed)};
  std::vector<int> drops;
  for (int i = 0; i < count; ++i) {
    drops.push_back(table.rules.held());
    table.hold(Action::drop);
    table.step(29);
  }
  return drops;
}

TEST(TiersJar, Is130By160UnderAGravityOf250WithLittleBounce) {
  Table table;
  table.hold(Action::drop);
  EXPECT_EQ(table.rules.world().bounds(), (Bounds{{0, 0}, {130, 160}}));
  EXPECT_EQ(table.rules.world().gravity(), (Vec2{0, -250}));
  EXPECT_EQ(table.rules.world().circles().at(0).material.restitution, 0.1F);
}

TEST(TiersMerge, MakesTheNextTierAndScoresByTheParents) {
  constexpr std::array<float, 10> child_radii{6, 7.5F, 8.5F, 11, 14, 16, 19, 22, 27, 32};
  constexpr std::array<int, 10> points{1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
  for (std::size_t tier = 0; tier < points.size(); ++tier) {
    Table table;
    table.merge_two(static_cast<int>(tier));
    ASSERT_EQ(table.stones(), 1U) << tier;
    EXPECT_EQ(table.rules.world().kinds()[0], static_cast<int>(tier) + 1);
    EXPECT_EQ(table.rules.world().radii()[0], child_radii[tier]);
    EXPECT_EQ(table.rules.score(), points[tier]);
  }
}

TEST(TiersMerge, TwoOfTheLargestVanishFor66) {
  Table table;
  table.merge_two(10);
  EXPECT_EQ(table.stones(), 0U);
  EXPECT_EQ(table.rules.score(), 66);
}

TEST(TiersMerge, UnlikeStonesStayApart) {
  Table table;
  table.rules.place(0, {61, 4});
  table.rules.place(1, {61, 14});
  table.step(60);
  EXPECT_EQ(table.stones(), 2U);
  EXPECT_EQ(table.rules.score(), 0);
}

TEST(TiersMerge, ACascadeScoresEachLink) {
  Table table;
  table.rules.place(1, {65, 30});
  table.merge_two(0);
  table.step(60);
  EXPECT_THAT(table.rules.world().radii(), testing::ElementsAre(7.5F));
  EXPECT_EQ(table.rules.score(), 1 + 3);
}

TEST(TiersDrop, ComesEvenlyFromTheFiveSmallest) {
  std::array<int, 5> counts{};
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    Table table{.rules = Rules(seed)};
    ++counts.at(static_cast<std::size_t>(table.rules.held()));
    table.hold(Action::drop);
    ++counts.at(static_cast<std::size_t>(table.rules.held()));
    ++counts.at(static_cast<std::size_t>(table.rules.next()));
  }
  // 150 of each are expected, with a standard deviation of √(750 × 0.2 × 0.8) = 11.
  for (const int count : counts) EXPECT_NEAR(count, 150, 3 * 11);
}

TEST(TiersDrop, FollowsTheSeed) {
  EXPECT_EQ(drops_of(5, 8), drops_of(5, 8));
  EXPECT_NE(drops_of(5, 8), drops_of(6, 8));
}

TEST(TiersDrop, IsTheHeldStoneAndTheNextTakesItsPlace) {
  Table table;
  for (int i = 0; i < 5; ++i) {
    const int held = table.rules.held();
    const int next = table.rules.next();
    table.controls.pointer.x = 15 + 25 * static_cast<float>(i);
    table.hold(Action::drop);
    const Circle stone = table.rules.world().circles().back();
    EXPECT_EQ(stone.kind, held);
    EXPECT_EQ(stone.position.x, table.controls.pointer.x);
    EXPECT_EQ(table.rules.held(), next);
    table.step(29);
  }
}

TEST(TiersDrop, WaitsHalfASecondHoweverFastThePlayerTaps) {
  Table table;
  std::vector<int> drop_steps;
  for (int step = 0; step < 100; ++step) {
    table.controls.hold(Action::drop, step % 2 == 0);
    table.step();
    if (table.rules.dropped()) drop_steps.push_back(step);
  }
  EXPECT_THAT(drop_steps, testing::ElementsAre(0, 30, 60, 90));
}

TEST(TiersDrop, ATapJustBeforeTheReloadEndsIsKeptAndAnEarlierOneIsNot) {
  for (const int wait : {5, 24}) {
    Table table;
    table.hold(Action::drop);
    table.step(wait);
    table.hold(Action::drop);
    table.step(30);
    EXPECT_EQ(table.stones(), wait == 24 ? 2U : 1U);
  }
}

TEST(TiersDrop, ThatWaitsForTheReloadFallsWhereItWasAskedFor) {
  for (const Action action : {Action::drop, Action::grab}) {
    Table table;
    table.hold(Action::drop);
    table.step(21);
    table.controls.pointer.x = 30;
    table.hold(action);
    table.step();
    table.controls.pointer.x = 100;
    table.step(10);
    ASSERT_EQ(table.stones(), 2U);
    EXPECT_EQ(table.rules.world().circles().back().position.x, 30);
    EXPECT_EQ(table.rules.hand().x, 100);
  }
}

TEST(TiersDrop, StonesFromOnePlaceDoNotBalanceInATower) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Table table{.rules = Rules(seed)};
    for (int drop = 0; drop < 6; ++drop) {
      table.hold(Action::drop);
      table.step(150);
    }
    const auto on_the_floor = [](const Circle& stone) {
      return stone.position.y < stone.radius + 1;
    };
    EXPECT_GT(std::ranges::count_if(table.rules.world().circles(), on_the_floor), 1) << seed;
  }
}

TEST(TiersDrop, AHeldKeyDropsOnce) {
  Table table;
  table.hold(Action::drop, 90);
  EXPECT_EQ(table.stones(), 1U);
}

TEST(TiersDrop, AFingerAimsWhileItIsDownAndDropsWhenItLetsGo) {
  Table table;
  table.controls.pointer = {30, 50};
  table.hold(Action::grab, 10);
  table.controls.pointer = {100, 50};
  table.hold(Action::grab, 10);
  EXPECT_EQ(table.stones(), 0U);
  table.step();
  ASSERT_EQ(table.stones(), 1U);
  EXPECT_EQ(table.rules.world().positions()[0].x, 100);
}

TEST(TiersHand, StaysInsideTheWallsWhereverThePointerIs) {
  constexpr float huge = std::numeric_limits<float>::max();
  Table table;
  for (const float x : {-1.0F, 131.0F, -huge, huge, 1.0F, 129.0F}) {
    table.controls.pointer = {x, x};
    table.controls.stick = {x, x};
    table.step(29);
    const float radius = radius_of(table.rules.held());
    if (std::abs(x) > 1) {
      EXPECT_EQ(table.rules.hand().x, x < 65 ? radius : 130 - radius);
    }
    EXPECT_GE(table.rules.hand().x, radius);
    table.hold(Action::drop);
    EXPECT_TRUE(table.rules.dropped());
  }
}

TEST(TiersHand, ATapOfAKeyAimsFinelyAndHoldingItCrossesTheJar) {
  Table table;
  table.hold(Action::right, 2);
  EXPECT_THAT(table.rules.hand().x, testing::AllOf(testing::Gt(65), testing::Lt(66)));
  table.hold(Action::left, 60);
  EXPECT_EQ(table.rules.hand().x, radius_of(table.rules.held()));
}

TEST(TiersHand, AKeyMovesItOffTheWallAtOnceThoughThePointerRestsFarBeyond) {
  Table table;
  table.controls.pointer = {-500, 0};
  table.step();
  table.hold(Action::right);
  EXPECT_GT(table.rules.hand().x, radius_of(table.rules.held()));
}

TEST(TiersHand, HalfATiltOfTheStickGoesHalfAsFarAsAKey) {
  Table keys;
  keys.hold(Action::right, 20);
  Table stick;
  stick.controls.stick = {0.5F, 0};
  stick.step(20);
  EXPECT_NEAR(stick.rules.hand().x - 65, (keys.rules.hand().x - 65) / 2, 1e-3F);
}

TEST(TiersGuide, EndsOnTheFloorOrOnTheFirstStoneInTheWay) {
  Table table;
  const float radius = radius_of(table.rules.held());
  table.rules.place(8, {65, 22});
  const auto end_at = [&](float x) { return table.rules.landing(x).value_or(CastHit{}).position; };
  EXPECT_THAT(end_at(65), is_near({65, 44 + radius}, 0.05F));
  EXPECT_THAT(end_at(0), is_near({radius, radius}, 0.05F));
  EXPECT_THAT(end_at(130), is_near({130 - radius, radius}, 0.05F));
}

TEST(TiersGuide, LooksPastDropsThatAreStillFalling) {
  Table table;
  for (int drop = 0; drop < 2; ++drop) {
    table.hold(Action::drop);
    table.step(29);
  }
  const Vec2 end = table.rules.landing(65).value_or(CastHit{}).position;
  EXPECT_THAT(end, is_near({65, radius_of(table.rules.held())}, 0.05F));
}

TEST(TiersDanger, ThreeSecondsAboveTheLineEndTheGame) {
  Table table;
  const CircleId top = table.build_tower();
  table.step(179);
  EXPECT_EQ(table.rules.danger(top), 179);
  EXPECT_FALSE(table.rules.lost());
  table.step();
  EXPECT_TRUE(table.rules.lost());
}

TEST(TiersDanger, PassesWhenThePileComesDown) {
  Table table;
  table.build_tower();
  table.step(100);
  table.rules.place(10, {32, 32});  // The base of the tower vanishes with its twin.
  table.step(200);
  EXPECT_EQ(table.rules.danger(), 0);
}

TEST(TiersDanger, AFallingDropOfAnySizeRaisesNoWarning) {
  for (int tier = 0; tier < drop_tiers; ++tier) {
    Table table;
    table.rules.place(tier, {65, drop_height});
    for (int step = 0; step < 90; ++step) {
      table.step();
      ASSERT_LT(table.rules.danger(), warning_steps);
    }
  }
}

TEST(TiersHash, SeesTheHandAsWellAsTheWorld) {
  Table still;
  still.step();
  Table moved;
  moved.hold(Action::left);
  EXPECT_EQ(still.rules.world().hash(), moved.rules.world().hash());
  EXPECT_NE(still.rules.hash(), moved.rules.hash());
}

TEST(TiersRules, AStoneThatSlidesOnTheFloorStartsToRoll) {
  Table table;
  const CircleId stone = table.rules.place(3, {20, radius_of(3)});
  World world = table.rules.world();
  world.set_velocity(stone, {40, 0}).value();
  for (int step = 0; step < 30; ++step) world.step();
  const Circle rolling = world.circle(stone).value();
  EXPECT_GT(rolling.velocity.x, 10);
  EXPECT_NEAR(rolling.spin * rolling.radius, -rolling.velocity.x, 0.1F);
}

}  // namespace
}  // namespace cairn::games::tiers

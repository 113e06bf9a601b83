#include <gmock/gmock.h>

#include <algorithm>

#include "cairn/kit/replay.hpp"
#include "common/look.hpp"
#include "support/measures.hpp"
#include "table.hpp"
#include "tiers/bot.hpp"
#include "tiers/layout.hpp"
#include "tiers/picture.hpp"
#include "tiers/score_labels.hpp"
#include "tiers/sounds.hpp"
#include "tiers/stones.hpp"
#include "tiers/tiers.hpp"

namespace cairn::games::tiers {
namespace {

using Items = std::vector<kit::DrawItem>;

Items items_of(const kit::DrawList& list) {
  EXPECT_TRUE(list.status().ok());
  return {list.frame().items().begin(), list.frame().items().end()};
}

/// A whole game, played by its bot.
struct Match {
  std::unique_ptr<kit::Game> game;
  kit::Bot bot = game->bot();
  kit::Input input{};
  kit::Sounds sounds{};

  void step(const kit::Controls& controls) {
    input.advance(controls);
    game->step(input, sounds);
  }

  [[nodiscard]] Items picture(float blend = 1) const {
    kit::DrawList list;
    const Bounds view = game->view({}, blend);
    list.begin(view);
    game->draw({.list = list, .view = view, .blend = blend});
    return items_of(list);
  }
};

class TiersSeed : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Several, TiersSeed, testing::Values(1, 2, 7));

TEST_P(TiersSeed, TheBotFillsTheJarAndItsReplayVerifies) {
  const kit::Replay replay = kit::record_bot(info(), GetParam(), 30'000).value();
  EXPECT_EQ(replay.outcome.standing, kit::Standing::lost);
  EXPECT_GT(replay.outcome.score, 800);
  EXPECT_TRUE(kit::verify(replay, info()).ok());
}

TEST(TiersGame, ThePileSleepsBetweenDropsUntilTheJarIsFull) {
  Table table;
  const World& world = table.rules.world();
  const kit::Bot bot = make_bot(table.rules);
  for (int drops = 1; !table.rules.lost(); ++drops) {
    do {
      table.controls = bot();
      table.step();
    } while (!table.rules.dropped() && !table.rules.lost());
    if (drops % 5 != 0) continue;

    table.controls.held = 0;
    for (int step = 0; !world.at_rest() && !table.rules.lost(); ++step) {
      ASSERT_LT(step, kit::steps_in(20)) << "after drop " << drops;
      table.step();
    }
    if (table.rules.lost()) break;
    EXPECT_LT(test::deepest_overlap(world), 0.05F);
    EXPECT_LT(test::wall_crossing(world), test::wall_rounding);
  }

  float area = 0;
  for (const float radius : world.radii()) area += 3.14F * radius * radius;
  EXPECT_GT(area, 0.5F * 130 * danger_height);
}

TEST(TiersGame, NothingInThePictureMovesOnceThePileSleeps) {
  Match match{info().start(3)};
  for (int step = 0; step < 900; ++step) match.step(match.bot());
  for (int step = 0; step < 900; ++step) match.step({});
  const Items still = match.picture();
  match.sounds.clear();
  for (const float blend : {0.0F, 0.3F, 0.9F}) {
    match.step({});
    EXPECT_EQ(match.picture(blend), still);
  }
  EXPECT_THAT(match.sounds, testing::IsEmpty());
}

TEST(TiersGame, NothingChangesAfterTheEnd) {
  Match match{info().start(4)};
  for (int step = 0; match.game->standing() == kit::Standing::playing; ++step) {
    ASSERT_LT(step, 30'000);
    match.step(kit::Controls{}.hold(Action::drop, step % 2 == 0));
  }
  const std::uint64_t hash = match.game->hash();
  match.sounds.clear();
  for (int step = 0; step < 120; ++step) match.step({});
  EXPECT_EQ(match.game->hash(), hash);
  EXPECT_THAT(match.sounds, testing::IsEmpty());
  EXPECT_FALSE(match.picture().empty());
}

TEST(TiersSound, APopIsHigherForEachTier) {
  float lower = 0;
  for (int tier = 0; tier < tier_count; ++tier) {
    Table table;
    table.merge_two(tier);
    kit::Sounds sounds;
    add_sounds(table.rules, sounds);
    EXPECT_GT(sounds.at(0).frequency, lower);
    lower = sounds.at(0).frequency;
  }
}

TEST(TiersSound, ALandingIsHeardOnceAndSoftly) {
  Table table;
  table.rules.place(2, {65, 100});
  kit::Sounds sounds;
  for (int step = 0; step < 180; ++step) {
    table.step();
    add_sounds(table.rules, sounds);
  }
  ASSERT_EQ(sounds.size(), 1U);
  EXPECT_LT(sounds[0].volume, kit::Cue{}.volume);
}

TEST(TiersWarning, IsSeenAndHeardTwoSecondsBeforeTheEnd) {
  Table table;
  const auto words = [&] {
    const Effects effects(table.rules);
    kit::DrawList list;
    draw_picture({.list = list}, table.rules, effects);
    return std::string(list.frame().text_data, list.frame().text_size);
  };
  EXPECT_THAT(words(), testing::Not(testing::HasSubstr("Too high")));

  table.build_tower();
  kit::Sounds sounds;
  for (int step = 0; step < 60; ++step) {
    table.step();
    add_sounds(table.rules, sounds);
  }
  EXPECT_THAT(words(), testing::ContainsRegex("Too high! +2"));
  EXPECT_THAT(sounds, testing::Contains(testing::Field(&kit::Cue::wave, kit::Wave::square)));
}

/// The labels on show, from the oldest.
std::vector<std::string> words_of(const ScoreLabels& labels) {
  kit::DrawList list;
  labels.draw({.list = list, .blend = 0});
  std::vector<std::string> words;
  for (const kit::DrawItem& item : list.frame().items()) {
    if (item.fill.red == theme.text.red) words.emplace_back(list.frame().text(item));
  }
  return words;
}

TEST(TiersLabels, ThoseThatWouldMeetBecomeOneSumAndOthersStayApart) {
  ScoreLabels labels;
  labels.add(0, {20, 40});
  labels.add(4, {110, 40});
  for (int step = 0; step < 10; ++step) labels.step();
  labels.add(1, {24, 28});  // It is clear of the first, but rises into it.
  labels.add(2, {20, 44});
  EXPECT_THAT(words_of(labels), testing::ElementsAre("+15", "+10"));  // 1 + 3 + 6.
  for (int step = 0; step < 60; ++step) labels.step();
  EXPECT_THAT(words_of(labels), testing::IsEmpty());
}

TEST(TiersStones, DifferWithoutColourOrSize) {
  std::vector<std::vector<kit::Figure>> seen;
  for (int tier = 0; tier < tier_count; ++tier) {
    kit::DrawList list;
    draw_stone(list, tier, {.radius = 10});
    std::vector<kit::Figure> figures;
    for (const kit::DrawItem& item : items_of(list)) figures.push_back(item.figure);
    EXPECT_THAT(seen, testing::Not(testing::Contains(figures))) << tier;
    seen.push_back(figures);
  }
}

TEST(TiersLayout, IsTallOnAnUprightPhoneAndWideOnItsSide) {
  EXPECT_EQ(layout_for({.size = {390, 780}}).format, Format::tall);
  EXPECT_EQ(layout_for({.size = {780, 390}}).format, Format::wide);
}

TEST(TiersLayout, ShowsTheJarAndTheHandOnAnyScreen) {
  for (const float width : {0.0F, 1.0F, 320.0F, 640.0F, 1000.0F, 5000.0F}) {
    for (const float height : {0.0F, 1.0F, 56.0F, 320.0F, 1000.0F, 5000.0F}) {
      const Bounds view = layout_for({.size = {width, height}}).view;
      EXPECT_TRUE(view.min.x < 0 && view.min.y < 0 && view.max.x > 130);
      EXPECT_TRUE(view.max.y > drop_height + 11 && std::isfinite(view.max.y));
    }
  }
}

}  // namespace
}  // namespace cairn::games::tiers

// The start screen, the pause, the end, replays and the bot.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cabinet_fixture.hpp"

namespace cairn::kit {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST_F(CabinetTest, StartScreenShowsTheControlsOfTheDeviceInUse) {
  EXPECT_THAT(words(), IsSupersetOf({"tally", "Tally", "Space or click", "Your best is 1"}));
  cabinet.set_screen({.size = {390, 780}, .touch = true});
  EXPECT_THAT(words(), Contains("Tap"));
  EXPECT_THAT(words(), Not(Contains("Space or click")));
}

TEST_F(CabinetTest, BotBehindTheStartScreenIsSilentAndCountsForNothing) {
  steps(400);
  EXPECT_EQ(diary.size(), 400);
  EXPECT_EQ(cabinet.phase(), Phase::title);
  EXPECT_EQ(cabinet.scorecard().best, 1);
  EXPECT_EQ(cabinet.outcome().steps, 0);
  EXPECT_TRUE(cabinet.take_sounds().empty());
  EXPECT_FALSE(cabinet.replay());
}

TEST_F(CabinetTest, KeyThatStartsTheGameDoesNotReachItEvenAsItRepeats) {
  cabinet.press("Space");
  cabinet.press("Space");
  steps(3);
  EXPECT_EQ(cabinet.phase(), Phase::playing);
  EXPECT_EQ(cabinet.outcome().score, 0);
}

TEST(Cabinet, GameWithAnEmptyViewStillLeavesAReplayThatCanBeWritten) {
  struct Unseen : Tally {
    using Tally::Tally;
    [[nodiscard]] Bounds view(const Screen& /*screen*/, float /*blend*/) const override {
      return {};
    }
  };
  GameInfo game = tally();
  game.start = [](std::uint64_t seed) { return std::make_unique<Unseen>(seed, nullptr); };
  Cabinet cabinet = Cabinet::create(game).value();
  cabinet.press("Enter");
  cabinet.point({.position = {100, 200}});
  cabinet.advance(0.1);
  EXPECT_TRUE(write_replay(cabinet.replay().value_or(Replay{})).ok());
}

TEST_F(CabinetTest, ClickThatStartsTheGameDoesNotReachIt) {
  click({10, 200});
  steps(3);
  EXPECT_EQ(cabinet.phase(), Phase::playing);
  EXPECT_EQ(cabinet.outcome().score, 0);
}

TEST_F(CabinetTest, NoTimePassesAndNoPressCountsInAPause) {
  play();
  steps(2);
  tap("KeyP");
  tap("KeyX");
  steps(50);
  EXPECT_EQ(cabinet.outcome().steps, 2);
  click(place_of("Resume"));
  steps(3);
  EXPECT_EQ(cabinet.outcome().steps, 5);
  EXPECT_EQ(cabinet.outcome().score, 0);
}

TEST_F(CabinetTest, PauseAndRestartDoNothingOnTheStartScreen) {
  tap("Escape");
  tap("KeyR");
  EXPECT_EQ(cabinet.phase(), Phase::title);
}

TEST_F(CabinetTest, LosingFocusPausesAndLetsGo) {
  play();
  cabinet.press("ArrowLeft");
  steps(1);
  cabinet.lose_focus();
  EXPECT_EQ(cabinet.phase(), Phase::paused);
  tap("Escape");
  steps(1);
  EXPECT_THAT(downs(Tap::left), ElementsAre(true, false));
}

TEST_F(CabinetTest, ButtonsInTheCornerMuteAndPauseWithoutReachingTheGame) {
  play();
  click({770, 28});
  tap("Space");
  steps(4);
  EXPECT_TRUE(cabinet.scorecard().muted);
  EXPECT_TRUE(cabinet.take_sounds().empty());
  click({720, 28});
  EXPECT_EQ(cabinet.phase(), Phase::paused);
  EXPECT_EQ(cabinet.outcome().score, 1);
}

TEST_F(CabinetTest, EndFixesTheOutcomeAndIgnoresTheLastPresses) {
  play();
  for (int i = 0; i < 4; ++i) tap("Space");
  steps(8);
  const Outcome end = cabinet.outcome();
  EXPECT_EQ(end, (Outcome{Standing::won, 3, 5, end.hash}));
  tap("Space");
  steps(90);
  EXPECT_EQ(cabinet.outcome(), end);
  EXPECT_EQ(cabinet.scorecard().best, 3);
  EXPECT_THAT(words(), IsSupersetOf({"You win", "3", "Your best score yet"}));

  tap("Space");
  EXPECT_EQ(cabinet.phase(), Phase::playing);
  EXPECT_EQ(cabinet.replay().value_or(Replay{}).outcome, end);
  steps(1);
  EXPECT_EQ(cabinet.replay().value_or(Replay{}).seed, 6);
}

TEST_F(CabinetTest, FinishedGameKeepsItsReplayWhileLaterOnesArePlayed) {
  play();
  steps(3);
  EXPECT_FALSE(cabinet.finished_replay());
  lose();
  const std::optional<Replay> lost = cabinet.replay();
  for (int game = 0; game < 2; ++game) {
    EXPECT_EQ(cabinet.finished_replay(), lost);
    tap("KeyR");
    steps(10);
  }
  EXPECT_EQ(cabinet.finished_replay(), lost);
  lose();
  EXPECT_EQ(cabinet.finished_replay().value_or(Replay{}).seed, 7);
}

TEST_F(CabinetTest, GameThatWasOutdoneElsewhereClaimsNoRecord) {
  play();
  for (int i = 0; i < 3; ++i) tap("Space");
  steps(100);
  for (const std::int64_t no_better : {2, 3}) cabinet.merge_scorecard({.best = no_better});
  EXPECT_EQ(cabinet.scorecard().best, 3);
  EXPECT_THAT(words(), Contains("Your best score yet"));

  cabinet.merge_scorecard({.best = 40, .muted = true});
  EXPECT_EQ(cabinet.scorecard(), (Scorecard{40, true}));
  EXPECT_THAT(words(), Contains("Your best is 40"));
}

TEST_F(CabinetTest, WatcherCanGoBackAtAnyTimeWithAnyDevice) {
  const CabinetOptions watching{.replay = record_bot(tally(), 9).value(), .way_back = true};
  for (const Phase phase : {Phase::playing, Phase::paused, Phase::over}) {
    for (const std::string_view way : {"Escape", "GamepadB", "a click"}) {
      open(tally(), watching);
      steps(phase == Phase::over ? 200 : 5);
      if (phase == Phase::paused) tap("KeyP");
      ASSERT_EQ(cabinet.phase(), phase);
      EXPECT_FALSE(cabinet.dismissed());
      if (way == "a click") click(place_of("Back"));
      tap(way);
      EXPECT_TRUE(cabinet.dismissed()) << name(phase) << ", " << way;
    }
  }
}

TEST_F(CabinetTest, NoWayBackIsOfferedThatTheShellHasNotAskedFor) {
  open(tally(), {.replay = record_bot(tally(), 9).value()});
  tap("Escape");
  EXPECT_EQ(cabinet.phase(), Phase::paused);
  EXPECT_THAT(words(), Not(Contains("Back")));
}

TEST_F(CabinetTest, UnfinishedGameVerifiesAndIsShownAgainToItsLastStep) {
  play();
  click({123.4F, 234.5F});
  cabinet.tilt({0.6F, -0.3F});
  steps(7);
  tap("KeyP");
  const Replay replay = cabinet.replay().value_or(Replay{});
  EXPECT_TRUE(verify(replay, tally()));

  cabinet = Cabinet::create(tally(), {.replay = replay}).value();
  tap("KeyL");
  steps(100);
  EXPECT_EQ(cabinet.outcome(), replay.outcome);
  EXPECT_EQ(cabinet.scorecard().best, 0);
  EXPECT_THAT(words(), Contains("End of replay"));
}

TEST_F(CabinetTest, BotPlaysTheSameGameAsWithNoDisplay) {
  cabinet = Cabinet::create(tally(), {.seed = 9, .bot = true}).value();
  steps(60);
  EXPECT_EQ(cabinet.replay(), record_bot(tally(), 9).value());
  EXPECT_EQ(cabinet.scorecard().best, 0);
}

TEST_F(CabinetTest, WithoutMenusItStartsAtOnceAndTheGameHasEveryKey) {
  GameInfo info = tally();
  info.menus = false;
  info.bindings.push_back({Tap::score, {"KeyP"}});
  cabinet = Cabinet::create(info).value();
  tap("KeyP");
  cabinet.lose_focus();
  steps(2);
  EXPECT_EQ(cabinet.outcome().score, 1);
  EXPECT_THAT(words(), ElementsAre("tally"));
  EXPECT_FALSE(cabinet.replay());
}

TEST(Cabinet, RefusesAGameThatIsBadlyDescribed) {
  const auto refusal = [](auto spoil) {
    GameInfo info = tally();
    spoil(info);
    const Result<Cabinet> cabinet = Cabinet::create(info);
    return cabinet ? "" : cabinet.error().message;
  };
  EXPECT_THAT(refusal([](GameInfo& info) { info.name = "../up"; }), HasSubstr("game.name"));
  EXPECT_THAT(refusal([](GameInfo& info) { info.hz = 0; }), HasSubstr("game.hz"));
  EXPECT_THAT(refusal([](GameInfo& info) { info.start = {}; }), HasSubstr("game.start"));
  EXPECT_THAT(refusal([](GameInfo& info) { info.bindings.push_back({32}); }), HasSubstr("0 to 31"));
  EXPECT_THAT(refusal([](GameInfo& info) { info.bindings.push_back({0, {"KeyM"}}); }),
              HasSubstr("KeyM"));
}

}  // namespace
}  // namespace cairn::kit

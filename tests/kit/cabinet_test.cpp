#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <string>
#include <vector>

#include "tally.hpp"

namespace cairn::kit {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using Type = PointerEvent::Type;

/// A screen of 800 by 400 points, on which the view runs from (-50, 0) to (150, 100).
class CabinetTest : public testing::Test {
 protected:
  CabinetTest() { cabinet.set_screen({.size = {800, 400}}); }

  void steps(int count) {
    for (int i = 0; i < count; ++i) cabinet.advance(1.0 / 60);
  }
  void tap(std::string_view control) {
    cabinet.press(control);
    cabinet.release(control);
  }
  void click(Vec2 position) {
    cabinet.point({.type = Type::down, .position = position});
    cabinet.point({.type = Type::up, .position = position});
  }
  void touch(Type type, int finger, Vec2 position) {
    cabinet.point({.type = type, .position = position, .finger = finger});
  }
  void play() {
    tap("Enter");
    diary.clear();
  }
  std::vector<std::string> words() {
    const DrawFrame frame = cabinet.draw();
    std::vector<std::string> found;
    for (const DrawItem& item : frame.items()) {
      if (item.figure == Figure::text) found.emplace_back(frame.text(item));
    }
    return found;
  }
  /// Where a word is drawn, in points from the top left.
  Vec2 place_of(std::string_view word) {
    const DrawFrame frame = cabinet.draw();
    for (const DrawItem& item : frame.items()) {
      if (item.figure != Figure::text || frame.text(item) != word) continue;
      return {(item.position.x + 50) * 4, (100 - item.position.y) * 4};
    }
    ADD_FAILURE() << word << " is not drawn";
    return {};
  }
  [[nodiscard]] std::vector<bool> downs(Action action) const {
    std::vector<bool> found;
    found.reserve(diary.size());
    for (const Input& input : diary) found.push_back(input.down(action));
    return found;
  }

  std::vector<Input> diary;
  Cabinet cabinet = Cabinet::create(tally(&diary), {.seed = 5, .scorecard = {.best = 1}}).value();
};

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

TEST_F(CabinetTest, ClickThatStartsTheGameDoesNotReachIt) {
  click({10, 200});
  steps(3);
  EXPECT_EQ(cabinet.phase(), Phase::playing);
  EXPECT_EQ(cabinet.outcome().score, 0);
}

TEST_F(CabinetTest, EveryTapBetweenTwoStepsIsSeen) {
  play();
  tap("Space");
  tap("KeyX");
  steps(5);
  EXPECT_THAT(downs(Tap::score), ElementsAre(true, false, true, false, false));
  EXPECT_TRUE(diary[1].released(Tap::score));
  EXPECT_EQ(cabinet.take_sounds().size(), 2);
}

TEST_F(CabinetTest, ActionIsHeldUntilItsLastControlIsLetGo) {
  play();
  cabinet.press("Space");
  cabinet.press("KeyX");
  cabinet.release("Space");
  steps(2);
  cabinet.release("KeyX");
  steps(1);
  EXPECT_THAT(downs(Tap::score), ElementsAre(true, true, false));
  EXPECT_FALSE(cabinet.press("KeyQ"));
}

TEST_F(CabinetTest, ClickIsSeenWhereItHappenedInTheUnitsOfTheView) {
  play();
  click({300, 100});
  cabinet.point({.position = {800, 400}});
  steps(3);
  EXPECT_TRUE(diary[1].released(Tap::score));
  EXPECT_EQ(diary[1].pointer(), (Vec2{25, 75}));
  EXPECT_EQ(diary[2].pointer(), (Vec2{150, 0}));
  EXPECT_EQ(cabinet.draw().view, (Bounds{{-50, 0}, {150, 100}}));
}

TEST_F(CabinetTest, ThumbSlidesFromPadToPadWhileAnotherFingerTaps) {
  play();
  cabinet.set_screen({.size = {800, 400}, .touch = true});
  touch(Type::down, 1, {25, 375});
  steps(1);
  touch(Type::move, 1, {75, 375});
  touch(Type::down, 2, {400, 200});
  steps(1);
  touch(Type::cancel, 1, {});
  steps(1);
  EXPECT_THAT(downs(Tap::left), ElementsAre(true, false, false));
  EXPECT_THAT(downs(Tap::right), ElementsAre(false, true, false));
  EXPECT_THAT(downs(Tap::score), ElementsAre(false, true, true));
  EXPECT_EQ(diary[2].pointer(), (Vec2{50, 50}));
}

TEST_F(CabinetTest, PinchToTwiceTheSpreadAndFourNotchesAreEachOneDoubling) {
  play();
  touch(Type::down, 1, {300, 200});
  touch(Type::down, 2, {400, 200});
  touch(Type::move, 2, {500, 200});
  steps(2);
  cabinet.scroll(-4);
  steps(1);
  EXPECT_FLOAT_EQ(diary[0].zoom(), 1);
  EXPECT_EQ(diary[1].zoom(), 0);
  EXPECT_FLOAT_EQ(diary[2].zoom(), -1);
}

TEST_F(CabinetTest, StickHasADeadZoneAndWorksAsButtons) {
  play();
  cabinet.tilt({-0.15F, 0.1F});
  steps(1);
  cabinet.tilt({-1.5F, 0});
  steps(1);
  EXPECT_EQ(diary[0].stick(), Vec2{});
  EXPECT_EQ(diary[1].stick(), (Vec2{-1, 0}));
  EXPECT_THAT(downs(Tap::left), ElementsAre(false, true));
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

TEST_F(CabinetTest, WhatIsLetGoInAPauseOrCancelledEndsWithNoRelease) {
  play();
  cabinet.point({.type = Type::down, .position = {400, 200}});
  steps(1);
  tap("KeyP");
  cabinet.point({.type = Type::up, .position = {400, 200}});
  tap("KeyP");
  steps(1);
  touch(Type::down, 1, {400, 200});
  touch(Type::cancel, 1, {400, 200});
  steps(3);
  EXPECT_THAT(downs(Tap::score), ElementsAre(true, false, true, false, false));
  for (const Input& input : diary) EXPECT_FALSE(input.released(Tap::score));
  const Replay replay = cabinet.replay().value_or(Replay{});
  EXPECT_EQ(read_replay(write_replay(replay).value()).value(), replay);
}

TEST_F(CabinetTest, ResizingDoesNotMoveThePointer) {
  play();
  cabinet.point({.position = {300, 100}});
  steps(1);
  cabinet.set_screen({.size = {500, 700}});
  steps(1);
  EXPECT_FALSE(diary[1].pointer_moved());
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
  steps(70);
  EXPECT_EQ(cabinet.outcome(), end);
  EXPECT_EQ(cabinet.scorecard().best, 3);
  EXPECT_THAT(words(), IsSupersetOf({"You win", "3", "Your best score yet"}));

  tap("Space");
  EXPECT_EQ(cabinet.phase(), Phase::playing);
  EXPECT_EQ(cabinet.replay().value_or(Replay{}).outcome, end);
  steps(1);
  EXPECT_EQ(cabinet.replay().value_or(Replay{}).seed, 6);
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

TEST_F(CabinetTest, NumbersThatAreNotFiniteAreIgnored) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  play();
  cabinet.set_screen({.size = {nan, 1}});
  cabinet.point({.type = Type::down, .position = {nan, 0}});
  cabinet.tilt({nan, 0});
  cabinet.scroll(std::numeric_limits<float>::infinity());
  cabinet.advance(nan);
  steps(2);
  EXPECT_TRUE(cabinet.replay().value_or(Replay{.changes = {{}}}).changes.empty());
  EXPECT_EQ(cabinet.draw().view, (Bounds{{-50, 0}, {150, 100}}));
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

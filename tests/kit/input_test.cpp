// What a game is given of keys, pointers, fingers and sticks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

#include "cabinet_fixture.hpp"

namespace cairn::kit {
namespace {

using testing::ElementsAre;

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

TEST_F(CabinetTest, FingerWithinReachTakesTheNearestPadAndOneBeyondItIsThePointer) {
  play();
  cabinet.set_screen({.size = {800, 400}, .touch = true});
  for (const Vec2 place : {Vec2{45, 335}, Vec2{55, 335}, Vec2{119, 375}, Vec2{121, 375}}) {
    touch(Type::down, 1, place);
    steps(1);
    touch(Type::up, 1, place);
    steps(1);
    diary.pop_back();
  }
  EXPECT_THAT(downs(Tap::left), ElementsAre(true, false, false, false));
  EXPECT_THAT(downs(Tap::right), ElementsAre(false, true, true, false));
  EXPECT_THAT(downs(Tap::score), ElementsAre(false, false, false, true));
}

TEST_F(CabinetTest, SecondFingerHoldsPinch) {
  GameInfo game = tally(&diary);
  game.bindings.push_back({Tap::right, {"Pinch"}});
  open(game);
  play();
  for (const auto& [type, finger] : {std::pair(Type::down, 1), {Type::down, 2}, {Type::up, 2}}) {
    touch(type, finger, {400, 200});
    steps(1);
  }
  EXPECT_THAT(downs(Tap::right), ElementsAre(false, true, false));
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

TEST_F(CabinetTest, NumbersThatAreNotFiniteAreIgnored) {
  constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
  play();
  cabinet.set_screen({.size = {not_a_number, 1}});
  cabinet.point({.type = Type::down, .position = {not_a_number, 0}});
  cabinet.tilt({not_a_number, 0});
  cabinet.scroll(std::numeric_limits<float>::infinity());
  cabinet.advance(not_a_number);
  steps(2);
  EXPECT_TRUE(cabinet.replay().value_or(Replay{.changes = {{}}}).changes.empty());
  EXPECT_EQ(cabinet.draw().view, (Bounds{{-50, 0}, {150, 100}}));
}

TEST_F(CabinetTest, WithYDownThePointerAndTheStickFollowTheViewAndMenusStayPut) {
  struct Downward : Tally {
    using Tally::Tally;
    [[nodiscard]] bool y_down() const override { return true; }
  };
  const Vec2 title = place_of("Tally");
  GameInfo game = tally();
  game.start = [&](std::uint64_t seed) { return std::make_unique<Downward>(seed, &diary); };
  open(game, {.scorecard = {.best = 1}});
  // The frame's view lies 100 units, or 400 points, lower than with y up.
  EXPECT_LT(length(place_of("Tally") - Vec2{0, 400} - title), 0.01F);

  play();
  steps(1);
  cabinet.point({.position = {300, 100}});
  cabinet.tilt({0, 1});
  steps(1);
  EXPECT_EQ(diary[1].pointer(), (Vec2{25, 25}));
  EXPECT_EQ(diary[1].stick(), (Vec2{0, -1}));
}

}  // namespace
}  // namespace cairn::kit

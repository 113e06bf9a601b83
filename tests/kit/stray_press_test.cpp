// Presses that were meant for a game that has ended, or for a menu that has gone.
#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "cabinet_fixture.hpp"

namespace cairn::kit {
namespace {

class StrayPress : public CabinetTest {
 protected:
  /// Finds where the button for another game comes to be, and starts that game.
  StrayPress() {
    play();
    lose();
    steps(90);
    again = place_of("Play again");
    tap("KeyR");
  }

  void finger_tap(Vec2 place) {
    touch(Type::down, 1, place);
    touch(Type::up, 1, place);
  }

  /// Each way to ask for another game.
  std::vector<std::function<void()>> presses() {
    return {[this] { tap("Space"); }, [this] { tap("Enter"); }, [this] { tap("GamepadA"); },
            [this] { click(again); }, [this] { finger_tap(again); }};
  }

  Vec2 again;
};

TEST_F(StrayPress, StartsNoGameUntilTheMenuHasBeenSeen) {
  for (const auto& press : presses()) {
    for (const int late : {0, 50, 70, 89}) {
      lose();
      steps(late);
      press();
      ASSERT_EQ(cabinet.phase(), Phase::over) << late;
      steps(90);
      press();
      ASSERT_EQ(cabinet.phase(), Phase::playing) << late;
    }
  }
}

TEST_F(StrayPress, KeepsTheMenuWaitingForAsLongAsThePlayerKeepsTheBeat) {
  for (const auto& press : presses()) {
    lose();
    for (int beat = 0; beat < 4; ++beat) {
      steps(40);
      press();
      ASSERT_FALSE(cabinet.menu_ready()) << beat;
      ASSERT_EQ(cabinet.phase(), Phase::over) << beat;
    }
    steps(60);
    EXPECT_TRUE(cabinet.menu_ready());
    press();
    ASSERT_EQ(cabinet.phase(), Phase::playing);
  }
}

TEST_F(StrayPress, CountsAfterFourSecondsHoweverFastItComes) {
  lose();
  int waited = 0;
  for (; cabinet.phase() == Phase::over && waited < 1000; waited += 10) {
    steps(10);
    tap("Space");
  }
  EXPECT_EQ(waited, 4 * 60);
}

TEST_F(StrayPress, ThatBeganBeforeTheButtonWokeIsNoClick) {
  lose();
  steps(50);
  touch(Type::down, 1, again);
  steps(120);
  touch(Type::up, 1, again);
  EXPECT_EQ(cabinet.phase(), Phase::over);
}

TEST_F(StrayPress, SecondHalfOfADoubleTapOnAnyMenuDoesNotReachTheGame) {
  const auto double_tap = [&](std::string_view button) {
    const Vec2 place = place_of(button);
    finger_tap(place);
    steps(15);
    finger_tap(place + Vec2{9, -6});
    steps(60);
    EXPECT_EQ(cabinet.phase(), Phase::playing) << button;
    EXPECT_EQ(cabinet.outcome().score, 0) << button;
  };
  open(tally());
  double_tap("Play");
  for (const char* button : {"Resume", "Restart"}) {
    tap("KeyP");
    double_tap(button);
  }
  lose();
  steps(90);
  double_tap("Play again");
}

TEST_F(StrayPress, LaterOrElsewhereIsTheGames) {
  open(tally());
  const Vec2 place = place_of("Play");
  click(place);
  click(place + Vec2{100, 0});
  steps(30);
  EXPECT_EQ(cabinet.outcome().score, 1);
  click(place);
  steps(1);
  EXPECT_EQ(cabinet.outcome().score, 2);
}

}  // namespace
}  // namespace cairn::kit

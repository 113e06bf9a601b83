// Each game from end to end: played by its bot, and by real input in a real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "bytes.hpp"
#include "cairn/kit/cabinet.hpp"
#include "catalogue.hpp"
#include "screen.hpp"

namespace cairn::desktop {
namespace {

using nlohmann::json;

struct Script {
  std::string game;
  std::string bots_end;
  /// For xdotool. Done often enough, it scores.
  std::string move;
};

kit::GameInfo game_called(const std::string& name) {
  const std::vector<kit::GameInfo> all = games::catalogue();
  return *std::ranges::find(all, name, &kit::GameInfo::name);
}

auto scripts() {
  return ::testing::Values(
      Script{"catapult", "won", "key space sleep 1.5"},
      Script{"tiers", "lost", "mousemove --window $window 230 100 click 1 sleep 0.55"},
      Script{"breakout", "won", "mousemove --window $window 400 100 key Up sleep 0.5"},
      Script{"platformer", "won", "keydown Right sleep 0.5 keyup Right"});
}

std::string game_of(const ::testing::TestParamInfo<Script>& test) { return test.param.game; }

class BotsGame : public app::Command, public ::testing::WithParamInterface<Script> {};
INSTANTIATE_TEST_SUITE_P(Each, BotsGame, scripts(), game_of);

TEST_P(BotsGame, IsRecordedToItsEndAndVerifies) {
  const std::string& game = GetParam().game;
  json played =
      json::parse(shell("cairn play " + game + " --bot --headless --seed 7 --record a --json").out);
  EXPECT_EQ(played["status"], GetParam().bots_end);
  EXPECT_GT(played["score"], 0);
  played.update({{"game", game}, {"verified", true}});
  EXPECT_EQ(json::parse(shell("cairn replay a --headless --json").out), played);
}

// ---- Pictures

bool alike(kit::Color a, kit::Color b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) < 40;
}

/// The share of their pixels in which two pictures of one size agree.
double likeness(const Picture& a, const Picture& b) {
  double agreeing = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    if (alike(a.pixels[i], b.pixels.at(i))) ++agreeing;
  }
  return agreeing / static_cast<double>(a.pixels.size());
}

/// The pause screen after a replay's last step. Nothing records how much of that step a window had
/// blended in, so this takes the blend that is most like the screenshot.
Picture paused_picture(const kit::GameInfo& game, kit::Replay replay, std::int64_t best,
                       const Picture& shot) {
  const std::uint32_t steps = replay.outcome.steps++;  // One more, so that it does not end.
  kit::Cabinet cabinet =
      kit::Cabinet::create(game, {.scorecard = {.best = best}, .replay = replay}).value();
  cabinet.set_screen({.size = {static_cast<float>(shot.width), static_cast<float>(shot.height)}});
  for (std::uint32_t step = 0; step < steps; ++step) cabinet.advance(1.0 / game.hz);

  const auto pause_or_resume = [&] {
    cabinet.press("KeyP");
    cabinet.release("KeyP");
  };
  Painter painter = Painter::create().value();
  std::array<Picture, 5> blends;
  for (Picture& picture : blends) {
    cabinet.advance(1.0 / (blends.size() + 1) / game.hz);
    pause_or_resume();
    painter.paint(cabinet.draw(), {shot.width, shot.height}, picture).value();
    pause_or_resume();
  }
  return std::ranges::max(blends, {}, [&](const Picture& blend) { return likeness(blend, shot); });
}

/// Expects a screenshot to be the right picture, above all where that differs from a wrong one.
void expect_picture(const Picture& shot, const Picture& right, const Picture& wrong) {
  EXPECT_GT(likeness(shot, right), 0.98);
  double telling = 0;
  double agreeing = 0;
  for (std::size_t i = 0; i < shot.pixels.size(); ++i) {
    if (alike(right.pixels[i], wrong.pixels[i])) continue;
    ++telling;
    if (alike(shot.pixels[i], right.pixels[i])) ++agreeing;
  }
  EXPECT_GT(telling, 20);
  EXPECT_GT(agreeing / telling, 0.8);
}

// ---- Windows

class GameInAWindow : public OnScreen, public ::testing::WithParamInterface<Script> {
 protected:
  /// What the game has stored so far.
  [[nodiscard]] kit::Scorecard stored() const {
    const auto card = kit::read_scorecard(bytes_of(read("cairn/" + GetParam().game + ".score")));
    return card ? card.value() : kit::Scorecard{};
  }

  /// A screenshot of a paused game, once it has taken in every event so far. A change to the mute
  /// is stored at once, after its frame is shown, and so tells when that is.
  [[nodiscard]] Picture settled_screenshot() const {
    send("mousemove --window $window 2 100");
    for (const bool muted : {true, false}) {
      send("key m");
      EXPECT_TRUE(eventually([&] { return stored().muted == muted; }));
    }
    return screenshot();
  }
};
INSTANTIATE_TEST_SUITE_P(Each, GameInAWindow, scripts(), game_of);

TEST_P(GameInAWindow, ScoresFromRealInputShowsItAndRemembersIt) {
  const kit::GameInfo game = game_called(GetParam().game);
  const std::string play = "play " + game.name + " --seed 7 --size 640x480 --json";
  ASSERT_TRUE(
      launch("SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard", play + " --record a", game.title))
      << read("game.err");
  send("mousemove --window $window 2 100");
  ASSERT_TRUE(eventually([&] {
    send("key Return " + GetParam().move + " key p sleep 0.05");
    return stored().best > 0;
  }));
  const Picture wide = settled_screenshot();
  send("windowmove $window 0 0 windowsize $window 390 700");
  const Picture tall = settled_screenshot();
  EXPECT_TRUE(
      eventually([&] { return read("heard").find_first_not_of('\0') != std::string::npos; }));

  const app::Outcome first = stop("INT");
  ASSERT_EQ(first.status, 0) << first.err;
  const std::int64_t best = stored().best;
  json played = json::parse(first.out);
  EXPECT_EQ(played["score"], best);
  played.update({{"game", game.name}, {"verified", true}});
  EXPECT_EQ(json::parse(shell("cairn replay a --headless --json").out), played);

  const kit::Replay replay = kit::read_replay(bytes_of(read("a"))).value();
  kit::Replay start = replay;
  start.changes.clear();
  start.outcome.steps = 0;
  EXPECT_EQ(wide.width, 640);
  EXPECT_EQ(tall.width, 390);
  for (const Picture& shot : {wide, tall}) {
    expect_picture(shot, paused_picture(game, replay, best, shot),
                   paused_picture(game, start, 0, shot));
  }

  // The second time there is no sound card, and no GPU driver either.
  ASSERT_TRUE(
      launch("SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=/dev/null SDL_RENDER_DRIVER=software "
             "SDL_FRAMEBUFFER_ACCELERATION=0",
             play + " --record b", game.title));
  send("mousemove --window $window 2 100 key Return p");
  const Picture again = settled_screenshot();
  const app::Outcome second = stop("TERM");
  EXPECT_THAT(second.err, ::testing::Not(::testing::HasSubstr("ALSA")));
  // The pause may have come before the first step, and then nothing is recorded.
  const kit::Replay brief =
      second.status == 0 ? kit::read_replay(bytes_of(read("b"))).value() : start;
  expect_picture(again, paused_picture(game, brief, best, again),
                 paused_picture(game, brief, 0, again));
}

using LostDisplay = OnScreen;

TEST_F(LostDisplay, StillLeavesTheRecordingAndTheResult) {
  ASSERT_TRUE(launch("SDL_AUDIODRIVER=dummy", "play platformer --size 320x320 --record a --json",
                     "Platformer"));
  send("mousemove --window $window 2 100");
  ASSERT_TRUE(eventually([&] {
    send("key Return keydown Right sleep 0.3 keyup Right");
    return !read("cairn/platformer.score").empty();
  }));
  const app::Outcome ended = lose_display();
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(ended.err, ::testing::HasSubstr("the display was lost"));
  json played = json::parse(ended.out);
  EXPECT_EQ(played["score"],
            kit::read_scorecard(bytes_of(read("cairn/platformer.score"))).value().best);
  played.update({{"game", "platformer"}, {"verified", true}});
  EXPECT_EQ(json::parse(shell("cairn replay a --headless --json").out), played);
}

using ReplayInAWindow = OnScreen;

TEST_F(ReplayInAWindow, ReachesItsEndScreenAndIsVerified) {
  ASSERT_EQ(shell("cairn play tiers --bot --headless --steps 45 --record a").status, 0);
  const kit::Replay replay = kit::read_replay(bytes_of(read("a"))).value();
  kit::Cabinet cabinet = kit::Cabinet::create(game_called("tiers"), {.replay = replay}).value();
  for (int step = 0; step < 300; ++step) cabinet.advance(1.0 / 60);
  Picture end;
  Painter::create().value().paint(cabinet.draw(), {}, end).value();

  ASSERT_TRUE(launch("SDL_AUDIODRIVER=dummy", "replay a --json", "Tiers"));
  EXPECT_TRUE(eventually([&] { return likeness(screenshot(), end) > 0.998; }));
  EXPECT_EQ(json::parse(stop("INT").out)["verified"], true);
}

}  // namespace
}  // namespace cairn::desktop

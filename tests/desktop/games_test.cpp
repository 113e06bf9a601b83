// Each game from end to end: played by its bot, and by real input in a real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <optional>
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

  [[nodiscard]] kit::GameInfo info() const {
    const std::vector<kit::GameInfo> all = games::catalogue();
    return *std::ranges::find(all, game, &kit::GameInfo::name);
  }
};

auto scripts() {
  return ::testing::Values(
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

/// The pause screen after a replay's last step, as a window of that size should show it.
Picture paused_picture(const kit::GameInfo& game, kit::Replay replay, std::int64_t best,
                       const Picture& like) {
  const std::uint32_t steps = replay.outcome.steps++;  // One more, so that it does not end.
  kit::Cabinet cabinet =
      kit::Cabinet::create(game, {.scorecard = {.best = best}, .replay = replay}).value();
  cabinet.set_screen({.size = {static_cast<float>(like.width), static_cast<float>(like.height)}});
  for (std::uint32_t step = 0; step < steps; ++step) cabinet.advance(1.0 / game.hz);
  cabinet.advance(0.5 / game.hz);
  cabinet.press("KeyP");
  Picture picture;
  Painter::create().value().paint(cabinet.draw(), {like.width, like.height}, picture).value();
  return picture;
}

/// Allows for the part of a step that the window had blended in when it was paused.
bool alike(kit::Color a, kit::Color b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) < 40;
}

/// Expects a screenshot to be the right picture, above all where that differs from a wrong one.
void expect_picture(const Picture& shot, const Picture& right, const Picture& wrong) {
  double matching = 0;
  double telling = 0;
  double telling_and_matching = 0;
  for (std::size_t i = 0; i < shot.pixels.size(); ++i) {
    const double matches = alike(shot.pixels[i], right.pixels[i]) ? 1 : 0;
    const double tells = alike(right.pixels[i], wrong.pixels[i]) ? 0 : 1;
    matching += matches;
    telling += tells;
    telling_and_matching += matches * tells;
  }
  EXPECT_GT(matching / static_cast<double>(shot.pixels.size()), 0.98);
  EXPECT_GT(telling, 20);
  EXPECT_GT(telling_and_matching / telling, 0.8);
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
  const kit::GameInfo game = GetParam().info();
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

using ReplayInAWindow = OnScreen;

TEST_F(ReplayInAWindow, EndsOnThePictureThatTheBotSawAndIsVerified) {
  ASSERT_EQ(shell("cairn play tiers --bot --headless --steps 45 --record a").status, 0);
  const kit::Replay replay = kit::read_replay(bytes_of(read("a"))).value();
  kit::Cabinet cabinet = kit::Cabinet::create(Script{"tiers"}.info(), {.replay = replay}).value();
  for (int step = 0; step < 300; ++step) cabinet.advance(1.0 / 60);
  Picture end;
  Painter::create().value().paint(cabinet.draw(), {}, end).value();

  ASSERT_TRUE(launch("SDL_AUDIODRIVER=dummy", "replay a --json", "Tiers"));
  EXPECT_TRUE(eventually([&] {
    const Picture shot = screenshot();
    std::size_t unlike = 0;
    for (std::size_t i = 0; i < end.pixels.size(); ++i) {
      if (!alike(shot.pixels.at(i), end.pixels[i])) ++unlike;
    }
    return unlike < end.pixels.size() / 500;
  }));
  EXPECT_EQ(json::parse(stop("INT").out)["verified"], true);
}

}  // namespace
}  // namespace cairn::desktop

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "apps/command.hpp"
#include "bytes.hpp"
#include "cairn/desktop/picture.hpp"
#include "cairn/kit/replay.hpp"

namespace cairn::desktop {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

class Playing : public app::Command {
 protected:
  /// Records the start of a game as a.replay, and returns what the command printed.
  [[nodiscard]] json record() const {
    return json::parse(
        shell("cairn play tiers --bot --headless --seed 7 --steps 90 --record a.replay --json")
            .out);
  }

  /// Changes a.replay, and gives it a good checksum.
  void forge(const auto& change) const {
    kit::Replay replay = kit::read_replay(bytes_of(read("a.replay"))).value();
    change(replay);
    write("a.replay", text_of(kit::write_replay(replay).value()));
  }

  void expect_refusal(std::string_view line, int status, const std::string& reason) const {
    const app::Outcome outcome = shell(line);
    EXPECT_EQ(outcome.status, status) << line;
    EXPECT_EQ(outcome.out, "") << line;
    EXPECT_THAT(outcome.err, HasSubstr(reason)) << line;
  }
};

TEST_F(Playing, RecordingVerifiesWithTheSameResult) {
  json played = record();
  EXPECT_EQ(played.size(), 4);
  EXPECT_EQ(played["status"], "playing");
  EXPECT_EQ(played["steps"], 90);
  EXPECT_THAT(played["hash"].get<std::string>(), ::testing::MatchesRegex("[0-9a-f]{16}"));

  const app::Outcome checked = shell("cat a.replay | cairn replay /dev/stdin --headless --json");
  EXPECT_EQ(checked.status, 0);
  played.update({{"game", "tiers"}, {"verified", true}});
  EXPECT_EQ(json::parse(checked.out), played);
}

TEST_F(Playing, FalseClaimGivesTheTrueResult) {
  const json played = record();
  forge([](kit::Replay& replay) { replay.outcome.score = 5000; });
  const app::Outcome checked = shell("cairn replay a.replay --headless --json");
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.err,
              AllOf(HasSubstr("5000"), HasSubstr("score of " + played["score"].dump())));
  const json verdict = json::parse(checked.out);
  EXPECT_EQ(verdict["verified"], false);
  EXPECT_EQ(verdict["score"], played["score"]);
  EXPECT_EQ(verdict["hash"], played["hash"]);
  EXPECT_EQ(verdict["claimed"]["score"], 5000);
}

TEST_F(Playing, ReplayThatCannotBePlayedHereStillShowsItsResult) {
  const auto expect_unverified = [&](const auto& change, const std::string& reason) {
    const json played = record();
    forge(change);
    const app::Outcome checked = shell("cairn replay a.replay --json");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, AllOf(HasSubstr("cannot be verified"), HasSubstr(reason)));
    const json verdict = json::parse(checked.out);
    EXPECT_EQ(verdict["verified"], false);
    EXPECT_EQ(verdict["hash"], played["hash"]);
  };
  expect_unverified([](kit::Replay& replay) { ++replay.engine_rules; }, "rules");
  expect_unverified([](kit::Replay& replay) { ++replay.game_rules; }, "rules");
  expect_unverified([](kit::Replay& replay) { replay.game = "golf"; }, "golf");
}

TEST_F(Playing, BadReplayIsRefusedWithTheReason) {
  ASSERT_FALSE(record().empty());
  std::string damaged = read("a.replay");
  damaged[damaged.size() / 2] ^= 1;
  write("damaged", damaged);
  expect_refusal("cairn replay damaged --headless", 2, "damaged");
  expect_refusal("cairn replay fall.json --headless", 2, "fall.json: replay");
  expect_refusal("cairn replay missing --headless", 2, "No such file");
  expect_refusal("cairn replay /dev/zero --headless", 2, "not in Cairn's format");
}

TEST_F(Playing, SenselessArgumentsAreRefused) {
  expect_refusal("cairn play golf", 2, "tiers, breakout, platformer");
  expect_refusal("cairn play", 2, "tiers, breakout, platformer");
  expect_refusal("cairn play tiers --headless", 2, "--bot");
  expect_refusal("cairn play tiers --seed -1", 2, "cairn play --help");
  expect_refusal("cairn play tiers --size 640", 2, "such as 960x640");
  expect_refusal("cairn play tiers --size 640x0", 2, "from 1 to");
  expect_refusal("cairn play tiers --bot --headless --png a --record ./a", 2,
                 "would overwrite the replay");
}

TEST_F(Playing, CatapultTakesAUsersMapAndNamesItsMistakes) {
  const std::string play = "cairn play catapult --bot --headless --json --map ";
  ASSERT_EQ(shell(R"(cp "$scenes/../games/catapult/levels/1-outpost.tmx" a.tmx &&
                     sed s/wood/straw/ a.tmx >b.tmx)")
                .status,
            0);
  EXPECT_THAT(shell(play + "a.tmx").out, ::testing::HasSubstr("won"));
  expect_refusal(play + "b.tmx", 2, "b.tmx: object 2: its class \"straw\" is not one of wood");
  expect_refusal(play + "c.tmx", 2, "No such file");
  expect_refusal(play + "a.tmx --record r", 2, "a replay holds no map");
  expect_refusal("cairn play tiers --map a.tmx", 2, "only for catapult");
}

TEST_F(Playing, WithNoDisplayItPointsToTheBrowserAndKeepsTheOldRecording) {
  const std::string blind = "unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER; ";
  write("a.replay", "old");
  expect_refusal(blind + "cairn play tiers --record a.replay", 1, "no display");
  expect_refusal(blind + "XDG_RUNTIME_DIR=$PWD cairn play tiers", 1, "scripts/web");
  EXPECT_EQ(read("a.replay"), "old");
  // The path is found to be bad before a window is even tried.
  expect_refusal(blind + "cairn play tiers --record no/folder", 1, "cannot write no/folder");
}

TEST_F(Playing, PictureIsOfTheStepThatWasAskedForOrOfTheStartScreen) {
  const std::string draw = "cairn play tiers --headless --seed 7 --size 130x260 --touch --json ";
  EXPECT_EQ(json::parse(shell(draw + "--bot --steps 90 --png game.png").out), record());
  EXPECT_EQ(json::parse(shell(draw + "--png start.png").out)["steps"], 0);
  const Picture game = read_png(bytes_of(read("game.png"))).value();
  EXPECT_EQ(game.width, 130);
  EXPECT_EQ(game.height, 260);
  EXPECT_NE(game.pixels, read_png(bytes_of(read("start.png"))).value().pixels);
}

}  // namespace
}  // namespace cairn::desktop

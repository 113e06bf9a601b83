// Replays and scorecards.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <limits>
#include <span>
#include <string>

#include "support/files.hpp"
#include "tally.hpp"

namespace cairn::kit {
namespace {

using test::Bytes;
using testing::AllOf;
using testing::HasSubstr;

Bytes fixture(const std::string& name) { return test::bytes_in(CAIRN_FIXTURES "/" + name); }

std::string complaint(const auto& result) { return result ? "" : result.error().message; }

Replay bots_game() { return record_bot(tally(), 7).value(); }

TEST(Replay, BotsGameComesBackFromItsFileAndVerifies) {
  const Replay replay = bots_game();
  EXPECT_EQ(replay.outcome, (Outcome{Standing::won, 3, 30, replay.outcome.hash}));
  EXPECT_EQ(read_replay(write_replay(replay).value()).value(), replay);
  EXPECT_TRUE(verify(replay, tally()));
  EXPECT_EQ(record_bot(tally(), 7, 15).value().outcome.score, 1);
}

TEST(Replay, FirstFormatOpensWhole) {
  const Replay expected{
      .game = "tally",
      .game_rules = 4,
      .engine_rules = 1,
      .seed = 0x0102030405060708,
      .changes =
          {{2, {.held = 1, .pointer = {1.5F, -2}}},
           {300,
            {.pointer = {1.5F, -2}, .stick = {-1, 0.5F}, .zoom = 0.25F, .cancelled = 0x80000001}}},
      .outcome = {Standing::lost, -12, 400, 0xFEDCBA9876543210}};
  EXPECT_EQ(read_replay(fixture("version-1.replay")).value(), expected);
}

TEST(Replay, FalseClaimIsRefusedWithTheTruth) {
  const auto forged = [](auto forge) {
    Replay replay = bots_game();
    forge(replay);
    return complaint(verify(replay, tally()));
  };
  EXPECT_THAT(forged([](Replay& replay) { replay.outcome.score = 900; }),
              AllOf(HasSubstr("score of 900"), HasSubstr("leads to won with a score of 3")));
  EXPECT_THAT(forged([](Replay& replay) { replay.outcome.steps = 99; }), HasSubstr("30 steps"));
  EXPECT_THAT(forged([](Replay& replay) { replay.seed = 8; }), HasSubstr("another hash"));
}

TEST(Replay, UnderOtherRulesItOpensButCannotBeVerifiedOrShown) {
  Replay replay = bots_game();
  ++replay.engine_rules;
  const Replay opened = read_replay(write_replay(replay).value()).value();
  EXPECT_EQ(opened.outcome.score, 3);
  EXPECT_THAT(complaint(verify(opened, tally())), HasSubstr("the simulation's rules"));
  EXPECT_EQ(Cabinet::create(tally(), {.replay = opened}).error().code, ErrorCode::unsupported);

  GameInfo revised = tally();
  revised.rules_version = 2;
  EXPECT_THAT(complaint(verify(bots_game(), revised)), HasSubstr("version 1 of the game's rules"));
}

TEST(Replay, EveryFlippedBitAndEveryCutIsRefusedAsDamage) {
  const Bytes whole = write_replay(bots_game()).value();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    EXPECT_THAT(complaint(read_replay(std::span(whole).first(at))),
                HasSubstr(at == 0 ? "empty" : "truncated"));
    for (unsigned bit = 0; bit < 8; ++bit) {
      Bytes damaged = whole;
      damaged[at] ^= std::byte{1} << bit;
      const Result<Replay> result = read_replay(damaged);
      ASSERT_TRUE(!result && result.error().code == ErrorCode::malformed) << at;
    }
  }
}

TEST(Replay, OverlongIsRefused) {
  Bytes file = write_replay(bots_game()).value();
  file.emplace_back();
  EXPECT_THAT(complaint(read_replay(file)), HasSubstr("longer than it says"));
  const std::string huge(max_replay_bytes + 1, 'x');
  EXPECT_THAT(complaint(read_replay(std::as_bytes(std::span(huge)))), HasSubstr("too long"));
  EXPECT_THAT(complaint(read_replay(fixture("endless.replay"))), HasSubstr("4000000000 steps"));
}

TEST(Replay, InputThatNoPlayerCouldGiveIsRefused) {
  const auto with = [](const ControlChange& change) {
    Replay replay = bots_game();
    replay.changes[4] = change;
    return complaint(verify(replay, tally()));
  };
  EXPECT_THAT(with({4, {.stick = {2, 0}}}), HasSubstr("no player could"));
  EXPECT_THAT(with({4, {.pointer = {0, std::numeric_limits<float>::infinity()}}}),
              HasSubstr("no player could"));
  EXPECT_THAT(with({3, {}}), HasSubstr("out of order"));
  EXPECT_THAT(with({30, {}}), HasSubstr("after its last step"));
}

TEST(Scorecard, FirstFormatOpensWholeAndIsWhatIsWritten) {
  const Scorecard scorecard{.best = 5'000'000'123, .muted = true};
  EXPECT_EQ(read_scorecard(fixture("version-1.score")).value(), scorecard);
  EXPECT_EQ(write_scorecard(scorecard), fixture("version-1.score"));
}

TEST(Scorecard, LaterFormatIsToldFromDamage) {
  EXPECT_EQ(read_scorecard(fixture("version-999.score")).error().code, ErrorCode::too_new);
  EXPECT_THAT(complaint(read_scorecard(fixture("version-1.replay"))),
              HasSubstr("not in Cairn's format"));
}

}  // namespace
}  // namespace cairn::kit

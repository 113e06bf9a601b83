// Replays that release 0.1 recorded: the first 900 steps of each game's bot, with the seed 7.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cairn/kit/replay.hpp"
#include "cairn/snapshot.hpp"
#include "catalogue.hpp"
#include "support/files.hpp"

namespace cairn::games {
namespace {

void expect_to_open(const std::string& name, std::int64_t score, std::uint64_t hash) {
  SCOPED_TRACE(name);
  const kit::Replay replay =
      kit::read_replay(test::bytes_in(CAIRN_FIXTURES "/" + name + "-0.1.replay")).value();
  EXPECT_EQ(replay.game, name);
  EXPECT_EQ(replay.seed, 7U);
  EXPECT_EQ(replay.outcome, (kit::Outcome{kit::Standing::playing, score, 900, hash}));

  // It either comes out the same, or is known to be of other rules. It is never called false.
  const std::vector<kit::GameInfo> games = catalogue();
  const kit::GameInfo& game = *std::ranges::find(games, name, &kit::GameInfo::name);
  const Status verified = kit::verify(replay, game);
  EXPECT_EQ(verified.ok(), game.rules_version == 1 && rules_version() == replay.engine_rules);
  EXPECT_TRUE(verified.ok() || verified.error().code == ErrorCode::unsupported);
}

TEST(StoredReplay, OpensWithItsRecordedResultAndVerifiesUnlessTheRulesHaveChanged) {
  expect_to_open("tiers", 101, 0xd75a4eee2a643862);
  expect_to_open("breakout", 60, 0xac0d6f4e882e722e);
  expect_to_open("platformer", 190, 0x61b297813a886705);
}

}  // namespace
}  // namespace cairn::games

// A run of random calls that is cut anywhere, by any means, goes on as the uncut run does.
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/digest.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "world/saving/games.hpp"

namespace cairn::test {
namespace {

/// All that can be seen after a turn.
struct Sight {
  Answer answer;
  std::uint64_t hash = 0;
  std::uint64_t contents = 0;
  std::uint64_t contacts = 0;

  friend bool operator==(const Sight&, const Sight&) = default;
  friend std::ostream& operator<<(std::ostream& out, const Sight& sight) {
    return out << sight.answer.call << ": answer " << sight.answer.digest << ", hash " << sight.hash
               << ", contents " << sight.contents << ", contacts " << sight.contacts;
  }
};

Sight look(const World& world, const Answer& answer = {}) {
  return {answer, world.hash(), digest_contents(world), digest_contacts(world)};
}

Sight take_turn_and_look(Game& game) { return look(game.world, game.take_turn()); }

/// What the worlds were in the midst of when they were cut.
struct Coverage {
  int impacts = 0;
  int merges = 0;
  int breaks = 0;
  int half_asleep = 0;
  int between_calls = 0;
  std::set<std::string_view> accepted;
  std::set<std::string_view> refused;

  void note(const World& world, const Answer& latest) {
    impacts += world.events().impacts.empty() ? 0 : 1;
    merges += world.events().merges.empty() ? 0 : 1;
    breaks += world.events().broke.empty() ? 0 : 1;
    half_asleep += world.at_rest() || world.awake_count() == all_ids(world).size() ? 0 : 1;
    between_calls += latest.call == "step" ? 0 : 1;
    (latest.accepted ? accepted : refused).insert(latest.call);
  }
};

World empty_world_on_any_machine(Dice& dice) {
  const std::vector<std::string_view> sets = instruction_sets();
  return make_world({.threads = 1 + static_cast<int>(dice.below(3)),
                     .instruction_set = sets[dice.below(sets.size())]});
}

/// A world on any machine that is in the midst of another game.
World busy_world(Dice& dice) {
  const std::uint64_t seed = dice.below(1'000'000);
  Game other = seed % 2 == 0 ? lively_game(seed) : junk_game(seed);
  World world = empty_world_on_any_machine(dice);
  world.deserialize(other.world.serialize().value()).value();
  for (int turn = 0; turn < 20; ++turn) other.player.take_turn(world);
  return world;
}

enum class Means : std::uint8_t { copy, snapshot, file };

/// Makes `to` take over from `from`, as the manual says to.
void hand_over(const Game& from, Means means, World& to) {
  if (means == Means::copy) {
    to = from.world;
    return;
  }
  to.set_pair_rule(numbered_rule(from.player.rule)).value();
  if (means == Means::file) return to.deserialize(from.world.serialize().value()).value();
  Snapshot snapshot;
  from.world.save(snapshot).value();
  to.restore(snapshot).value();
}

/// Every way to go on from where a game is.
std::vector<std::pair<std::string, Game>> heirs_of(const Game& game, Dice& dice) {
  std::vector<std::pair<std::string, Game>> heirs;
  heirs.emplace_back("a copy", game);
  const auto add = [&](const char* name, Means means, World world) {
    hand_over(game, means, world);
    const std::string machine(world.instruction_set());
    heirs.emplace_back(name + (" with " + machine), Game{std::move(world), game.player});
  };
  add("a copy over a busy world", Means::copy, busy_world(dice));
  add("a snapshot in a fresh world", Means::snapshot, empty_world_on_any_machine(dice));
  add("a snapshot in a busy world", Means::snapshot, busy_world(dice));
  add("a file in a fresh world", Means::file, empty_world_on_any_machine(dice));
  add("a file in a busy world", Means::file, busy_world(dice));
  return heirs;
}

/// Lets a game go another way for a while, and then takes it back.
void roll_back(Game& game, std::size_t turns) {
  Snapshot snapshot;
  game.world.save(snapshot).value();
  Player stranger{.dice = Dice(game.world.hash()), .makes_bodies = true};
  while (turns-- > 0) stranger.take_turn(game.world);
  game.world.set_pair_rule(numbered_rule(game.player.rule)).value();
  game.world.restore(snapshot).value();
}

struct Plan {
  Game (*begin)(std::uint64_t seed);
  std::uint64_t seeds = 0;
  std::size_t turns = 0;
};

/// Cuts one run at a random turn, in every way.
void check_one_cut(const Plan& plan, std::uint64_t seed) {
  Dice dice(~seed);
  const std::size_t cut = dice.below(plan.turns);
  SCOPED_TRACE("seed " + std::to_string(seed) + ", cut after " + std::to_string(cut) + " turns");
  Game uncut = plan.begin(seed);
  Game game = plan.begin(seed);
  for (std::size_t turn = 0; turn < cut; ++turn) ASSERT_EQ(game.take_turn(), uncut.take_turn());

  std::vector<std::pair<std::string, Game>> heirs = heirs_of(game, dice);
  roll_back(game, 1 + plan.turns / 10);
  heirs.emplace_back("the same world, rolled back", std::move(game));

  const std::vector<std::byte> file = uncut.world.serialize().value();
  const Sight at_the_cut = look(uncut.world);
  for (const auto& [name, heir] : heirs) {
    ASSERT_EQ(look(heir.world), at_the_cut) << name;
    ASSERT_TRUE(heir.world.serialize().value() == file) << name;
  }
  for (std::size_t turn = 0; turn < plan.turns / 3; ++turn) {
    const Sight expected = take_turn_and_look(uncut);
    for (auto& [name, heir] : heirs) {
      ASSERT_EQ(take_turn_and_look(heir), expected) << name << ", " << turn << " turns on";
    }
  }
}

/// Cuts one run after every turn: worlds on different machines pass it on, mostly as a file.
void check_every_cut(const Plan& plan, std::uint64_t seed, Coverage& coverage) {
  Dice dice(~seed);
  Game uncut = plan.begin(seed);
  Game relay = plan.begin(seed);
  std::array spares{busy_world(dice), empty_world_on_any_machine(dice)};
  for (std::size_t turn = 0; turn < plan.turns; ++turn) {
    SCOPED_TRACE("seed " + std::to_string(seed) + ", turn " + std::to_string(turn));
    const Sight expected = take_turn_and_look(uncut);
    ASSERT_EQ(take_turn_and_look(relay), expected);
    coverage.note(relay.world, expected.answer);

    World& next = spares.at(dice.below(spares.size()));
    hand_over(relay, dice.one_in(5) ? Means::snapshot : Means::file, next);
    std::swap(relay.world, next);
    ASSERT_EQ(look(relay.world, expected.answer), expected) << "on being handed over";
  }
}

Coverage check(const Plan& plan) {
  Coverage coverage;
  for (std::uint64_t seed = 0; seed < trials(plan.seeds) && !testing::Test::HasFailure(); ++seed) {
    check_one_cut(plan, seed);
    check_every_cut(plan, seed, coverage);
  }
  return coverage;
}

TEST(CutRun, GoesOnTheSameAfterAnyCall) {
  const Coverage coverage = check({lively_game, 12, 300});
  EXPECT_EQ(coverage.accepted.size(), call_count(false));
  EXPECT_GT(coverage.refused.size(), call_count(false) * 3 / 4);
  EXPECT_GT(coverage.between_calls, 1000);
}

TEST(CutRun, GoesOnTheSameInASmallWorld) { check({small_game, 20, 300}); }

TEST(CutRun, GoesOnTheSameInMidImpact) { EXPECT_GT(check({billiards_game, 3, 90}).impacts, 100); }

TEST(CutRun, GoesOnTheSameHalfAsleep) { EXPECT_GT(check({drowsy_game, 6, 240}).half_asleep, 200); }

TEST(CutRun, GoesOnTheSameAmidMerges) { EXPECT_GT(check({merge_game, 4, 90}).merges, 30); }

TEST(CutRun, GoesOnTheSameFromAHeapOnOneSpot) { check({heap_game, 1, 6}); }

TEST(CutRun, GoesOnTheSameInACrowd) { check({crowd_game, 1, 15}); }

TEST(CutRunWithBodies, GoesOnTheSameAfterAnyCall) {
  const Coverage coverage = check({junk_game, 6, 300});
  EXPECT_EQ(coverage.accepted.size(), call_count(true));
  EXPECT_GT(coverage.refused.size(), call_count(true) * 3 / 4);
  EXPECT_GT(coverage.between_calls, 1000);
}

TEST(CutRunWithBodies, GoesOnTheSameInASmallWorld) { check({small_junk_game, 12, 300}); }

TEST(CutRunWithBodies, GoesOnTheSameInMidImpact) {
  EXPECT_GT(check({tumbling_game, 3, 90}).impacts, 100);
}

TEST(CutRunWithBodies, GoesOnTheSameHalfAsleep) {
  EXPECT_GT(check({stacks_game, 4, 200}).half_asleep, 200);
}

TEST(CutRunWithBodies, GoesOnTheSameAmidMerges) {
  EXPECT_GT(check({fruit_game, 4, 90}).merges, 30);
}

TEST(CutRunWithBodies, GoesOnTheSameInACrowd) { check({scrapheap_game, 1, 9}); }

TEST(CutRunWithJoints, GoesOnTheSameAfterAnyCall) {
  const Coverage coverage = check({jointed_game, 6, 300});
  EXPECT_EQ(coverage.accepted.size(), call_count(true, true));
  EXPECT_GT(coverage.refused.size(), call_count(true, true) * 3 / 4);
  EXPECT_GT(coverage.breaks, 5);
}

TEST(CutRunWithJoints, GoesOnTheSameInASmallWorld) { check({small_jointed_game, 6, 300}); }

TEST(CutRunWithJoints, GoesOnTheSameHalfAsleep) {
  EXPECT_GT(check({signs_game, 4, 200}).half_asleep, 200);
}

}  // namespace
}  // namespace cairn::test

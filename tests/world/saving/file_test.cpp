// The outside of a saved file, and what becomes of one that is damaged or from another release.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/detail/envelope.hpp"
#include "support/digest.hpp"
#include "support/measures.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/saving/fixture.hpp"
#include "world/saving/forgery.hpp"
#include "world/saving/games.hpp"

namespace cairn::test {
namespace {

using testing::HasSubstr;

/// A good file, and a world that is to come through every attempt to load a bad one unchanged.
class SavedFile : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(digest(world_.hash(), world_.events()), before_); }

  [[nodiscard]] const Bytes& file() const { return file_; }

  /// The refusal, or one with no message if the file was taken.
  Error refusal_of(std::span<const std::byte> bytes) {
    const Status status = world_.deserialize(bytes);
    return status ? Error{} : status.error();
  }

 private:
  static World stepped(World world) {
    world.set_pair_rule(numbered_rule(1)).value();
    run(world, 5);
    return world;
  }

  Bytes file_ = fixture_world_in_motion().serialize().value();
  World world_ = stepped(billiards_game(1).world);
  std::uint64_t before_ = digest(world_.hash(), world_.events());
};

TEST_F(SavedFile, IsLaidOutAsTheManualSays) {
  const auto bytes_of = [](std::string_view text) { return std::as_bytes(std::span(text)); };
  ASSERT_EQ(crc32(bytes_of("123456789")), 0xCBF4'3926);  // The published check value.

  EXPECT_TRUE(std::ranges::equal(std::span(file()).first(8), bytes_of("CAIRNSAV")));
  EXPECT_EQ(word_at(file(), format_offset), 2U);
  EXPECT_EQ(word_at(file(), rules_offset), rules_version());
  EXPECT_EQ(header_size + word_at(file(), world_size_offset) + word_at(file(), solver_size_offset) +
                checksum_size,
            file().size());
  EXPECT_EQ(std::bit_cast<float>(word_at(file(), header_size + 4)), -10) << "gravity's y";
  EXPECT_TRUE(resealed(file()) == file());
}

TEST_F(SavedFile, IsRefusedAsTruncatedWhereverItIsCut) {
  EXPECT_THAT(refusal_of({}).message, HasSubstr("is empty"));
  for (std::size_t size = 1; size < file().size(); ++size) {
    const Error error = refusal_of(std::span(file()).first(size));
    ASSERT_EQ(error.code, ErrorCode::malformed) << size;
    ASSERT_THAT(error.message, HasSubstr("truncated: it ends after " + std::to_string(size)));
  }
}

TEST_F(SavedFile, IsRefusedWhicheverByteIsDamaged) {
  Bytes damaged = file();
  for (std::size_t at = 0; at < damaged.size(); ++at) {
    for (const int flips : {1 << (at % 8), 0xFF}) {
      damaged[at] = file()[at] ^ static_cast<std::byte>(flips);
      ASSERT_THAT(refusal_of(damaged).message,
                  HasSubstr(at < header_size ? "snapshot" : "checksum"))
          << at;
    }
    damaged[at] = file()[at];
  }
}

TEST_F(SavedFile, IsRefusedWithSomethingAfterIt) {
  Bytes longer = file();
  longer.emplace_back();
  EXPECT_THAT(refusal_of(longer).message, HasSubstr("longer than it says"));
}

TEST_F(SavedFile, IsToldApartFromOtherFiles) {
  constexpr std::string_view scene = R"({"version": 1, "circles": []})";
  EXPECT_THAT(refusal_of(std::as_bytes(std::span(scene))).message,
              HasSubstr("not in Cairn's format"));
}

TEST_F(SavedFile, IsRefusedInANewerFormat) {
  const Error error = refusal_of(forged(file(), format_offset, 3));
  EXPECT_EQ(error.code, ErrorCode::too_new);
  EXPECT_THAT(error.message, HasSubstr("format version 3"));
}

TEST_F(SavedFile, WithADamagedVersionIsNotTakenForALaterOne) {
  Bytes damaged = file();
  damaged[format_offset] = std::byte{3};
  EXPECT_EQ(refusal_of(damaged).code, ErrorCode::malformed);
}

TEST_F(SavedFile, TellsTheVersionsThatWroteIt) {
  detail::Envelope later = detail::snapshot_envelope;
  later.format_version = 3;
  const Bytes other_rules = forged(file(), rules_offset, 7);
  const detail::Envelope::Opened opened = later.open(other_rules).value();
  EXPECT_EQ(opened.format_version, 2U);
  EXPECT_EQ(opened.rules_version, 7U);
}

TEST_F(SavedFile, TellsItsSizeFromItsFirstBytes) {
  const auto start = std::span(file()).first(detail::Envelope::start_size);
  EXPECT_EQ(detail::snapshot_envelope.size_of(start, std::nullopt).value(), file().size());
  EXPECT_THAT(detail::snapshot_envelope.size_of(start, 99).error().message,
              HasSubstr("ends after 99 of " + std::to_string(file().size())));
}

World world_for(const Game& game) {
  World world = make_world({});
  world.set_pair_rule(numbered_rule(game.player.rule)).value();
  return world;
}

TEST(FileFromOtherRules, OpensWholeAndPlaysOn) {
  constexpr std::array games{lively_game, drowsy_game,  junk_game,
                             stacks_game, jointed_game, signs_game};
  for (std::uint64_t seed = 0; seed < trials(40); ++seed) {
    SCOPED_TRACE(seed);
    Game game = played(games.at(seed % games.size())(seed), 60 + seed % 60);
    const Bytes file = game.world.serialize().value();
    World opened = world_for(game);
    opened.deserialize(forged(file, rules_offset, rules_version() + 1)).value();
    ASSERT_EQ(digest_contents(opened), digest_contents(game.world));

    for (int turn = 0; turn < 40; ++turn) {
      World again = world_for(game);
      again.deserialize(opened.serialize().value()).value();
      ASSERT_EQ(again.hash(), opened.hash());
      game.player.take_turn(opened);
    }
    ASSERT_TRUE(all_finite(opened) && Digest()(opened.bodies()).is_finite());
  }
}

TEST(FileFromOtherRules, KeepsAPileWhereItWas) {
  const bench::Workload jar = bench::jar(60);
  WorldOptions options = jar.world;
  options.sleep = true;
  World world = make_world(options, jar.circles);
  ASSERT_TRUE(run_until_at_rest(world, 1200));
  const std::vector<Vec2> before = places(world);

  world.deserialize(forged(world.serialize().value(), rules_offset, 0)).value();
  EXPECT_TRUE(world.at_rest());
  world.set_angle(world.ids()[0], 0).value();
  ASSERT_TRUE(run_until_at_rest(world, 600));
  const std::vector<Vec2> after = places(world);
  constexpr float smallest_radius = 0.16F;
  for (std::size_t i = 0; i < after.size(); ++i) {
    EXPECT_LT(length(after[i] - before[i]), smallest_radius / 4) << i;
  }
}

}  // namespace
}  // namespace cairn::test

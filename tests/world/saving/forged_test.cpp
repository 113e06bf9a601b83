// A file whose checksum is right and whose contents are not is refused, or does no harm.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "support/digest.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "world/saving/fixture.hpp"
#include "world/saving/forgery.hpp"
#include "world/saving/games.hpp"
#include "world/stages/diary.hpp"

namespace cairn::test {
namespace {

TEST(ForgedNumber, IsRefusedOrContainedHoweverLarge) {
  World world = make_world(room(9, 9, 10), {{.position = {4, 1}}, {.position = {4, 3}}},
                           {{.shape = Disc{{6, 1}, 1}, .spin = 1}});
  world.add_link({.a = youngest(world).id, .b = Vec2{4, 8}}).value();
  run(world, 3);
  const Bytes file = world.serialize().value();
  const auto shown = [&] {
    return Digest()(world.circles(), world.obstacles(), world.links(), world.events(),
                    world.contacts(world.ids()[0]));
  };
  std::size_t lost = 0;
  for (std::size_t at = header_size; at + 4 + checksum_size <= file.size(); ++at) {
    if (!world.deserialize(forged(file, at, std::bit_cast<std::uint32_t>(-3e38F)))) continue;
    ASSERT_TRUE(shown().is_finite()) << at;
    world.step();
    ASSERT_TRUE(shown().is_finite() && world.serialize().ok()) << at;
    lost += world.events().lost.size();
  }
  EXPECT_GT(lost, 0U);
}

/// Changes a few values in the body of a file, as a faulty writer might, and seals it again.
Bytes mutated(Bytes file, Dice& dice) {
  constexpr std::array extremes{0.0F, -0.0F, 1e-45F, 1e-20F, 1e-8F, -1.0F, 1e8F, 1e20F, -3e38F};
  const auto any_offset = [&] {
    return header_size + dice.below(file.size() - header_size - checksum_size - 3);
  };
  for (std::size_t left = 1 + dice.below(2); left > 0; --left) {
    const std::size_t at = any_offset();
    const std::uint32_t word = word_at(file, at);
    const std::array<std::uint32_t, 7> words{
        word ^ (1U << dice.below(32)),
        word + 1,
        word - 1,
        static_cast<std::uint32_t>(dice.below(20)),
        ~0U,
        word_at(file, any_offset()),
        std::bit_cast<std::uint32_t>(extremes.at(dice.below(extremes.size())))};
    put_word(file, at, words.at(dice.below(words.size())));
  }
  if (dice.one_in(6)) put_word(file, rules_offset, 0);
  return resealed(std::move(file));
}

TEST(ForgedFile, IsRefusedOrPlaysOn) {
  std::size_t taken = 0;
  std::size_t refused = 0;
  for (std::uint64_t seed = 0; seed < trials(12); ++seed) {
    // Few circles, since a forged speed makes every step take as many hits as it may.
    const Game game = seed % 4 == 0 ? played({fixture_world_in_motion(), {Dice(seed), 7, 1}}, seed)
                                    : played(small_game(seed), 100 + seed % 50);
    const Bytes file = game.world.serialize().value();
    Dice dice(seed);
    for (int attempt = 0; attempt < 120; ++attempt) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", attempt " + std::to_string(attempt));
      Game victim = game;
      if (const Status status = victim.world.deserialize(mutated(file, dice)); !status) {
        ++refused;
        ASSERT_EQ(victim.world.hash(), game.world.hash()) << status.error().message;
        continue;
      }
      ++taken;
      digest_contacts(victim.world);
      if (dice.one_in(2)) victim.world.set_gravity({1, -9}).value();
      victim.player.calls_in_ten = 5;
      victim = played(std::move(victim), 6);
      ASSERT_EQ(victim.world.circles().size(), victim.world.circle_count());
      ASSERT_LE(victim.world.awake_count(), victim.world.circle_count());
    }
  }
  EXPECT_GT(taken, 300U);
  EXPECT_GT(refused, 300U);
}

/// The file of a world that has no visits, touches or new sensors, with these lists in place of the
/// three empty ones that end its world's part.
Bytes with_sensed(const World& world, const Bytes& lists) {
  constexpr std::ptrdiff_t three_empty_lists = 12;
  Bytes file = world.serialize().value();
  const std::uint32_t size = word_at(file, world_size_offset);
  const auto end = file.begin() + header_size + size;
  file.insert(file.erase(end - three_empty_lists, end), lists.begin(), lists.end());
  const auto new_size = static_cast<std::uint32_t>(size + std::ssize(lists) - three_empty_lists);
  return forged(std::move(file), world_size_offset, new_size);
}

TEST(ForgedFile, WithStaleUnsortedAndRepeatedPairsEndsEachOnce) {
  World world = make_world(room(20, 20, 100), {{.position = {5, 1}}}, {{.shape = Disc{{9, 9}}}});
  ASSERT_TRUE(run_until_at_rest(world, 600));
  constexpr std::uint32_t far = 0xFFFF'FFFF;
  constexpr std::uint8_t circle = 0;
  Bytes lists;
  append(lists, 4U, far, 1U, 0U, 1U, 0U, 1U, 0U, 1U, far, 1U, 0U, 1U, 0U, 1U, far, far);  // Visits.
  append(lists, 2U, far, 1U, circle, 0U, 1U, 0U, 1U, circle, far, 7U);  // Touches.
  append(lists, 2U, far, far, 0U, 1U);                                  // New sensors.
  world.deserialize(with_sensed(world, lists)).value();

  const Diary diary = watch(world, 3);
  EXPECT_THAT(diary.left.events,
              testing::ElementsAre(Visit{{0, 1}, {0, 1}}, Visit{{0, 1}, {far, far}},
                                   Visit{{far, 1}, {0, 1}}));
  EXPECT_THAT(diary.ended.events, testing::SizeIs(2));
  EXPECT_THAT(diary.entered.events, testing::IsEmpty());
}

}  // namespace
}  // namespace cairn::test

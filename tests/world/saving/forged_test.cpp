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

/// Puts an enormous number at each place in turn.
void expect_any_number_to_be_refused_or_contained(World world) {
  const BodyId hung = all_ids(world).back();
  world.add_link({.a = hung, .b = Vec2{4, 8}}).value();
  run(world, 3);
  const Bytes file = world.serialize().value();
  const auto shown = [&] {
    return Digest()(world.circles(), world.bodies(), world.obstacles(), world.joints(),
                    world.links(), world.events(), world.contacts(all_ids(world).front()),
                    world.contacts(all_ids(world).back()));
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

TEST(ForgedNumber, IsRefusedOrContainedHoweverLarge) {
  expect_any_number_to_be_refused_or_contained(
      make_world(room(9, 9, 10), {{.position = {4, 1}}, {.position = {4, 3}}},
                 {{.shape = Disc{{6, 1}, 1}, .spin = 1}}));
}

TEST(ForgedNumber, OfABodyIsRefusedOrContainedHoweverLarge) {
  World world =
      make_world(room(9, 9, 10), {{.position = {2, 1}}}, {{.shape = Disc{{6, 1}, 1}, .spin = 1}});
  world.add_body({.position = {4, 1}, .shape = Box{{-1, -1}, {1, 1}}}).value();
  world
      .add_body({.position = {4, 2.5F},
                 .parts = {{Segment{{-1, 0}, {0, 0}, 0.5F}}, {Disc{{0.5F, 0}, 0.5F}}}})
      .value();
  expect_any_number_to_be_refused_or_contained(world);
}

TEST(ForgedNumber, OfAJointIsRefusedOrContainedHoweverLarge) {
  World world = make_world(room(9, 9, 10), {{.position = {2, 1}}, {.position = {7, 5}}});
  const BodyId cart = world.add_body({.position = {4, 2}, .shape = Box{{-2, 0}, {1, 1}}}).value();
  world
      .add_joint({.type = JointType::wheel,
                  .a = world.ids()[0],
                  .b = cart,
                  .point = {2, 1},
                  .axis = {0, 1},
                  .limits = JointLimits{-1, 1},
                  .motor = Motor{2, 30},
                  .spring = Spring{},
                  .break_force = 1e6F})
      .value();
  world.add_joint({.a = world.ids()[1], .b = cart, .point = {5, 3}, .limits = JointLimits{}})
      .value();
  world.add_joint({.type = JointType::grab, .a = cart, .point = {4, 3}}).value();
  expect_any_number_to_be_refused_or_contained(world);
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

/// Few things, since a forged speed makes every step take as many hits as it may.
Game game_to_forge(std::uint64_t seed) {
  if (seed % 4 == 2) return played(small_jointed_game(seed), 40 + seed % 50);
  if (seed % 2 == 1) return played(small_junk_game(seed), 100 + seed % 50);
  return seed % 8 == 0 ? played({fixture_world_in_motion(), {Dice(seed), 7, 1}}, seed)
                       : played(small_game(seed), 100 + seed % 50);
}

TEST(ForgedFile, IsRefusedOrPlaysOn) {
  std::size_t taken = 0;
  std::size_t refused = 0;
  for (std::uint64_t seed = 0; seed < trials(32); ++seed) {
    const Game game = game_to_forge(seed);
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
      ASSERT_EQ(victim.world.bodies().size(), victim.world.body_count());
      ASSERT_LE(victim.world.awake_count(), all_ids(victim.world).size());
    }
  }
  EXPECT_GT(taken, 600U);
  EXPECT_GT(refused, 600U);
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

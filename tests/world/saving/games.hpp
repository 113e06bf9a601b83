// Seeded worlds in the states that are hardest to save, each with someone to play it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cairn/cairn.hpp"
#include "world/saving/player.hpp"

namespace cairn::test {

struct Game {
  World world;
  Player player;

  Answer take_turn() { return player.take_turn(world); }
};

/// The game after that many turns.
Game played(Game game, std::size_t turns);

/// Circles, obstacles and links of every sort.
Game lively_game(std::uint64_t seed);
/// The same with a handful of each, which makes a short file.
Game small_game(std::uint64_t seed);
/// Fast elastic circles, of which some are always colliding.
Game billiards_game(std::uint64_t seed);
/// Heaps asleep on shelves, and a player who seldom disturbs one.
Game drowsy_game(std::uint64_t seed);
/// A rain of circles that merge.
Game merge_game(std::uint64_t seed);
/// So many circles on one spot that the engine lists only some of their pairs.
Game heap_game(std::uint64_t seed);
/// Thousands of circles, which several threads share.
Game crowd_game(std::uint64_t seed);

// The players of these also make bodies.

/// Bodies of every sort among circles, obstacles and links.
Game junk_game(std::uint64_t seed);
/// The same with a handful of each.
Game small_junk_game(std::uint64_t seed);
/// Fast elastic bodies and circles, of which some are always colliding.
Game tumbling_game(std::uint64_t seed);
/// Pyramids asleep on shelves, and a player who seldom disturbs one.
Game stacks_game(std::uint64_t seed);
/// A rain of circles that merge into bodies, and those into circles.
Game fruit_game(std::uint64_t seed);
/// Enough bodies for several threads.
Game scrapheap_game(std::uint64_t seed);

// The players of these make joints too.

/// Bodies and circles that are joined and linked anyhow, often in ways that cannot all hold.
Game jointed_game(std::uint64_t seed);
/// The same with a handful of each.
Game small_jointed_game(std::uint64_t seed);
/// Brackets and hanging signs asleep, and a player who seldom disturbs one.
Game signs_game(std::uint64_t seed);

}  // namespace cairn::test

// What is kept of a game from one run of the program to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cairn/result.hpp"

namespace cairn::kit {

/// A player's best score in one game, and whether they want it silent.
struct Scorecard {
  std::int64_t best = 0;  ///< The highest that a player, and no bot, has reached.
  bool muted = false;     ///< Whether the sound is off.

  friend constexpr bool operator==(Scorecard, Scorecard) = default;
};

/// A scorecard as the bytes of a file, which are the same on every platform.
std::vector<std::byte> write_scorecard(Scorecard scorecard);

/// Reads a file from this release or any earlier one. Set aside one that is `malformed`, and leave
/// alone one that is `too_new`.
Result<Scorecard> read_scorecard(std::span<const std::byte> bytes);

}  // namespace cairn::kit

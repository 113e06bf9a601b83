// A caller who makes random calls from the whole public API.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cairn/cairn.hpp"
#include "world/saving/dice.hpp"

namespace cairn::test {

/// What came of one call.
struct Answer {
  std::string_view call;
  bool accepted = true;
  std::uint64_t digest = 0;  ///< Of the result, or for a step of the events.

  friend bool operator==(const Answer&, const Answer&) = default;
};

/// All that a game would keep beside its world. Copies of it make the same calls on equal worlds.
struct Player {
  Dice dice;
  std::size_t calls_in_ten = 7;  ///< The other turns are steps.
  std::size_t rule = 0;          ///< For `numbered_rule`.
  bool makes_bodies = false;     ///< If not, a world of circles stays one.
  bool makes_joints = false;     ///< And links that hold by points. It needs `makes_bodies`.
  Mover mover{};
  Aim aim{};

  /// Makes one call, which may be a step.
  Answer take_turn(World& world);
};

inline constexpr std::size_t rule_count = 5;

/// 0 is no rule, 1 merges by tiers, and 2 gives every sort of outcome. 3 and 4 are like 1 and 2,
/// and make bodies too.
PairRule numbered_rule(std::size_t number);

/// How many different calls there are, the step included.
std::size_t call_count(bool makes_bodies, bool makes_joints = false);

}  // namespace cairn::test

// A game that is played a turn at a time, through the same controls as a person has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "cairn/kit/game.hpp"
#include "cairn/world.hpp"
#include "codec.hpp"
#include "guard.hpp"
#include "kit/round.hpp"

namespace cairn::python {

/// What differs between the games.
struct Manner {
  kit::GameInfo (*info)();
  /// The controls that make a move, one for each step.
  std::vector<kit::Controls> (*gesture)(const kit::Game& game, Vec2 move);
  /// Whether a move can be made, so many steps after the latest began.
  bool (*is_ready)(const kit::Game& game, std::uint32_t waited);
  const World& (*world)(const kit::Game& game);
  /// What a player sees, by name.
  py::dict (*state)(const kit::Game& game);
};

/// Refuses any game but Tiers and Catapult.
Result<const Manner*> manner_of(std::string_view game);

class Match {
 public:
  Match(const Manner& its_manner, std::uint64_t seed);

  /// The move is made by the calls of `step` that follow.
  void begin_turn(Vec2 move);
  /// Takes a step, or returns false if the turn or the game is over.
  bool step();

  const Manner* manner;
  kit::Round round;
  Guard guard;

 private:
  std::vector<kit::Controls> gesture_;
  std::size_t shown_ = 0;  ///< How much of it the game has had.
  std::uint32_t waited_ = 0;
};

}  // namespace cairn::python

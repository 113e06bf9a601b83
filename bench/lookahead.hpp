// Worlds as bots use them: copy one, make a move, and run it to rest.
#pragma once

#include <vector>

#include "cairn/world.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// Each `step` tries another move on a copy of a world that is at rest.
class Lookahead {
 public:
  /// Drops a circle into a jar of 40. Ten jars take turns, since some settle sooner than others.
  static Lookahead jar();
  /// Strikes the cue ball of a pool table that is racked for the break.
  static Lookahead pool();
  /// Drops a circle from just above onto a pile of 10,000, which wakes all of it.
  static Lookahead pile();

  void step();

  [[nodiscard]] int moves() const { return moves_; }
  /// Of all the copies together.
  [[nodiscard]] int steps_taken() const { return steps_taken_; }

 private:
  using Move = void (*)(World& world, Random& random);

  Lookahead(std::vector<World> worlds, Move move);

  std::vector<World> worlds_;
  Move move_;
  Random random_{1};
  int moves_ = 0;
  int steps_taken_ = 0;
};

}  // namespace cairn::bench

// One game from its start to its end, with its recording.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cairn/kit/game.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/result.hpp"

namespace cairn::kit {

/// Players, bots and replays all step a game through this, and so it sees the same from each.
class Round {
 public:
  static Result<Round> start(const GameInfo& info, std::uint64_t seed);

  /// Once the game has ended, the controls are ignored and the outcome is fixed.
  void step(const Controls& controls, Sounds& sounds);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] bool ended() const { return replay_.outcome.standing != Standing::playing; }
  [[nodiscard]] std::uint32_t steps() const { return replay_.outcome.steps; }
  [[nodiscard]] std::int64_t score() const { return replay_.outcome.score; }
  /// Those of the latest step.
  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] Outcome outcome() const;
  /// None if the game keeps none, or has gone on for too long.
  [[nodiscard]] std::optional<Replay> replay() const;

 private:
  Round(const GameInfo& info, std::uint64_t seed);

  void record(const Controls& controls);
  void note_outcome();

  std::unique_ptr<Game> game_;
  Input input_;
  Controls controls_;
  Replay replay_;  ///< Its hash is filled in only at the end, as hashing costs as much as a step.
  bool recording_;
};

/// A bot that gives a replay's controls. The replay must outlive it.
Bot repeat(const Replay& replay);

/// The refusal for a game that has no bot.
Error missing_bot(const GameInfo& info);

}  // namespace cairn::kit

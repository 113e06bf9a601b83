// Recording a game, and checking a recording. docs/replays.md describes the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cairn/kit/game.hpp"
#include "cairn/kit/input.hpp"
#include "cairn/result.hpp"

namespace cairn::kit {

/// The most steps that a replay can have, which bounds the work of checking one. At 60 a second it
/// is four hours.
inline constexpr std::uint32_t max_replay_steps = 864'000;
/// No replay's file is larger.
inline constexpr std::size_t max_replay_bytes = std::size_t{32} << 20U;

/// How a game stood after its last step.
struct Outcome {
  Standing standing = Standing::playing;  ///< `playing`, if it was left unfinished.
  std::int64_t score = 0;                 ///< See `Game::score`.
  std::uint32_t steps = 0;                ///< Up to its end.
  std::uint64_t hash = 0;                 ///< See `Game::hash`.

  friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

/// The controls from one step on, counted from 0. Before the first change they are `Controls{}`.
struct ControlChange {
  std::uint32_t step = 0;  ///< The first that has them.
  Controls controls{};     ///< They last until the next change.

  friend constexpr bool operator==(const ControlChange&, const ControlChange&) = default;
};

/// All that it takes to play a game again, and how it came out.
struct Replay {
  std::string game{};                    ///< `GameInfo::name`.
  std::uint32_t game_rules = 0;          ///< `GameInfo::rules_version`.
  std::uint32_t engine_rules = 0;        ///< `cairn::rules_version()`.
  std::uint64_t seed = 0;                ///< For `GameInfo::start`.
  std::vector<ControlChange> changes{};  ///< In the order of their steps.
  Outcome outcome{};                     ///< A claim, until `verify` has checked it.

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// A replay as the bytes of a file, which are the same on every platform.
Result<std::vector<std::byte>> write_replay(const Replay& replay);

/// Reads a file from this release or any earlier one, whatever game and rules made it.
Result<Replay> read_replay(std::span<const std::byte> bytes);

/// Refuses, as `unsupported`, a replay of another game or under other rules than this build has.
Status check_rules(const Replay& replay, const GameInfo& game);

/// Plays the game again, with no display, and gives the outcome that the replay's input leads to.
/// Refuses what `check_rules` does.
Result<Outcome> recompute(const Replay& replay, const GameInfo& game);

/// Refuses, as a `conflict`, a replay that claims another outcome than `recompute` has found.
Status check_claim(const Replay& replay, const Outcome& found);

/// `recompute`, and then `check_claim`.
Status verify(const Replay& replay, const GameInfo& game);

/// Lets the game's bot play, with no display, until the game ends or has taken so many steps.
Result<Replay> record_bot(const GameInfo& game, std::uint64_t seed,
                          std::uint32_t step_limit = max_replay_steps);

}  // namespace cairn::kit

#include "round.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>
#include <utility>

#include "cairn/snapshot.hpp"
#include "checks.hpp"

namespace cairn::kit {
namespace {

/// Unlike ==, this tells the two zeros apart, as a game's hash can.
bool same_bits(const Controls& a, const Controls& b) {
  using Words = std::array<std::uint32_t, sizeof(Controls) / 4>;
  return std::bit_cast<Words>(a) == std::bit_cast<Words>(b);
}

void play(Round& round, const Bot& player, std::uint32_t step_limit) {
  Sounds unheard;
  while (!round.ended() && round.steps() < step_limit) {
    round.step(player(), unheard);
    unheard.clear();
  }
}

std::string describe(const Outcome& outcome) {
  return std::string(name(outcome.standing)) + " with a score of " + std::to_string(outcome.score) +
         " after " + std::to_string(outcome.steps) + " steps";
}

}  // namespace

std::string_view name(Standing standing) {
  switch (standing) {
    case Standing::playing:
      return "playing";
    case Standing::won:
      return "won";
    case Standing::lost:
      return "lost";
  }
  return "unknown";
}

Result<Round> Round::start(const GameInfo& info, std::uint64_t seed) {
  if (const Status status = check_game(info); !status) return status.error();
  Round round(info, seed);
  if (!round.game_) {
    return Error{ErrorCode::out_of_range, "game.start", "game.start must return a game"};
  }
  round.note_outcome();
  return round;
}

Round::Round(const GameInfo& info, std::uint64_t seed)
    : game_(info.start(seed)),
      replay_{.game = info.name,
              .game_rules = info.rules_version,
              .engine_rules = rules_version(),
              .seed = seed},
      recording_(info.menus) {}

void Round::step(const Controls& controls, Sounds& sounds) {
  const bool counts = !ended();
  if (counts) record(controls);
  controls_ = counts ? controls : Controls{.pointer = controls_.pointer};
  input_.advance(controls_);
  game_->step(input_, sounds);
  if (counts) note_outcome();
}

void Round::record(const Controls& controls) {
  recording_ = recording_ && steps() < max_replay_steps;
  if (recording_ && !same_bits(controls, controls_)) replay_.changes.push_back({steps(), controls});
  ++replay_.outcome.steps;
}

void Round::note_outcome() {
  replay_.outcome.standing = game_->standing();
  replay_.outcome.score = game_->score();
  if (ended()) replay_.outcome.hash = game_->hash();
}

Outcome Round::outcome() const {
  Outcome outcome = replay_.outcome;
  if (!ended()) outcome.hash = game_->hash();
  return outcome;
}

std::optional<Replay> Round::replay() const {
  if (!recording_) return std::nullopt;
  Replay replay = replay_;
  replay.outcome = outcome();
  return replay;
}

Bot repeat(const Replay& replay) {
  return [ahead = std::span(replay.changes), step = 0U, controls = Controls{}]() mutable {
    if (!ahead.empty() && ahead.front().step == step) {
      controls = ahead.front().controls;
      ahead = ahead.subspan(1);
    }
    ++step;
    return controls;
  };
}

Error missing_bot(const GameInfo& info) {
  return {ErrorCode::unsupported, "bot", "bot is not available: " + info.name + " has none"};
}

Result<Outcome> recompute(const Replay& replay, const GameInfo& game) {
  if (const Status status = check_replay(replay); !status) return status.error();
  if (const Status status = check_rules(replay, game); !status) return status.error();
  Result<Round> round = Round::start(game, replay.seed);
  if (!round) return round.error();
  play(round.value(), repeat(replay), replay.outcome.steps);
  return round.value().outcome();
}

Status check_claim(const Replay& replay, const Outcome& found) {
  if (found == replay.outcome) return {};
  const std::string claim = describe(replay.outcome);
  const std::string truth = describe(found);
  return Error{ErrorCode::conflict, "replay",
               "replay claims " + claim + ", but its input leads to " +
                   (truth == claim ? "another hash" : truth)};
}

Status verify(const Replay& replay, const GameInfo& game) {
  const Result<Outcome> found = recompute(replay, game);
  return found ? check_claim(replay, found.value()) : found.error();
}

Result<Replay> record_bot(const GameInfo& game, std::uint64_t seed, std::uint32_t step_limit) {
  Result<Round> round = Round::start(game, seed);
  if (!round) return round.error();
  const Bot bot = round.value().game().bot();
  if (!bot) return missing_bot(game);
  play(round.value(), bot, std::min(step_limit, max_replay_steps));

  if (std::optional<Replay> replay = round.value().replay()) return *std::move(replay);
  return Error{ErrorCode::unsupported, "game.menus", "game.menus must be on to record a game"};
}

}  // namespace cairn::kit

#include "play/replay.hpp"

#include <fmt/format.h>

#include <optional>
#include <span>
#include <utility>

#include "io/failure.hpp"
#include "io/input.hpp"
#include "io/json.hpp"
#include "play/arcade.hpp"

namespace cairn::app {
namespace {

/// What became of a replay's claim.
struct Verdict {
  kit::Outcome outcome;  ///< As it came out here, or as recorded if it cannot be played here.
  std::optional<kit::Outcome> false_claim{};
  std::optional<std::string> objection{};  ///< Why it is not verified.
};

kit::Replay load(const std::string& path) {
  const std::string bytes = read_replay_file(path);
  return required(kit::read_replay(std::as_bytes(std::span(bytes))), path);
}

Verdict unverifiable(const kit::Replay& replay, const std::string& reason) {
  return {.outcome = replay.outcome,
          .objection = "the recorded result cannot be verified: " + reason};
}

Verdict examine(const kit::Replay& replay, bool headless) {
  const std::optional<kit::GameInfo> game = find_game(replay.game);
  if (!game) {
    return unverifiable(replay, fmt::format("its game is \"{}\", and the games here are {}",
                                            replay.game, game_names()));
  }
  if (const Status same = kit::check_rules(replay, *game); !same) {
    return unverifiable(replay, same.error().message);
  }
  if (!headless) play_in_window(*game, {.replay = replay});

  const kit::Outcome found = required(kit::recompute(replay, *game));
  const Status verified = kit::check_claim(replay, found);
  if (verified) return {found};
  return {found, replay.outcome, verified.error().message};
}

void write_json_verdict(Output& out, const kit::Replay& replay, const Verdict& verdict) {
  JsonWriter json(out);
  json.line([&] {
    write_members(json, verdict.outcome);
    json.member("game", replay.game);
    json.member("verified", !verdict.objection);
    if (verdict.objection) json.member("reason", *verdict.objection);
    if (const auto& claim = verdict.false_claim) {
      json.object("claimed", [&] { write_members(json, *claim); });
    }
  });
}

void write_verdict(Output& out, const kit::Replay& replay, const Verdict& verdict) {
  fmt::format_to(out.appender(), "game     {} with seed {}\n", replay.game, replay.seed);
  write_summary(out, verdict.outcome);
  fmt::format_to(out.appender(), "verified {}\n", verdict.objection ? "no" : "yes");
}

}  // namespace

void replay(const ReplayOptions& options) {
  const kit::Replay replay = load(options.file);
  const Verdict verdict = examine(replay, options.headless);

  Output out = Output::standard();
  if (options.json) {
    write_json_verdict(out, replay, verdict);
  } else {
    write_verdict(out, replay, verdict);
  }
  out.close();
  if (verdict.objection) {
    throw Failure(ExitStatus::failed, fmt::format("{}: {}", options.file, *verdict.objection));
  }
}

}  // namespace cairn::app

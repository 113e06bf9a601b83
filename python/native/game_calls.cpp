// The calls that play a game, and record it.
#include "batch.hpp"
#include "call.hpp"
#include "catapult/campaign.hpp"
#include "kit/viewport.hpp"
#include "match.hpp"
#include "painting.hpp"
#include "tiers/rules.hpp"

namespace cairn::python {
namespace {

std::vector<std::string_view> names_of_stuffs() {
  std::vector<std::string_view> names;
  for (const games::catapult::Traits& stuff : games::catapult::all_traits) {
    names.push_back(stuff.name);
  }
  return names;
}

py::object start_match(std::string_view game, std::uint64_t seed) {
  return py::cast(Match(*required(manner_of(game)), seed));
}

std::vector<std::uint64_t> play_turns(const py::list& cores, const std::vector<Vec2>& moves,
                                      int threads) {
  const std::vector<Match*> matches = objects_in<Match>(cores);
  std::vector<Guard*> guards;
  for (Match* match : matches) {
    const Use use(match->guard);
    match->begin_turn(moves.at(guards.size()));
    guards.push_back(&match->guard);
  }
  const auto step = [&](std::size_t i) { return matches[i]->step(); };
  return run({guards, step, kit::max_replay_steps, threads});
}

/// The game as it was at the end of a replay, whose claim must be true.
py::object resume_match(std::string_view game, const std::vector<std::byte>& bytes) {
  const kit::Replay replay = required(kit::read_replay(bytes));
  const Manner& manner = *required(manner_of(game));
  require(kit::check_rules(replay, manner.info()));
  Match match(manner, replay.seed);
  const kit::Bot player = kit::repeat(replay);
  const auto step = [&](std::size_t /*only*/) {
    kit::Sounds unheard;
    match.round.step(player(), unheard);
    return !match.round.ended();
  };
  run({std::array{&match.guard}, step, replay.outcome.steps});
  require(kit::check_claim(replay, match.round.outcome()));
  return py::cast(std::move(match));
}

Result<std::vector<std::byte>> replay_of(Match& match) {
  if (const std::optional<kit::Replay> replay = match.round.replay()) {
    return kit::write_replay(*replay);
  }
  return Error{ErrorCode::out_of_range, "replay",
               "replay is too long: the game is over four hours"};
}

py::object paint_match(Match& match, Size size) {
  const kit::Game& game = match.round.game();
  const kit::Screen screen{.size = screen_of(size)};
  const kit::Viewport port(game.view(screen, 1), screen.size, game.y_down());
  kit::DrawList list;
  list.begin(port.view, match.manner->info().theme.background, game.y_down());
  game.draw({.list = list, .view = port.view, .screen = screen, .points = port.points});
  return paint(list, size);
}

}  // namespace

void add_game_calls(Calls& calls, py::module_& module) {
  const py::class_<Match> type(module, "Match");
  calls.add("longest_replay", [] { return kit::max_replay_steps; });
  calls.add("largest_replay", [] { return kit::max_replay_bytes; });
  calls.add("tiers_merging", games::tiers::merging);
  calls.add("tiers_jar", [] { return games::tiers::jar; });
  calls.add("catapult_stuffs", names_of_stuffs);
  calls.add("catapult_levels", [] { return games::catapult::shipped_levels().size(); });
  calls.add("catapult_lives", [] { return games::catapult::most_lives; });
  calls.add("catapult_wind", [] { return games::catapult::strongest_wind; });

  calls.add("start_match", start_match, {"game", "seed"});
  calls.add("resume_match", resume_match, {"game", "replay"});
  calls.add("play_turns", play_turns, {"games", "moves", "threads"});
  calls.add("replay_of", replay_of);
  calls.add("paint_match", paint_match, {"size"});
  calls.add("match_state", [](Match& match) { return match.manner->state(match.round.game()); });
  calls.add("match_score", [](Match& match) { return match.round.score(); });
  calls.add("match_steps", [](Match& match) { return match.round.steps(); });
  calls.add("match_hash", [](Match& match) { return match.round.outcome().hash; });
  calls.add("match_standing",
            [](Match& match) { return kit::name(match.round.game().standing()); });
  calls.add("match_world", [](Match& match) {
    return py::cast(Simulation::of(match.manner->world(match.round.game())));
  });
}

}  // namespace cairn::python

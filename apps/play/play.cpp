#include "play/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cairn/kit/cabinet.hpp"
#include "catapult/catapult.hpp"
#include "io/input.hpp"
#include "io/paths.hpp"
#include "play/arcade.hpp"

namespace cairn::app {
namespace {

/// How long a picture goes on after a game's end, in seconds. The end screen is up by then.
constexpr float epilogue = 2;

kit::GameInfo chosen_game(const std::string& name) {
  if (std::optional<kit::GameInfo> game = find_game(name)) return *std::move(game);
  const std::string problem =
      name.empty() ? "name a game" : fmt::format("there is no game called \"{}\"", name);
  throw Failure(ExitStatus::bad_input, fmt::format("{}. The games are {}.", problem, game_names()));
}

std::vector<games::catapult::Level> read_maps(const kit::GameInfo& game,
                                              const PlayOptions& options) {
  std::vector<games::catapult::Level> levels;
  for (const std::string& path : options.maps) {
    if (game.name != "catapult") {
      throw Failure(ExitStatus::bad_input, "--map is only for catapult");
    }
    if (options.record) {
      throw Failure(ExitStatus::bad_input,
                    "--map cannot go with --record, as a replay holds no map");
    }
    refuse_clashes(std::array<NamedFile, 2>{{{"map", path}, {"PNG", options.png, "--png"}}},
                   options.json);
    Result<games::catapult::Level> level = games::catapult::read_level(path, read_map_file);
    if (!level) throw Failure(ExitStatus::bad_input, level.error().message);
    levels.push_back(std::move(level).value());
  }
  return levels;
}

std::array<NamedFile, 2> files_of(const PlayOptions& options) {
  return {{{"replay", options.record, "--record"}, {"PNG", options.png, "--png"}}};
}

void check_combination(const PlayOptions& options) {
  if (options.headless && !options.bot && (!options.png || options.record)) {
    throw Failure(ExitStatus::bad_input, "with --headless nobody can play but the bot: add --bot");
  }
  refuse_clashes(files_of(options), options.json);
}

kit::Screen screen_of(const PlayOptions& options) {
  return {.size = {static_cast<float>(options.size.width), static_cast<float>(options.size.height)},
          .touch = options.touch};
}

/// Takes a cabinet's steps as fast as they come, until its game is over or has taken so many.
void fast_forward(kit::Cabinet& cabinet, std::uint32_t steps) {
  for (; steps > 0 && cabinet.phase() == kit::Phase::playing; --steps) {
    cabinet.advance(1.0 / cabinet.info().hz);
  }
}

/// Draws what a window would show after the steps, or the start screen if no bot plays.
desktop::Played photograph(const kit::GameInfo& game, const PlayOptions& options, Output file) {
  kit::Cabinet cabinet =
      required(kit::Cabinet::create(game, {.seed = options.seed.value_or(0), .bot = options.bot}));
  cabinet.set_screen(screen_of(options));
  const std::uint32_t steps = options.steps.value_or(kit::max_replay_steps);
  fast_forward(cabinet, steps);
  if (cabinet.phase() == kit::Phase::over) {
    const auto longest = static_cast<std::uint32_t>(epilogue * game.hz);
    for (auto left = std::min(longest, steps - cabinet.outcome().steps); left > 0; --left) {
      cabinet.advance(1.0 / game.hz);
    }
  }
  cabinet.advance(0.999 / game.hz);  // A frame shows as much of the latest step as time has passed.

  desktop::Picture picture;
  desktop::Painter painter = required(desktop::Painter::create(game.images));
  required(painter.paint(cabinet.draw(), options.size, picture));
  file.write(required(desktop::write_png(picture)));
  file.close();
  return {cabinet.outcome(), cabinet.replay()};
}

desktop::Played play_headless(const kit::GameInfo& game, const PlayOptions& options) {
  if (options.png) return photograph(game, options, Output::create(*options.png));
  kit::Replay replay = required(kit::record_bot(game, options.seed.value_or(0),
                                                options.steps.value_or(kit::max_replay_steps)));
  return {replay.outcome, std::move(replay)};
}

void store(const desktop::Played& played, Output& file) {
  if (!played.replay) {
    const char* const reason =
        played.outcome.steps == 0 ? "no game was played" : "the game is too long for a replay";
    throw Failure(ExitStatus::failed, fmt::format("nothing is recorded, as {}", reason));
  }
  file.write(required(kit::write_replay(*played.replay)));
  file.close();
}

void report(const kit::Outcome& outcome, const PlayOptions& options) {
  Output out = report_stream(files_of(options));
  if (options.json) {
    JsonWriter json(out);
    json.line([&] { write_members(json, outcome); });
  } else {
    write_summary(out, outcome);
  }
  out.close();
}

}  // namespace

void play(const PlayOptions& options) {
  const kit::GameInfo chosen = chosen_game(options.game);
  check_combination(options);
  const std::vector<games::catapult::Level> levels = read_maps(chosen, options);
  const kit::GameInfo game = levels.empty() ? chosen : games::catapult::info(levels);
  // Opened first, so that nobody plays a game that cannot be kept.
  std::optional<Output> record;
  if (options.record) record = Output::create(*options.record);

  const auto conclude = [&](const desktop::Played& played) {
    if (record) store(played, *record);
    report(played.outcome, options);
  };
  if (options.headless) return conclude(play_headless(game, options));
  conclude(play_in_window(game, {.seed = options.seed,
                                 .bot = options.bot,
                                 .screen = screen_of(options),
                                 .rescue = conclude}));
}

}  // namespace cairn::app

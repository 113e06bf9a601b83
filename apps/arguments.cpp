#include "arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cairn/world.hpp"
#include "io/failure.hpp"
#include "play/arcade.hpp"

namespace cairn::app {
namespace {

/// Reads a decimal count. CLI11's own conversion reads "010" as eight.
template <class Count>
Count to_count(const std::string& name, std::string_view text, Count least, Count most) {
  Count count{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, count);
  if (error == std::errc{} && stop == end && count >= least && count <= most) return count;
  const bool capped = most < std::numeric_limits<Count>::max();
  throw CLI::ValidationError(name,
                             fmt::format("expected a whole number from {} {}, found \"{}\"", least,
                                         capped ? fmt::format("to {}", most) : "up", text));
}

/// Adds an option that takes a count. The target is a `Count` that holds the default, or an
/// optional one.
template <class Count, class Target>
CLI::Option* add_count(CLI::App& command, const std::string& name, Target& target, std::string help,
                       Count least, Count most = std::numeric_limits<Count>::max()) {
  if constexpr (std::is_same_v<Target, Count>) help += fmt::format(" (default {})", target);
  return command.add_option_function<std::string>(
      name, [=, &target](const std::string& text) { target = to_count(name, text, least, most); },
      help);
}

/// Adds --size, which takes a width and a height. The target holds the default, or is optional.
template <class Target>
CLI::Option* add_size(CLI::App& command, Target& target, std::string help) {
  if constexpr (std::is_same_v<Target, desktop::Resolution>) {
    help += fmt::format(" (default {}x{})", target.width, target.height);
  }
  const auto convert = [&target](const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) {
      throw CLI::ValidationError(
          "--size", fmt::format("expected a size such as 960x640, found \"{}\"", text));
    }
    target = desktop::Resolution{
        to_count("--size", text.substr(0, cross), 1, desktop::max_picture_side),
        to_count("--size", text.substr(cross + 1), 1, desktop::max_picture_side)};
  };
  return command.add_option_function<std::string>("--size", convert, help)->type_name("WxH");
}

void add_simd(CLI::App& command, std::string& target) {
  const std::vector<std::string_view> available = instruction_sets();
  const std::vector<std::string> names(available.begin(), available.end());
  const std::string help =
      fmt::format("Force an instruction set. This processor has {}", fmt::join(names, ", "));
  command.add_option("--simd", target, help)
      ->type_name("NAME")
      ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
}

tiled::LayerRole to_layer_role(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  for (std::size_t role = 0; role < tiled::role_names.size(); ++role) {
    if (equals != std::string::npos && text.substr(equals + 1) == tiled::role_names[role]) {
      return {text.substr(0, equals), static_cast<tiled::Role>(role)};
    }
  }
  throw CLI::ValidationError(
      "--layer", fmt::format(R"(expected a layer's name, "=" and one of {}, found "{}")",
                             fmt::join(tiled::role_names, ", "), text));
}

/// Adds the scene, and --layer for a map in its place.
void add_scene(CLI::App& command, std::string& scene, std::vector<tiled::LayerRole>& layers) {
  command.add_option("scene", scene, "The scene file, or a Tiled map")
      ->required()
      ->type_name("FILE");
  const auto convert = [&layers](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) layers.push_back(to_layer_role(text));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--layer", convert, "Make a map's layer solid, one_way, sensor or bodies")
      ->type_name("NAME=ROLE")
      ->allow_extra_args(false);
}

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Simulate a scene and report how it ends");
  add_scene(run, options.scene, options.layers);
  add_count<std::uint64_t>(
      run, "--steps", options.steps,
      "How many steps to take (default 600, or up to a minute with --until-rest)", 0)
      ->type_name("N");
  run.add_flag("--until-rest", options.until_rest,
               "Run until all is asleep, or else say why it is not");
  add_count(run, "--threads", options.threads, "How many threads share a step", 1, 256)
      ->type_name("T");
  add_simd(run, options.instruction_set);
  run.add_flag("--json", options.json, "Print the final state as one JSON object");
  run.add_flag("--profile", options.profile, "Report the time spent in each stage of the step");
  CLI::Option* trace =
      run.add_option("--trace", options.trace, "Write the state as JSON Lines while running")
          ->type_name("FILE");
  add_count<std::uint64_t>(run, "--every", options.every, "Trace every K-th step", 1)
      ->type_name("K")
      ->needs(trace);
  run.add_option("--events", options.events, "Write what happens as JSON Lines while running")
      ->type_name("FILE");
  run.add_option("--save", options.save, "Write a snapshot after the last step")->type_name("FILE");
  run.add_option("--resume", options.resume, "Start from a snapshot of this scene")
      ->type_name("FILE");
  run.add_option("--png", options.png, "Draw the last step")->type_name("FILE");
  run.add_option("--gif", options.gif, "Draw the run as an animation")->type_name("FILE");
  run.add_option("--plot", options.plot, "Chart energy, awake count, overlap and leaks as SVG")
      ->type_name("FILE");
  add_size(run, options.size, "The size of the PNG and the GIF (default the scene's shape)");
}

void add_play(CLI::App& app, PlayOptions& options) {
  CLI::App& play = *app.add_subcommand("play", "Play a game in a window, or let its bot play");
  play.add_option("game", options.game, "One of " + game_names())->type_name("GAME");
  add_count<std::uint64_t>(play, "--seed", options.seed,
                           "Decides the game's luck (default random, or 0 if headless)", 0)
      ->type_name("N");
  CLI::Option* bot = play.add_flag("--bot", options.bot, "Let the game's bot play");
  CLI::Option* headless =
      play.add_flag("--headless", options.headless, "Open no window, and play at full speed");
  play.add_option("--record", options.record, "Write a replay of the last game")->type_name("FILE");
  play.add_flag("--json", options.json, "Print the result as one JSON object");
  add_count<std::uint32_t>(play, "--steps", options.steps, "Stop after so many steps", 0,
                           kit::max_replay_steps)
      ->type_name("N")
      ->needs(bot, headless);
  play.add_option("--png", options.png, "Draw the last step, or without --bot the start screen")
      ->type_name("FILE")
      ->needs(headless);
  add_size(play, options.size, "The size of the window or the picture");
  play.add_flag("--touch", options.touch, "Start with the layout for a touch screen");
  play.add_option("--map", options.maps, "For catapult, play this Tiled map. Repeat it for more")
      ->type_name("FILE")
      ->allow_extra_args(false);
}

void add_replay(CLI::App& app, ReplayOptions& options) {
  CLI::App& replay = *app.add_subcommand("replay", "Show a recorded game, and verify its result");
  replay.add_option("file", options.file, "The replay")->required()->type_name("FILE");
  replay.add_flag("--headless", options.headless, "Open no window, and only verify");
  replay.add_flag("--json", options.json, "Print the result as one JSON object");
}

void add_view(CLI::App& app, ViewOptions& options) {
  CLI::App& view = *app.add_subcommand("view", "Open a scene in the sandbox");
  add_scene(view, options.scene, options.layers);
  add_size(view, options.size, "The size of the window");
}

}  // namespace

Request parse_arguments(int argc, const char* const* argv) {
  CLI::App app("Cairn: 2D physics for games.", "cairn");
  app.set_version_flag("--version", fmt::format("cairn {}", version()));
  app.footer(
      "In place of a FILE, - is standard input or output.\n"
      "Exit status: 0 done, 1 could not do what was asked, 2 bad arguments or a bad file.");
  app.require_subcommand(0, 1);
  RunOptions run;
  add_run(app, run);
  PlayOptions play;
  add_play(app, play);
  ReplayOptions replay;
  add_replay(app, replay);
  ViewOptions view;
  add_view(app, view);

  try {
    app.parse(argc, argv);
    // Asking CLI11 to require a command would hide its better message for a misspelt one.
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A command such as \"run\"");
  } catch (const CLI::CallForHelp&) {
    return Notice{app.help()};
  } catch (const CLI::CallForVersion& call) {
    return Notice{fmt::format("{}\n", call.what())};
  } catch (const CLI::ParseError& error) {
    std::string command = "cairn";
    for (const CLI::App* chosen : app.get_subcommands()) command += " " + chosen->get_name();
    throw Failure(ExitStatus::bad_input, error.what(), fmt::format("Try \"{} --help\".", command));
  }
  if (app.got_subcommand("play")) return play;
  if (app.got_subcommand("replay")) return replay;
  if (app.got_subcommand("view")) return view;
  return run;
}

}  // namespace cairn::app

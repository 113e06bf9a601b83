#include "arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "body_workloads.hpp"

namespace cairn::bench {
namespace {

CLI::Option* add_choice(CLI::App& app, const std::string& name, Choice& choice,
                        const std::string& help) {
  const auto keep = [&choice](const std::vector<std::string>& names) { choice = names; };
  return app.add_option_function<std::vector<std::string>>(name, keep, help)
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
}

}  // namespace

std::optional<Options> parse_arguments(int argc, const char* const* argv) {
  CLI::App app("Cairn's benchmark. Each command prints Markdown.", "cairn-bench");
  app.fallthrough()->require_subcommand(0, 1);
  app.add_subcommand("race", "Cairn and each installed peer on the same scenes (the default)");
  const CLI::App* profile = app.add_subcommand("profile", "Where Cairn's time goes in each scene");
  const CLI::App* studies =
      app.add_subcommand("studies", "How Cairn responds to threads, size, empty space and sleep");

  Options options;
  add_choice(app, "--only", options.only,
             "Only these scenes: pile, gas, pachinko, boulders, mixer, jar\n"
             "or with --bodies: large_pyramid, many_pyramids, tumbler, smash, junkyard,\n"
             "joint_grid, ragdolls, castle\n"
             "or these studies: threads, size, memory, stray, sleep, obstacles, snapshots, "
             "lookahead");
  const CLI::Option* peers = add_choice(app, "--peers", options.peers,
                                        "Only these peers in the race: box2d-3, box2d-2, or none");
  app.add_flag("--bodies", options.bodies,
               "Race or profile the scenes with bodies, in place of those with circles");
  app.add_option("--rounds", options.rounds, "Take the median of this many rounds (default 3)")
      ->check(CLI::Range(1, 1000));
  const CLI::Option* threads =
      app.add_option("--threads", options.threads,
                     "How many threads share a step in the race or the profile (default 1)")
          ->check(CLI::Range(1, 256));
  app.add_option("--steps", options.steps,
                 "Time this many steps in place of each scene's own count, for a quick look")
      ->check(CLI::Range(1, 1'000'000));

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    app.clear();  // A command's own help would not list the options.
    fmt::print("{}", app.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }

  if (*profile) options.command = Command::profile;
  if (*studies) options.command = Command::studies;
  if (*peers && options.command != Command::race) throw UsageError("--peers is only for the race");
  if (*threads && *studies) throw UsageError("--threads is only for the race and the profile");
  if (options.bodies && *studies) throw UsageError("--bodies is only for the race and the profile");
  if (options.peers == std::vector<std::string>{"none"}) options.peers.emplace();
  return options;
}

void reject(std::string_view option, std::string_view name,
            std::span<const std::string_view> known) {
  throw UsageError(fmt::format("{}: this build has no \"{}\"; it has {}", option, name,
                               known.empty() ? "none" : fmt::to_string(fmt::join(known, ", "))));
}

std::vector<Workload> chosen_scenes(const Options& options) {
  using Book = std::span<const Recipe>;
  const Book book = options.bodies ? Book(body_recipes) : Book(recipes);
  std::vector<Workload> scenes;
  for (const Recipe& recipe : choose<Recipe>(book, &Recipe::name, "--only", options.only)) {
    Workload& scene = scenes.emplace_back(recipe.make(recipe.standard_count));
    scene.world.threads = options.threads;
    scene.steps = options.steps.value_or(scene.steps);
  }
  return scenes;
}

}  // namespace cairn::bench

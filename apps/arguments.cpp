#include "arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>
#include <string_view>
#include <vector>

#include "cairn/world.hpp"
#include "failure.hpp"

namespace cairn::app {
namespace {

/// Adds an option that takes a decimal count. CLI11's own conversion reads "010" as eight.
template <class Count>
CLI::Option* add_count(CLI::App& command, const std::string& name, Count& target,
                       const std::string& help, Count least,
                       Count most = std::numeric_limits<Count>::max()) {
  const auto convert = [=, &target](const std::string& text) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, target);
    if (error == std::errc{} && stop == end && target >= least && target <= most) return;
    const bool capped = most < std::numeric_limits<Count>::max();
    throw CLI::ValidationError(
        name, fmt::format("expected a whole number from {} {}, found \"{}\"", least,
                          capped ? fmt::format("to {}", most) : "up", text));
  };
  return command.add_option_function<std::string>(name, convert,
                                                  fmt::format("{} (default {})", help, target));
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

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Simulate a scene and report how it ends");
  run.add_option("scene", options.scene, "The scene file")->required()->type_name("FILE");
  add_count<std::uint64_t>(run, "--steps", options.steps, "How many steps to take", 0)
      ->type_name("N");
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
}

}  // namespace

Request parse_arguments(int argc, const char* const* argv) {
  CLI::App app("Cairn: 2D physics for circles.", "cairn");
  app.set_version_flag("--version", fmt::format("cairn {}", version()));
  app.footer("Exit status: 0 done, 1 could not do what was asked, 2 bad arguments or a bad file.");
  RunOptions options;
  add_run(app, options);

  try {
    app.parse(argc, argv);
    // Asking CLI11 to require a command would hide its better message for a misspelt one.
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A command such as \"run\"");
  } catch (const CLI::CallForHelp&) {
    return Notice{app.help()};
  } catch (const CLI::CallForVersion& call) {
    return Notice{fmt::format("{}\n", call.what())};
  } catch (const CLI::ParseError& error) {
    const std::string_view command = app.got_subcommand("run") ? "cairn run" : "cairn";
    throw Failure(ExitStatus::bad_input,
                  fmt::format("{}\nTry \"{} --help\".", error.what(), command));
  }
  return options;
}

}  // namespace cairn::app

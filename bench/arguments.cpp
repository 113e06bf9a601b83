#include "arguments.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstddef>

namespace cairn::bench {

const std::string_view usage = R"(Usage: cairn-bench [COMMAND] [OPTIONS]

Commands, each of which prints Markdown:
  race       Cairn and each installed peer on the six scenes (the default)
  profile    Where Cairn's time goes in each scene
  studies    How Cairn responds to threads, size, empty space and sleep

Options:
  --only A,B     Only these scenes: pile, gas, pachinko, boulders, mixer, jar
                 or these studies: threads, size, memory, stray, sleep, obstacles,
                 snapshots
  --peers A,B    Only these peers in the race: box2d-3, box2d-2, or none
  --rounds N     Take the median of this many rounds (default 3)
  --threads T    How many threads share a step in the race or the profile (default 1)
  --steps N      Time this many steps in place of each scene's own count, for a quick look
  --help         Print this
)";

namespace {

std::vector<std::string_view> split_at_commas(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin <= text.size(); begin += parts.back().size() + 1) {
    parts.push_back(text.substr(begin, text.find(',', begin) - begin));
  }
  return parts;
}

int parse_count(std::string_view option, std::string_view text, int most) {
  int count = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, count);
  if (error == std::errc{} && stop == end && count >= 1 && count <= most) return count;
  throw UsageError(
      fmt::format("{}: expected a whole number from 1 to {}, found \"{}\"", option, most, text));
}

Command parse_command(std::string_view word) {
  if (word == "race") return Command::race;
  if (word == "profile") return Command::profile;
  if (word == "studies") return Command::studies;
  throw UsageError(fmt::format("unknown command \"{}\"", word));
}

void set_option(Options& options, std::string_view option, std::string_view value) {
  if (option == "--only") {
    options.only = split_at_commas(value);
  } else if (option == "--peers" && options.command == Command::race) {
    options.peers = value == "none" ? std::vector<std::string_view>{} : split_at_commas(value);
  } else if (option == "--rounds") {
    options.rounds = parse_count(option, value, 1000);
  } else if (option == "--threads" && options.command != Command::studies) {
    options.threads = parse_count(option, value, 256);
  } else if (option == "--steps") {
    options.steps = parse_count(option, value, 1'000'000);
  } else {
    throw UsageError(fmt::format("\"{}\" is not an option of this command", option));
  }
}

}  // namespace

Options parse_arguments(std::span<const std::string_view> arguments) {
  Options options;
  if (std::ranges::count(arguments, "--help") > 0) {
    options.command = Command::help;
    return options;
  }
  if (!arguments.empty() && !arguments.front().starts_with('-')) {
    options.command = parse_command(arguments.front());
    arguments = arguments.subspan(1);
  }
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    set_option(options, arguments[i], i + 1 < arguments.size() ? arguments[i + 1] : "");
  }
  return options;
}

void reject(std::string_view option, std::string_view name,
            std::span<const std::string_view> known) {
  throw UsageError(fmt::format("{}: this build has no \"{}\"; it has {}", option, name,
                               known.empty() ? "none" : fmt::to_string(fmt::join(known, ", "))));
}

std::vector<Workload> chosen_scenes(const Options& options) {
  std::vector<Workload> scenes;
  for (const Recipe& recipe : choose<Recipe>(recipes, &Recipe::name, "--only", options.only)) {
    Workload& scene = scenes.emplace_back(recipe.make(recipe.standard_count));
    scene.world.threads = options.threads;
    scene.steps = options.steps.value_or(scene.steps);
  }
  return scenes;
}

}  // namespace cairn::bench

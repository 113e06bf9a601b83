// Runs the golden scenes, and compares them with the list. It needs only the engine, so it can be
// built for any platform.
#include <array>
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include "golden/scenes.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr const char* usage = R"(usage: cairn-golden LIST [OPTION]
  --quick [SET]  one run, with this instruction set or else the fastest
  --threads      the same, on two threads throughout and not just for a second
  --rewrite      replace the list, if all instruction sets agree
)";

constexpr const char* heading =
    "# Written by scripts/golden --rewrite. Once released, a line changes only with the rules.\n"
    "# scene      World::hash       events and answers  saved file\n";

/// A way to run the scenes that must make no difference.
struct Variant {
  std::string_view instruction_set;
  int threads = 1;
  bool resumed = false;  ///< From a file, half way through.
  bool goes_on_alone =
      false;  ///< After its first second, as threads that wait for each other are dear.
};

Variant hardest(std::string_view instruction_set) { return {instruction_set, 2, true}; }
Variant quickest(std::string_view instruction_set) { return {instruction_set, 2, true, true}; }

void dismiss_workers(World& world) {
  WorldOptions options = world.options();
  options.threads = 1;
  world.change(options).value();
}

World start(const bench::Workload& scene, const Variant& variant) {
  WorldOptions options = scene.world;
  options.instruction_set = variant.instruction_set;
  options.threads = variant.threads;
  World world = make_world(options, scene.circles, scene.obstacles);
  for (const BodyOptions& body : scene.bodies) world.add_body(body).value();
  return world;
}

std::string line_for(const GoldenScene& scene, const Variant& variant) {
  constexpr int steps_between_looks = 30;
  World world = start(scene.workload, variant);
  const Script script = scene.begin != nullptr ? scene.begin(world) : nullptr;
  Digest seen;
  for (int step = 1; step <= scene.workload.steps; ++step) {
    if (variant.goes_on_alone && step == 60) dismiss_workers(world);
    if (script) script(world, seen);
    if (variant.resumed && step == scene.workload.steps / 2) {
      world.deserialize(world.serialize().value()).value();
    }
    world.step();
    seen(world.events());
    if (step % steps_between_looks == 0) seen(digest_contents(world), digest_contacts(world));
  }

  std::array<char, 100> line{};
  std::snprintf(line.data(), line.size(),
                "%-11s  %016" PRIx64 "  %016" PRIx64 "    %016" PRIx64 "\n",
                std::string(scene.workload.name).c_str(), world.hash(), seen.value(),
                digest(world.serialize().value()));
  return line.data();
}

std::string list_for(const Variant& variant) {
  std::string list = heading;
  for (const GoldenScene& scene : golden_scenes()) list += line_for(scene, variant);
  return list + "rules " + std::to_string(rules_version()) + "\n";
}

/// Prints the verdict, and the lines that differ.
bool matches(const std::string& expected, const Variant& variant) {
  const std::string found = list_for(variant);
  std::printf("%s, threads: %d%s%s: %s\n", std::string(variant.instruction_set).c_str(),
              variant.threads, variant.goes_on_alone ? " at first" : "",
              variant.resumed ? ", resumed from a file" : "",
              found == expected ? "same" : "DIFFERENT");
  std::istringstream lines(found);
  for (std::string line; std::getline(lines, line);) {
    if (expected.find(line + "\n") == std::string::npos) std::printf("  %s\n", line.c_str());
  }
  return found == expected;
}

bool all_match(const std::string& expected) {
  bool same = matches(expected, hardest(instruction_sets().front()));
  for (const std::string_view set : instruction_sets()) same = matches(expected, {set}) && same;
  return same;
}

/// Checks one variant if it is given, and otherwise all.
int check(const char* path, std::optional<Variant> only = {}) {
  std::ostringstream list;
  if (!(list << std::ifstream(path).rdbuf())) {
    std::fprintf(stderr, "cannot read %s\n", path);
    return 2;
  }
  if (only ? matches(list.str(), *only) : all_match(list.str())) return 0;
  std::puts("If the rules were meant to change, see \"Golden hashes\" in docs/compatibility.md.");
  return 1;
}

int rewrite(const char* path) {
  const std::string list = list_for({instruction_sets().front()});
  if (!all_match(list)) return 1;
  if (std::ofstream(path, std::ios::binary) << list << std::flush) return 0;
  std::fprintf(stderr, "cannot write %s\n", path);
  return 2;
}

int run_command(std::span<char* const> arguments) {
  const std::string_view option = arguments.size() > 2 ? arguments[2] : "";
  if (arguments.size() == 2) return check(arguments[1]);
  if (arguments.size() == 3 && option == "--rewrite") return rewrite(arguments[1]);
  if (arguments.size() == 3 && option == "--threads") {
    return check(arguments[1], hardest(instruction_sets().front()));
  }
  if (arguments.size() <= 4 && option == "--quick") {
    const std::string_view set = arguments.size() == 4 ? arguments[3] : instruction_sets().front();
    const Result<World> probe = World::create({.instruction_set = set});
    if (probe) return check(arguments[1], quickest(set));
    std::fprintf(stderr, "%s\n", probe.error().message.c_str());
    return 2;
  }
  std::fputs(usage, stderr);
  return 2;
}

}  // namespace
}  // namespace cairn::test

int main(int count, char** arguments) {
  return cairn::test::run_command({arguments, static_cast<std::size_t>(count)});
}

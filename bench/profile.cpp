// Cairn's stages, with a column for each scene.
#include "cairn/profile.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "commands.hpp"
#include "engine.hpp"
#include "report.hpp"
#include "timing.hpp"

namespace cairn::bench {
namespace {

/// One scene's profile in each round.
using Rounds = std::vector<Profile>;

Profile take_profile(Workload scene) {
  scene.world.profile = true;
  World world = start_world(scene);
  for (int step = 0; step < scene.steps; ++step) {
    spawn_due(scene, step, [&](const CircleOptions& circle) { world.add(circle).value(); });
    world.step();
  }
  return world.profile();
}

double total_seconds(const Profile& profile) {
  double sum = 0;
  for (const StageTime& stage : profile.stages) sum += stage.seconds;
  return sum;
}

Table start_table(std::string heading, std::span<const Workload> scenes) {
  std::vector<Table::Column> columns{{std::move(heading), 16, Table::Align::left}};
  for (const Workload& scene : scenes) columns.push_back({std::string(scene.name), 8});
  return Table(std::move(columns));
}

/// Prints a total of each scene's profile, divided by the number of steps.
void print_row(const Table& table, std::string_view label, std::span<const Rounds> scenes,
               auto total_of) {
  std::vector<std::string> cells{std::string(label)};
  for (const Rounds& rounds : scenes) {
    const double mean = median(rounds, total_of) / static_cast<double>(rounds.front().steps);
    cells.push_back(fmt::format("{:.{}f}", mean, mean < 10 ? 2 : 0));
  }
  table.print_row(cells);
}

}  // namespace

void run_profile(const Options& options) {
  const std::vector<Workload> scenes = chosen_scenes(options);
  print_conditions(options);
  fmt::print("- Threads: {}\n", options.threads);

  std::vector<Rounds> profiles(scenes.size());
  for (int round = 0; round < options.rounds; ++round) {
    for (std::size_t i = 0; i < scenes.size(); ++i) profiles[i].push_back(take_profile(scenes[i]));
  }

  const Table times = start_table("µs a step", scenes);
  const std::vector<StageTime>& stages = profiles.front().front().stages;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    print_row(times, stages[i].name, profiles,
              [i](const Profile& profile) { return 1e6 * profile.stages[i].seconds; });
  }
  print_row(times, "all stages", profiles,
            [](const Profile& profile) { return 1e6 * total_seconds(profile); });

  const Table counts = start_table("In a step", scenes);
  print_row(counts, "substeps", profiles, &Profile::substeps);
  print_row(counts, "searches", profiles, &Profile::searches);
  print_row(counts, "contacts", profiles, &Profile::contacts);
  print_row(counts, "impacts", profiles, &Profile::impacts);
}

}  // namespace cairn::bench

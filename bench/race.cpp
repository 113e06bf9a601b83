// Cairn and its peers on the same scenes.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "accuracy.hpp"
#include "body_accuracy.hpp"
#include "commands.hpp"
#include "engine.hpp"
#include "peers/peers.hpp"
#include "report.hpp"
#include "timing.hpp"

namespace cairn::bench {
namespace {

/// One engine's run through one scene. Accuracy is that of the final state.
struct Lap {
  double milliseconds = 0;
  std::optional<double> high_overlap{};  ///< The 99th percentile. Only where things collide.
  std::optional<double> worst_overlap{};
  float wall_crossing = 0;
  std::optional<double> energy_kept{};  ///< Only without gravity, where it should be all.
  std::optional<double> widest_gap{};   ///< Only with joints.
};

/// Takes a scene's steps, with what it spawns between them.
struct Driver {
  Simulation& simulation;
  const Workload& scene;
  int steps_done = 0;

  void step() {
    spawn_due(scene, steps_done++, [&](const CircleOptions& circle) { simulation.spawn(circle); });
    simulation.step();
  }
};

/// `depths` are in ascending order.
void note_overlap(std::span<const float> depths, Lap& lap) {
  lap.high_overlap = depths[depths.size() * 99 / 100];
  lap.worst_overlap = depths.back();
}

void measure_bodies(std::span<const Body> bodies, const Workload& scene, Lap& lap) {
  const auto collides = [](const BodyOptions& body) { return body.filter.mask != 0; };
  if (std::ranges::any_of(scene.bodies, collides)) {
    note_overlap(overlaps(bodies, scene.joints), lap);
  }
  if (scene.world.bounds) lap.wall_crossing = wall_crossing(bodies, *scene.world.bounds);
  if (!scene.joints.empty()) lap.widest_gap = widest_gap(scene, bodies);
}

Lap run_lap(const Engine& engine, const Workload& scene) {
  const std::unique_ptr<Simulation> simulation = engine.start(scene);
  const double first_energy = kinetic_energy(simulation->circles());
  Driver driver{*simulation, scene};
  Lap lap{.milliseconds = time_steps(driver, scene.steps)};

  const std::vector<Circle> circles = simulation->circles();
  if (std::vector<Body> bodies = simulation->bodies(); !bodies.empty()) {
    for (const Circle& circle : circles) bodies.push_back(as_body(circle));
    measure_bodies(bodies, scene, lap);
    return lap;
  }
  note_overlap(overlaps(circles), lap);
  if (scene.world.bounds) lap.wall_crossing = wall_crossing(circles, *scene.world.bounds);
  if (scene.world.gravity == Vec2{}) lap.energy_kept = kinetic_energy(circles) / first_energy;
  return lap;
}

std::string percent_if(std::optional<double> share) { return share ? percent(*share) : ""; }

Table start_results(bool bodies) {
  std::vector<Table::Column> columns{{"Scene", bodies ? 13U : 8U, Table::Align::left},
                                     {bodies ? "Bodies" : "Circles"},
                                     {"Engine", 11, Table::Align::left},
                                     {"ms a step"},
                                     {"Ratio", 6},
                                     {"99th-percentile overlap"},
                                     {"Worst overlap"},
                                     {"Past a wall"}};
  // No scene with bodies is elastic, and only those have joints.
  columns.push_back({bodies ? "Widest gap in a joint" : "Energy kept"});
  return Table(std::move(columns));
}

/// For each engine, its first lap with the median time of all its laps. The engines take turns, so
/// that a slow spell of the machine falls on them all.
std::vector<Lap> run_heat(std::span<const Engine> engines, const Workload& scene, int rounds) {
  std::vector<std::vector<Lap>> laps(engines.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < engines.size(); ++i) laps[i].push_back(run_lap(engines[i], scene));
  }
  std::vector<Lap> results;
  for (const std::vector<Lap>& own : laps) {
    results.emplace_back(own.front()).milliseconds = median(own, &Lap::milliseconds);
  }
  return results;
}

/// Cairn, and then the peers that were asked for.
std::vector<Engine> line_up(const Choice& peers) {
  std::vector<Engine> installed;
  for (const std::optional<Engine>& peer : {box2d_3(), box2d_2()}) {
    if (peer) installed.push_back(*peer);
  }
  std::vector<Engine> engines = choose<Engine>(installed, &Engine::key, "--peers", peers);
  engines.insert(engines.begin(), cairn_engine());
  return engines;
}

double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

/// `ratios` has, for each engine and scene, its time divided by Cairn's.
void print_standings(std::span<const Engine> engines, std::span<const std::vector<double>> ratios) {
  if (engines.size() == 1) return;
  const Table table(
      {{"Cairn's speed against", 0, Table::Align::left}, {"Geometric mean"}, {"Least", 6}});
  for (std::size_t i = 1; i < engines.size(); ++i) {
    table.print_row({engines[i].name, figure(geometric_mean(ratios[i])) + "×",
                     figure(std::ranges::min(ratios[i])) + "×"});
  }
}

}  // namespace

void run_race(const Options& options) {
  const std::vector<Engine> engines = line_up(options.peers);
  const std::vector<Workload> scenes = chosen_scenes(options);

  print_conditions(options);
  for (const Engine& engine : engines) {
    fmt::print("- {}: {}, with {}\n", engine.name,
               counted(engine.threaded ? options.threads : 1, "thread"), engine.settings);
  }
  fmt::print("- Ratio: an engine's time divided by Cairn's\n");
  if (options.bodies) {
    fmt::print("- Overlap: a share of the smaller size, which is 2 × area / perimeter\n");
  }
  const Table table = start_results(options.bodies);

  std::vector<std::vector<double>> ratios(engines.size());
  for (const Workload& scene : scenes) {
    const std::vector<Lap> laps = run_heat(engines, scene, options.rounds);
    const auto count = static_cast<int>(scene.circles.size() + scene.bodies.size());
    for (std::size_t i = 0; i < engines.size(); ++i) {
      const Lap& lap = laps[i];
      const double ratio = ratios[i].emplace_back(lap.milliseconds / laps.front().milliseconds);
      table.print_row({std::string(scene.name), grouped(count), engines[i].name,
                       figure(lap.milliseconds), figure(ratio) + "×", percent_if(lap.high_overlap),
                       percent_if(lap.worst_overlap), percent(lap.wall_crossing),
                       lap.widest_gap ? fmt::format("{:.2f} mm", 1000 * *lap.widest_gap)
                                      : percent_if(lap.energy_kept)});
    }
  }
  print_standings(engines, ratios);
}

}  // namespace cairn::bench

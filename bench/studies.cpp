// Cairn against itself: each study changes one thing about a scene and prints what that costs.
#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands.hpp"
#include "engine.hpp"
#include "peers/scenery.hpp"
#include "report.hpp"
#include "trial.hpp"

namespace cairn::bench {
namespace {

constexpr int standard_pile = 10'000;
constexpr int large_pile = 100'000;

Run start(const Workload& scene) { return {start_world(scene), scene.steps}; }

Table start_table(std::string subject, std::vector<Table::Column> figures) {
  figures.insert(figures.begin(), {std::move(subject), 32, Table::Align::left});
  return Table(std::move(figures));
}

void study_threads(const Options& options) {
  constexpr std::array thread_counts{1, 2, 8};
  const Table table = start_table("Threads", {{"ms a step"}, {"Speed", 6}});
  for (const Recipe recipe : {Recipe{"pile", pile, large_pile}, Recipe{"jar", jar, 150}}) {
    std::vector<Trial> trials;
    for (const int threads : thread_counts) {
      trials.emplace_back([=] {
        Workload scene = recipe.make(recipe.standard_count);
        scene.world.threads = threads;
        return start(scene);
      });
    }
    const std::vector<Cost> costs = measure(trials, options);
    for (std::size_t i = 0; i < costs.size(); ++i) {
      table.print_row({fmt::format("{} of {} on {}", recipe.name, grouped(recipe.standard_count),
                                   counted(thread_counts.at(i), "thread")),
                       figure(costs[i].milliseconds),
                       figure(costs[0].milliseconds / costs[i].milliseconds) + "×"});
    }
  }
}

void study_size(const Options& options) {
  constexpr std::array counts{standard_pile, large_pile};
  std::vector<Trial> trials;
  for (const int count : counts) trials.emplace_back([=] { return start(pile(count)); });

  const Table table = start_table("Size", {{"ms a step"}, {"ns a circle"}, {"Growth"}});
  const std::vector<Cost> costs = measure(trials, options);
  const auto nanoseconds = [&](std::size_t i) {
    return 1e6 * costs[i].milliseconds / counts.at(i);
  };
  for (std::size_t i = 0; i < costs.size(); ++i) {
    table.print_row({"pile of " + grouped(counts.at(i)), figure(costs[i].milliseconds),
                     figure(nanoseconds(i)), figure(nanoseconds(i) / nanoseconds(0)) + "×"});
  }
}

void study_memory(const Options& options) {
  static constexpr int count = 1'000'000;
  const auto million = [] {
    Workload scene = pile(count);
    scene.steps = 60;  // By then most of the rows have landed.
    return start(scene);
  };
  const Table table = start_table("Memory", {{"ms a step"}, {"Peak MB"}, {"Bytes a circle"}});
  const Cost cost = measure({million}, options).front();
  table.print_row({"pile of " + grouped(count), figure(cost.milliseconds), figure(cost.bytes / 1e6),
                   figure(cost.bytes / count)});
}

/// A pile in a pit of boxes, with endless space around it.
Workload pile_in_the_open() {
  Workload scene = pile(standard_pile);
  scene.obstacles = scenery(scene);
  scene.world.bounds.reset();
  return scene;
}

void study_stray(const Options& options) {
  const auto alone = [] { return start(pile_in_the_open()); };
  const auto with_stray = [] {
    Workload scene = pile_in_the_open();
    scene.circles.push_back({.position = {1e6F, 1e6F}, .radius = 0.25F});
    return start(scene);
  };
  const std::array labels{"pile of " + grouped(standard_pile),
                          std::string("and a circle 1,400 km away")};

  const Table table =
      start_table("Empty space", {{"ms a step"}, {"Time", 6}, {"Peak MB"}, {"Memory"}});
  const std::vector<Cost> costs = measure({alone, with_stray}, options);
  for (std::size_t i = 0; i < costs.size(); ++i) {
    table.print_row({labels.at(i), figure(costs[i].milliseconds),
                     figure(costs[i].milliseconds / costs[0].milliseconds) + "×",
                     figure(costs[i].bytes / 1e6), figure(costs[i].bytes / costs[0].bytes) + "×"});
  }
}

/// A pile that has collapsed, and is kept awake.
Run settled_pile() {
  Run run = start(pile(standard_pile));
  for (int step = 0; step < run.steps; ++step) run.world.step();
  return run;
}

Run sleeping_pile() {
  constexpr int patience = 7200;  // steps
  Workload scene = pile(standard_pile);
  scene.world.sleep = true;
  Run run = start(scene);
  for (int step = 0; step < patience && !run.world.at_rest(); ++step) run.world.step();
  if (!run.world.at_rest()) throw std::runtime_error("the pile did not fall asleep");
  return run;
}

Run sleeping_pile_and_ball() {
  constexpr Material elastic{.restitution = 1, .friction = 0, .rolling_resistance = 0};
  Run run = sleeping_pile();
  run.world.add_obstacle({.shape = Box{{10, 50}, {20, 51}}}).value();
  run.world.add({.position = {15, 55}, .radius = 0.25F, .material = elastic}).value();
  return run;
}

void study_sleep(const Options& options) {
  const std::array labels{fmt::format("pile of {}, awake", grouped(standard_pile)),
                          std::string("asleep"), std::string("asleep, while a ball bounces")};
  const Table table = start_table("Sleep", {{"ms a step"}, {"Time", 9}});
  const std::vector<Cost> costs =
      measure({settled_pile, sleeping_pile, sleeping_pile_and_ball}, options);
  for (std::size_t i = 0; i < costs.size(); ++i) {
    table.print_row({labels.at(i), figure(costs[i].milliseconds),
                     figure(100 * costs[i].milliseconds / costs[0].milliseconds) + "%"});
  }
}

struct Study {
  std::string_view name;
  void (*run)(const Options& options);
};

constexpr std::array<Study, 5> studies{{
    {"threads", study_threads},
    {"size", study_size},
    {"memory", study_memory},
    {"stray", study_stray},
    {"sleep", study_sleep},
}};

}  // namespace

void run_studies(const Options& options) {
  const std::vector<Study> chosen = choose<Study>(studies, &Study::name, "--only", options.only);
  print_conditions(options);
  for (const Study& study : chosen) study.run(options);
}

}  // namespace cairn::bench

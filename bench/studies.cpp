// Cairn against itself: each study changes one thing about a scene and prints what that costs.
#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "body_workloads.hpp"
#include "commands.hpp"
#include "engine.hpp"
#include "lookahead.hpp"
#include "peers/scenery.hpp"
#include "report.hpp"
#include "timing.hpp"
#include "trial.hpp"

namespace cairn::bench {
namespace {

constexpr int standard_pile = 10'000;
constexpr int large_pile = 100'000;

Run start(const Workload& scene) { return {start_world(scene), scene.steps}; }

Table start_table(std::string subject, std::vector<Table::Column> figures) {
  figures.insert(figures.begin(), {std::move(subject), 36, Table::Align::left});
  return Table(std::move(figures));
}

void study_threads(const Options& options) {
  constexpr std::array thread_counts{1, 2, 8};
  const Table table = start_table("Threads", {{"ms a step"}, {"Speed", 6}});
  for (const Recipe recipe : {Recipe{"pile", pile, large_pile}, Recipe{"jar", jar, 150},
                              body_recipes[0], body_recipes[1]}) {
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
  const Table table = start_table("Memory", {{"ms a step"}, {"Peak MB"}, {"Bytes a body"}});
  const auto print = [&](const Recipe& recipe, int count) {
    const auto trial = [&] {
      Workload scene = recipe.make(recipe.standard_count);
      scene.steps = 60;  // By then most of a pile has landed.
      return start(scene);
    };
    const Cost cost = measure({trial}, options).front();
    table.print_row({fmt::format("{} with {}", recipe.name, grouped(count)),
                     figure(cost.milliseconds), figure(cost.bytes / 1e6),
                     figure(cost.bytes / count)});
  };
  print({"pile", pile, 1'000'000}, 1'000'000);
  print({"many_pyramids", many_pyramids, 2'000}, 110'000);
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

/// The scene, with that many discs, boxes and segments on all sides of its bounds and out of reach.
Workload amid_obstacles(Workload scene, std::size_t count) {
  constexpr float pitch = 1.5F;
  constexpr float clearance = 4;
  constexpr int columns = 240;
  const auto [low, high] = scene.world.bounds.value_or(Bounds{});
  const Vec2 corner = (low + high) / 2 - Vec2{1, 1} * (columns * pitch / 2);
  count += scene.obstacles.size();
  for (int cell = 0; scene.obstacles.size() < count; ++cell) {
    const int row = cell / columns;
    const Vec2 at =
        corner + Vec2{static_cast<float>(cell % columns), static_cast<float>(row)} * pitch;
    if (at.x > low.x - clearance && at.x < high.x + clearance && at.y > low.y - clearance &&
        at.y < high.y + clearance) {
      continue;
    }
    const std::array<Shape, 3> shapes{Disc{at, 0.3F}, Box{at, at + Vec2{1, 1}},
                                      Segment{at, at + Vec2{1, 0.5F}}};
    scene.obstacles.push_back({.shape = shapes.at(scene.obstacles.size() % shapes.size())});
  }
  return scene;
}

void study_obstacles(const Options& options) {
  static constexpr int count = 50'000;
  const Table table = start_table("Fixed obstacles", {{"ms a step"}, {"Time", 6}});
  // The jar shows any fixed cost. The mixer looks for obstacles anew in every step.
  for (const Workload& scene : {jar(150), mixer(4'000)}) {
    const std::array labels{
        fmt::format("{} of {}", scene.name, grouped(static_cast<int>(scene.circles.size()))),
        fmt::format("with {} all around it", grouped(count))};
    const std::vector<Cost> costs =
        measure({[&] { return start(scene); }, [&] { return start(amid_obstacles(scene, count)); }},
                options);
    for (std::size_t i = 0; i < costs.size(); ++i) {
      table.print_row({labels.at(i), figure(costs[i].milliseconds),
                       figure(costs[i].milliseconds / costs[0].milliseconds) + "×"});
    }
  }
}

/// Something other than a step, for `time_steps` to time.
struct Chore {
  std::string_view label;
  std::function<void()> step;
};

void study_snapshots(const Options& options) {
  // No awake step is quicker than that of a jar which has settled.
  World world = start_world(jar(150));
  time_steps(world, 600);
  Snapshot snapshot;
  const auto save_and_restore = [&] {
    world.save(snapshot).value();
    world.restore(snapshot).value();
  };
  const std::array<Chore, 4> chores{{
      {"step a jar of 150, awake", [&] { world.step(); }},
      {"save and restore it", save_and_restore},
      {"save, restore and step it",
       [&] {
         save_and_restore();
         world.step();
       }},
      {"serialize and deserialize it",
       [&] { world.deserialize(world.serialize().value()).value(); }},
  }};

  using Round = std::array<double, chores.size()>;
  std::vector<Round> rounds(static_cast<std::size_t>(options.rounds));
  for (Round& round : rounds) {
    for (std::size_t i = 0; i < chores.size(); ++i) {
      round.at(i) = 1000 * time_steps(chores.at(i), options.steps.value_or(2'000));
    }
  }
  const Table table = start_table("Snapshots", {{"µs", 7}, {"Steps", 7}});
  for (std::size_t i = 0; i < chores.size(); ++i) {
    table.print_row(
        {std::string(chores.at(i).label),
         figure(median(rounds, [&](const Round& round) { return round.at(i); })),
         figure(median(rounds, [&](const Round& round) { return round.at(i) / round[0]; }))});
  }
}

void study_lookahead(const Options& options) {
  const Table table = start_table("Looking ahead", {{"ms a move"}, {"Steps to rest"}});
  for (const auto& [label, make, moves] :
       {std::tuple("drop a circle into a jar of 40", &Lookahead::jar, 500),
        std::tuple("break a rack of pool", &Lookahead::pool, 500),
        std::tuple("drop one onto a pile of 10,000", &Lookahead::pile, 10)}) {
    std::vector<double> times;
    int steps = 0;
    for (int round = 0; round < options.rounds; ++round) {
      Lookahead lookahead = make();
      times.push_back(time_steps(lookahead, options.steps.value_or(moves)));
      steps = lookahead.steps_taken() / lookahead.moves();
    }
    table.print_row({label, figure(median(times, std::identity{})), grouped(steps)});
  }
}

struct Study {
  std::string_view name;
  void (*run)(const Options& options);
};

constexpr std::array<Study, 8> studies{{
    {"threads", study_threads},
    {"size", study_size},
    {"memory", study_memory},
    {"stray", study_stray},
    {"sleep", study_sleep},
    {"obstacles", study_obstacles},
    {"snapshots", study_snapshots},
    {"lookahead", study_lookahead},
}};

}  // namespace

void run_studies(const Options& options) {
  const std::vector<Study> chosen = choose<Study>(studies, &Study::name, "--only", options.only);
  print_conditions(options);
  for (const Study& study : chosen) study.run(options);
}

}  // namespace cairn::bench

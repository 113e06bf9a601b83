#include "run/run.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "io/failure.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "io/paths.hpp"
#include "io/progress_bar.hpp"
#include "io/scene_file.hpp"
#include "run/losses.hpp"
#include "run/records.hpp"
#include "run/report.hpp"
#include "run/rest_report.hpp"
#include "run/rest_watch.hpp"
#include "scene/playback.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

constexpr std::uint64_t default_steps = 600;
constexpr double default_seconds_to_rest = 60;

scene::Playback start(scene::Scene scene, const RunOptions& options) {
  scene.world.threads = options.threads;
  scene.world.instruction_set = options.instruction_set;
  scene.world.profile = options.profile;
  scene::Playback playback = required(scene::Playback::start(std::move(scene)), options.scene);
  if (options.resume) {
    const std::string bytes = read_snapshot_file(*options.resume);
    const Status resumed = playback.resume(std::as_bytes(std::span(bytes)));
    if (!resumed) {
      throw Failure(ExitStatus::bad_input, *options.resume + ": " + resumed.error().message);
    }
  }
  return playback;
}

std::vector<NamedFile> files_of(const RunOptions& options,
                                std::span<const std::string> map_files = {}) {
  std::vector<NamedFile> files{{"scene", options.scene},
                               {"snapshot", options.resume},
                               {"snapshot", options.save, "--save"},
                               {"trace", options.trace, "--trace"},
                               {"events", options.events, "--events"},
                               {"PNG", options.png, "--png"},
                               {"GIF", options.gif, "--gif"},
                               {"plot", options.plot, "--plot"}};
  for (const std::string& path : map_files) files.insert(files.begin(), {"map", path});
  return files;
}

struct Outcome {
  std::uint64_t steps = 0;
  Seconds stepping{};  ///< The time spent inside the steps.
  Losses losses{};
  std::optional<RestReport> rest{};

  [[nodiscard]] std::optional<Unrest> unrest() const {
    if (!rest || rest->rest_step) return std::nullopt;
    return Unrest{rest->jammed ? rest->overlap : std::nullopt};
  }
};

std::uint64_t step_limit(const RunOptions& options, const World& world) {
  const double minute = std::round(default_seconds_to_rest / world.step_duration());
  return options.steps.value_or(options.until_rest ? static_cast<std::uint64_t>(minute)
                                                   : default_steps);
}

/// Takes the steps and writes the files. With a watch, it stops once the scene is at rest.
Outcome simulate(scene::Playback& playback, const RunOptions& options,
                 std::optional<RestWatch> watch) {
  Records records(options, playback);
  World& world = playback.world();
  if (watch) watch->observe(world);

  Outcome outcome;
  const std::uint64_t limit = step_limit(options, world);
  for (ProgressBar progress(limit); outcome.steps < limit && !(watch && watch->is_over());) {
    required(playback.apply_due_actions(), options.scene, ExitStatus::failed);

    const auto before = ProgressBar::Clock::now();
    world.step();
    const auto after = ProgressBar::Clock::now();
    outcome.stepping += after - before;

    progress.update(++outcome.steps, after);
    records.add_step();
    outcome.losses.observe(playback);
    if (watch) watch->observe(world);
  }
  if (watch) outcome.rest = watch->report(playback);
  records.finish(outcome.unrest());
  return outcome;
}

void print(const Outcome& outcome, const scene::Playback& playback, const RunOptions& options) {
  Output out = report_stream(files_of(options));
  if (options.json) {
    write_state(out, playback, [&](JsonWriter& json) {
      write_run_members(json, playback.world(), outcome.stepping);
      outcome.losses.write_member(json);
      if (outcome.rest) write_rest_member(json, playback, *outcome.rest);
    });
  } else {
    write_summary(out, playback, outcome.steps, outcome.stepping);
    if (outcome.rest) write_rest_summary(out, playback, *outcome.rest);
  }
  out.close();
}

}  // namespace

void run(const RunOptions& options) {
  if (options.size && !options.png && !options.gif) {
    throw Failure(ExitStatus::bad_input, "--size requires --png or --gif");
  }
  refuse_clashes(files_of(options), options.json);
  auto [scene, map_files] = open_scene(options.scene, options.layers);
  refuse_clashes(files_of(options, map_files), options.json);
  std::optional<RestWatch> watch;
  if (options.until_rest) watch.emplace(Plan(scene));
  scene::Playback playback = start(std::move(scene), options);

  const Outcome outcome = simulate(playback, options, std::move(watch));
  print(outcome, playback, options);
  if (options.profile && !options.json) {
    Output aside = Output::standard_error();
    write_profile(aside, playback.world().profile());
    aside.close();
  }
  outcome.losses.warn();
  if (outcome.rest && !outcome.rest->rest_step) {
    throw Failure(ExitStatus::failed, fmt::format("{}: not at rest by step {}: {}", options.scene,
                                                  playback.world().step_count(),
                                                  reason_for_unrest(playback, *outcome.rest)));
  }
}

}  // namespace cairn::app

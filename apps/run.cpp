#include "run.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <system_error>
#include <utility>

#include "failure.hpp"
#include "files.hpp"
#include "progress_bar.hpp"
#include "report.hpp"
#include "scene/playback.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

/// The result's value, or a `Failure` that blames the scene file.
template <class T>
T checked(Result<T> result, const RunOptions& options, ExitStatus status) {
  if (!result) throw Failure(status, fmt::format("{}: {}", options.scene, result.error().message));
  return std::move(result).value();
}

scene::Scene load(const RunOptions& options) {
  scene::Scene scene =
      checked(scene::parse(read_scene_file(options.scene)), options, ExitStatus::bad_input);
  scene.world.threads = options.threads;
  scene.world.instruction_set = options.instruction_set;
  scene.world.profile = options.profile;
  return scene;
}

std::optional<Output> open_trace(const RunOptions& options) {
  if (!options.trace) return std::nullopt;
  std::error_code no_such_file;
  if (std::filesystem::equivalent(*options.trace, options.scene, no_such_file)) {
    throw Failure(ExitStatus::bad_input,
                  fmt::format("--trace: writing {} would overwrite the scene", *options.trace));
  }
  return Output::create(*options.trace);
}

/// Takes all the steps, and returns the time spent inside them.
Seconds simulate(scene::Playback& playback, const RunOptions& options) {
  std::optional<Output> trace = open_trace(options);
  if (trace) write_frame(*trace, playback);

  World& world = playback.world();
  ProgressBar progress(options.steps);
  Seconds stepping{};
  while (world.step_count() < options.steps) {
    checked(playback.apply_due_actions(), options, ExitStatus::failed);

    const auto start = ProgressBar::Clock::now();
    world.step();
    const auto end = ProgressBar::Clock::now();
    stepping += end - start;

    progress.update(world.step_count(), end);
    if (trace && world.step_count() % options.every == 0) write_frame(*trace, playback);
  }
  if (trace) trace->close();
  return stepping;
}

}  // namespace

void run(const RunOptions& options) {
  scene::Scene scene = load(options);
  const float hz = scene.world.hz;
  scene::Playback playback =
      checked(scene::Playback::start(std::move(scene)), options, ExitStatus::bad_input);

  const Seconds stepping = simulate(playback, options);

  Output out = Output::standard();
  if (options.json) {
    write_json_report(out, playback, stepping);
  } else {
    write_summary(out, playback.world(), hz, stepping);
  }
  out.close();

  if (options.profile && !options.json) {
    Output aside = Output::standard_error();
    write_profile(aside, playback.world().profile());
    aside.close();
  }
}

}  // namespace cairn::app

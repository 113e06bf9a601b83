#include "run.hpp"

#include <fmt/core.h>

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "event_lines.hpp"
#include "failure.hpp"
#include "files.hpp"
#include "progress_bar.hpp"
#include "report.hpp"
#include "scene/playback.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

using Path = std::optional<std::string>;

/// The result's value, or a `Failure` that blames a file.
template <class T>
T checked(Result<T> result, const std::string& file, ExitStatus status) {
  if (!result) throw Failure(status, fmt::format("{}: {}", file, result.error().message));
  return std::move(result).value();
}

scene::Playback load(const RunOptions& options) {
  constexpr ExitStatus bad = ExitStatus::bad_input;
  scene::Scene scene = checked(scene::parse(read_scene_file(options.scene)), options.scene, bad);
  scene.world.threads = options.threads;
  scene.world.instruction_set = options.instruction_set;
  scene.world.profile = options.profile;
  scene::Playback playback = checked(scene::Playback::start(std::move(scene)), options.scene, bad);
  if (options.resume) {
    const std::string bytes = read_snapshot_file(*options.resume);
    const Status resumed = playback.resume(std::as_bytes(std::span(bytes)));
    if (!resumed) throw refusal_of(*options.resume, bytes, resumed.error());
  }
  return playback;
}

/// Of all the files that a run names, only the saved and the resumed one may be the same.
void refuse_overwriting(const RunOptions& options) {
  const auto keep_apart = [](std::string_view option, const Path& written, const Path& other,
                             std::string_view role) {
    if (!written || !other || !is_same_file(*written, *other)) return;
    throw Failure(ExitStatus::bad_input,
                  fmt::format("{}: writing {} would overwrite the {}", option, *written, role));
  };
  keep_apart("--save", options.save, options.scene, "scene");
  keep_apart("--events", options.events, options.trace, "trace");
  for (const auto& [option, log] :
       {std::pair("--trace", options.trace), std::pair("--events", options.events)}) {
    keep_apart(option, log, options.scene, "scene");
    keep_apart(option, log, options.resume, "snapshot");
    keep_apart(option, log, options.save, "snapshot");
  }
}

std::optional<Output> create(const Path& path) {
  if (!path) return std::nullopt;
  return Output::create(*path);
}

void save(const World& world, Output& out) {
  const std::vector<std::byte> bytes = world.serialize().value();
  out.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  out.close();
}

/// Takes all the steps and writes the files. Returns the time spent inside the steps.
Seconds simulate(scene::Playback& playback, const RunOptions& options) {
  // All are opened first, so that a long run is not wasted on a path that cannot be written.
  refuse_overwriting(options);
  std::optional<Output> snapshot = create(options.save);
  std::optional<Output> trace = create(options.trace);
  std::optional<Output> events = create(options.events);
  if (trace) write_frame(*trace, playback);

  World& world = playback.world();
  ProgressBar progress(options.steps);
  Seconds stepping{};
  for (std::uint64_t done = 0; done < options.steps; ++done) {
    checked(playback.apply_due_actions(), options.scene, ExitStatus::failed);

    const auto start = ProgressBar::Clock::now();
    world.step();
    const auto end = ProgressBar::Clock::now();
    stepping += end - start;

    progress.update(done + 1, end);
    if (trace && world.step_count() % options.every == 0) write_frame(*trace, playback);
    if (events) write_events(*events, playback);
  }
  if (trace) trace->close();
  if (events) events->close();
  if (snapshot) save(world, *snapshot);
  return stepping;
}

}  // namespace

void run(const RunOptions& options) {
  scene::Playback playback = load(options);
  const Seconds stepping = simulate(playback, options);

  Output out = Output::standard();
  if (options.json) {
    write_json_report(out, playback, stepping);
  } else {
    write_summary(out, playback.world(), options.steps, stepping);
  }
  out.close();

  if (options.profile && !options.json) {
    Output aside = Output::standard_error();
    write_profile(aside, playback.world().profile());
    aside.close();
  }
}

}  // namespace cairn::app

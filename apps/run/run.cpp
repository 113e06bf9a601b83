#include "run/run.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "io/failure.hpp"
#include "io/files.hpp"
#include "io/progress_bar.hpp"
#include "pictures/pictures.hpp"
#include "pictures/plot.hpp"
#include "run/event_lines.hpp"
#include "run/losses.hpp"
#include "run/report.hpp"
#include "run/rest_report.hpp"
#include "run/rest_watch.hpp"
#include "scene/playback.hpp"
#include "scene/scene.hpp"

namespace cairn::app {
namespace {

using Path = std::optional<std::string>;

constexpr std::uint64_t default_steps = 600;
constexpr double default_seconds_to_rest = 60;

/// The result's value, or a `Failure` that blames a file.
template <class T>
T checked(Result<T> result, const std::string& file, ExitStatus status) {
  if (!result) throw Failure(status, fmt::format("{}: {}", file, result.error().message));
  return std::move(result).value();
}

scene::Playback start(scene::Scene scene, const RunOptions& options) {
  constexpr ExitStatus bad = ExitStatus::bad_input;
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
  struct Named {
    std::string_view option;  ///< Empty if the file is only read.
    std::string_view role;
    Path path;
  };
  const std::array<Named, 8> files{{{"", "scene", options.scene},
                                    {"", "snapshot", options.resume},
                                    {"--save", "snapshot", options.save},
                                    {"--trace", "trace", options.trace},
                                    {"--events", "events", options.events},
                                    {"--png", "PNG", options.png},
                                    {"--gif", "GIF", options.gif},
                                    {"--plot", "plot", options.plot}}};
  for (const Named& written : files) {
    if (written.option.empty() || !written.path) continue;
    const std::string& path = *written.path;
    for (const Named& other : std::span(files.data(), &written)) {
      if (!other.path || other.role == written.role || !is_same_file(path, *other.path)) continue;
      throw Failure(ExitStatus::bad_input, fmt::format("{}: writing {} would overwrite the {}",
                                                       written.option, path, other.role));
    }
  }
}

std::optional<Output> create(const Path& path) {
  if (!path) return std::nullopt;
  return Output::create(*path);
}

/// The files that a run writes. All are opened first, so that a long run is not wasted on a path
/// that cannot be written.
class Records {
 public:
  Records(const RunOptions& options, const scene::Playback& playback)
      : options_(options), playback_(playback) {
    if (trace_) write_frame(*trace_, playback_);
    if (gif_) film_.emplace(playback_, options_.size);
    observe();
  }

  void add_step() {
    if (trace_ && playback_.world().step_count() % options_.every == 0)
      write_frame(*trace_, playback_);
    if (events_) write_events(*events_, playback_);
    observe();
  }

  /// `unrest` says that the scene was to come to rest, and has not.
  void finish(bool unrest) {
    const World& world = playback_.world();
    if (trace_) trace_->close();
    if (events_) events_->close();
    if (snapshot_) {
      const std::vector<std::byte> bytes = world.serialize().value();
      snapshot_->write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
      snapshot_->close();
    }
    if (svg_) plot_.write(*svg_, options_.scene, world);
    if (png_) write_png(*png_, playback_, options_.size, unrest);
    if (gif_ && film_) film_->write(*gif_, world);
    for (std::optional<Output>* picture : {&svg_, &png_, &gif_}) {
      if (*picture) (*picture)->close();
    }
  }

 private:
  void observe() {
    if (film_) film_->observe(playback_.world());
    if (svg_) plot_.observe(playback_);
  }

  const RunOptions& options_;
  const scene::Playback& playback_;
  std::optional<Output> snapshot_ = create(options_.save);
  std::optional<Output> trace_ = create(options_.trace);
  std::optional<Output> events_ = create(options_.events);
  std::optional<Output> png_ = create(options_.png);
  std::optional<Output> gif_ = create(options_.gif);
  std::optional<Output> svg_ = create(options_.plot);
  std::optional<Film> film_;
  Plot plot_;
};

struct Outcome {
  std::uint64_t steps = 0;
  Seconds stepping{};  ///< The time spent inside the steps.
  Losses losses{};
  std::optional<RestReport> rest{};

  [[nodiscard]] bool is_unrest() const { return rest && !rest->rest_step; }
};

std::uint64_t step_limit(const RunOptions& options, const World& world) {
  const double minute = std::round(default_seconds_to_rest / world.step_duration());
  return options.steps.value_or(options.until_rest ? static_cast<std::uint64_t>(minute)
                                                   : default_steps);
}

/// Takes the steps and writes the files. With a watch, it stops once the scene is at rest.
Outcome simulate(scene::Playback& playback, const RunOptions& options,
                 std::optional<RestWatch> watch) {
  refuse_overwriting(options);
  Records records(options, playback);
  World& world = playback.world();
  if (watch) watch->observe(world);

  Outcome outcome;
  const std::uint64_t limit = step_limit(options, world);
  for (ProgressBar progress(limit); outcome.steps < limit && !(watch && watch->is_over());) {
    checked(playback.apply_due_actions(), options.scene, ExitStatus::failed);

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
  records.finish(outcome.is_unrest());
  return outcome;
}

void print(const Outcome& outcome, const scene::Playback& playback, bool json) {
  Output out = Output::standard();
  if (json) {
    begin_json_report(out, playback.world(), outcome.stepping);
    outcome.losses.write_json_member(out);
    if (outcome.rest) write_rest_member(out, playback, *outcome.rest);
    end_json_report(out, playback);
  } else {
    write_summary(out, playback.world(), outcome.steps, outcome.stepping);
    if (outcome.rest) write_rest_summary(out, playback, *outcome.rest);
  }
  out.close();
}

}  // namespace

void run(const RunOptions& options) {
  if (options.size && !options.png && !options.gif) {
    throw Failure(ExitStatus::bad_input, "--size requires --png or --gif");
  }
  scene::Scene scene =
      checked(scene::parse(read_scene_file(options.scene)), options.scene, ExitStatus::bad_input);
  std::optional<RestWatch> watch;
  if (options.until_rest) watch.emplace(Plan(scene));
  scene::Playback playback = start(std::move(scene), options);

  const Outcome outcome = simulate(playback, options, std::move(watch));
  print(outcome, playback, options.json);
  if (options.profile && !options.json) {
    Output aside = Output::standard_error();
    write_profile(aside, playback.world().profile());
    aside.close();
  }
  outcome.losses.warn();
  if (outcome.is_unrest()) {
    throw Failure(ExitStatus::failed, fmt::format("{}: not at rest by step {}", options.scene,
                                                  playback.world().step_count()));
  }
}

}  // namespace cairn::app

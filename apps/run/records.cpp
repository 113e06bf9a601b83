#include "run/records.hpp"

#include <string>

#include "io/failure.hpp"
#include "run/event_lines.hpp"
#include "run/report.hpp"

namespace cairn::app {
namespace {

std::optional<Output> create(const std::optional<std::string>& path) {
  if (!path) return std::nullopt;
  return Output::create(*path);
}

}  // namespace

Records::Records(const RunOptions& options, const scene::Playback& playback)
    : options_(options),
      playback_(playback),
      snapshot_(create(options.save)),
      trace_(create(options.trace)),
      events_(create(options.events)),
      png_(create(options.png)),
      gif_(create(options.gif)),
      svg_(create(options.plot)) {
  if (trace_) write_state(*trace_, playback_);
  if (png_ || gif_ || svg_) tracker_.emplace(playback_.world());
  if (gif_) film_.emplace(playback_, options_.size);
  observe();
}

void Records::add_step() {
  const bool due = playback_.world().step_count() % options_.every == 0;
  if (trace_ && due) write_state(*trace_, playback_);
  if (events_) write_events(*events_, playback_);
  observe();
}

void Records::observe() {
  if (!tracker_) return;
  tracker_->observe(playback_.world());
  if (film_) film_->observe(playback_.world(), *tracker_);
  if (svg_) plot_.observe(playback_, tracker_->leaks());
}

void Records::finish(const std::optional<Unrest>& unrest) {
  if (trace_) trace_->close();
  if (events_) events_->close();
  if (snapshot_) {
    snapshot_->write(required(playback_.world().serialize()));
    snapshot_->close();
  }
  if (tracker_) write_pictures(*tracker_, unrest);
}

void Records::write_pictures(const inspect::LeakTracker& tracker,
                             const std::optional<Unrest>& unrest) {
  const World& world = playback_.world();
  if (svg_) plot_.write(*svg_, options_.scene, world);
  if (png_) write_png(*png_, playback_, tracker, options_.size, unrest);
  if (gif_ && film_) film_->write(*gif_, world, tracker.leaks());
  for (std::optional<Output>* picture : {&svg_, &png_, &gif_}) {
    if (*picture) (*picture)->close();
  }
}

}  // namespace cairn::app

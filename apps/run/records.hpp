// The files that a run writes.
#pragma once

#include <optional>

#include "io/output.hpp"
#include "pictures/pictures.hpp"
#include "pictures/plot.hpp"
#include "run/run.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

class Records {
 public:
  /// Opens them all, so that a long run is not wasted on a path that cannot be written. The
  /// arguments must outlive this.
  Records(const RunOptions& options, const scene::Playback& playback);

  /// Call this after each step.
  void add_step();

  void finish(const std::optional<Unrest>& unrest);

 private:
  void observe();
  void write_pictures(const inspect::LeakTracker& tracker, const std::optional<Unrest>& unrest);

  const RunOptions& options_;
  const scene::Playback& playback_;
  std::optional<Output> snapshot_;
  std::optional<Output> trace_;
  std::optional<Output> events_;
  std::optional<Output> png_;
  std::optional<Output> gif_;
  std::optional<Output> svg_;
  std::optional<inspect::LeakTracker> tracker_;  ///< If there is any picture.
  std::optional<Film> film_;
  Plot plot_;
};

}  // namespace cairn::app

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

  /// `unrest` says that the scene was to come to rest, and has not.
  void finish(bool unrest);

 private:
  void observe();

  const RunOptions& options_;
  const scene::Playback& playback_;
  std::optional<Output> snapshot_;
  std::optional<Output> trace_;
  std::optional<Output> events_;
  std::optional<Output> png_;
  std::optional<Output> gif_;
  std::optional<Output> svg_;
  std::optional<Film> film_;
  Plot plot_;
};

}  // namespace cairn::app

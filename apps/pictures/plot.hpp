// `--plot`.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cairn/inspect/leaks.hpp"
#include "io/output.hpp"
#include "pictures/gauges.hpp"
#include "pictures/series.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// Energy, awake count, overlap and leaks over a run.
class Plot {
 public:
  /// Call this at the start and after each step.
  void observe(const scene::Playback& playback, std::span<const inspect::Leak> leaks);

  void write(Output& out, const std::string& scene_path, const World& last) const;

 private:
  Gauges gauges_;
  Series kinetic_;
  Series total_;
  Series awake_;
  Series overlap_;
  Series leaked_;
  std::optional<std::uint64_t> first_step_;
  float worst_share_ = 0;
  std::string worst_overlap_ = "none";
  std::string first_leak_;  ///< Empty if there has been none.
};

}  // namespace cairn::app

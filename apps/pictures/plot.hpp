// `--plot`.
#pragma once

#include <optional>
#include <string>

#include "io/output.hpp"
#include "pictures/series.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// Energy, awake count and overlap over a run.
class Plot {
 public:
  /// Call this at the start and after each step.
  void observe(const scene::Playback& playback);

  void write(Output& out, const std::string& scene_path, const World& last) const;

 private:
  Series kinetic_;
  Series total_;
  Series awake_;
  Series overlap_;
  std::optional<std::uint64_t> first_step_;
  float worst_share_ = 0;
  std::string worst_overlap_ = "none";
};

}  // namespace cairn::app

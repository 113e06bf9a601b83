// Telling of circles and bodies that the engine has had to stop.
#pragma once

#include <string>
#include <vector>

#include "io/json.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// Those that have left the supported ranges in the course of a run.
class Losses {
 public:
  /// Call this after each step.
  void observe(const scene::Playback& playback);

  /// One line on standard error, if there were any.
  void warn() const;
  /// The member "lost" of a JSON object, if there were any.
  void write_member(JsonWriter& json) const;

 private:
  std::vector<std::string> names_;
  std::string first_few_;
};

}  // namespace cairn::app

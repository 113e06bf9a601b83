// The sandbox: any scene, as a game on the kit. docs/sandbox.md describes its controls.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "cairn/kit/game.hpp"
#include "cairn/result.hpp"
#include "scene/scene.hpp"

namespace cairn::games::sandbox {

struct Setup;

/// The scene that a sandbox shows. The shell, which has the file, may put another in its place.
class Source {
 public:
  /// A running sandbox starts this scene after its next tick, and keeps its switches. Refuses what
  /// `scene::Playback::start` does, and then changes nothing.
  Status load(scene::Scene scene, std::string title);

  /// Of the latest scene that was loaded.
  [[nodiscard]] const std::shared_ptr<const Setup>& setup() const { return setup_; }

  /// Called at each press of Restart, so that the shell can look at the file again.
  std::function<void()> on_restart = [] {};

 private:
  std::shared_ptr<const Setup> setup_;
};

/// The sandbox for a source, which must have loaded a scene.
kit::GameInfo info(std::shared_ptr<const Source> source);

/// The sandbox for one scene. Refuses what `Source::load` does.
Result<kit::GameInfo> info(scene::Scene scene, std::string title);

}  // namespace cairn::games::sandbox

// A scene in motion.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "cairn/world.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// A world, the names of the things in it, and the actions that are still to come.
class Playback {
 public:
  /// Builds the scene's world. Also refuses an action that would fail, however late it comes.
  static Result<Playback> start(Scene scene);

  /// Applies the actions that are due after the steps taken so far. Call it before each step.
  /// Removing a circle that has merged away does nothing.
  Status apply_due_actions();

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const World& world() const { return world_; }

  /// The name that the scene gave a circle. Empty if it gave none, and for the child of a merge.
  [[nodiscard]] std::string_view name_of(CircleId id) const;

 private:
  struct Label {
    CircleId id{};
    std::string name{};
  };

  Playback(World world, std::vector<std::size_t> schedule);

  Status populate(const Scene& scene);
  Status apply(const NamedCircle& circle);
  Status apply(const NamedObstacle& obstacle);
  Status apply(const Removal& removal);

  World world_;
  std::vector<Action> actions_;
  std::vector<std::size_t> schedule_;  ///< Indices of the actions, in the order of applying.
  std::size_t applied_ = 0;            ///< How much of the schedule is done.
  std::vector<Label> labels_;          ///< By a circle's index.
  std::unordered_map<std::string, std::variant<CircleId, ObstacleId>> handles_;
};

}  // namespace cairn::scene

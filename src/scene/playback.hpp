// A scene in motion.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/world.hpp"
#include "scene/names.hpp"
#include "scene/scene.hpp"
#include "scene/stage.hpp"

namespace cairn::scene {

/// A world, the names of the things in it, and the actions that are still to come. A copy goes on
/// by itself.
class Playback {
 public:
  /// Builds the scene's world. Also refuses an action that would fail, however late it comes.
  static Result<Playback> start(Scene scene);

  /// Applies the actions that are due after the steps taken so far. Call it just before each step,
  /// and never save in between: a saved world is taken to have had none of its step's actions.
  Status apply_due_actions();

  /// The circles that those actions gave a new position, which should not be seen to glide there.
  [[nodiscard]] std::vector<CircleId> teleported() const;

  /// Goes on from the bytes of `World::serialize`, with the names and the actions of their step.
  /// Changes nothing if the engine refuses them, or the scene alone cannot have led to them.
  Status resume(std::span<const std::byte> bytes);

  /// Brings the names and the actions into line with a world that the caller has restored. Unlike
  /// `resume`, it lets that world differ from the scene, as one does that a player has changed.
  void follow_world();

  /// With these, a caller that has kept them beside a saved world is sure of its names.
  [[nodiscard]] Newcomers newcomers() const { return stage_.names.newcomers(); }
  void rename(const Newcomers& newcomers) { stage_.names.carry_over(newcomers, world()); }

  [[nodiscard]] World& world() { return stage_.world; }
  [[nodiscard]] const World& world() const { return stage_.world; }

  /// Whether the scene places or adds any joint, be it in the world now or not.
  [[nodiscard]] bool has_joints() const { return script_->has_joints; }

  /// The scene's time after so many steps, which need not all be of one length.
  [[nodiscard]] double seconds_at(std::uint64_t step) const;

  /// What has this name, if it is in the world now.
  [[nodiscard]] std::optional<Handle> find(std::string_view name) const;

  /// The name that the scene gave a thing. Empty if it gave none, and for the child of a merge.
  [[nodiscard]] std::string_view name_of(Handle handle) const {
    return stage_.names.name_of(handle);
  }

 private:
  /// What never changes, and so is shared among copies.
  struct Script {
    /// The length of the steps from one step on.
    struct Tempo {
      std::uint64_t step = 0;
      double seconds = 0;  ///< That have passed before it.
      float step_duration = 0;

      [[nodiscard]] double seconds_at(std::uint64_t later) const {
        return seconds + static_cast<double>(later - step) * step_duration;
      }
    };

    Scene scene;
    std::vector<std::size_t> schedule;  ///< Indices of the actions, in the order of applying.
    bool has_joints = false;
    std::vector<Tempo> tempos{};

    [[nodiscard]] const Action& at(std::size_t place) const {
      return scene.actions[schedule[place]];
    }
    /// How much of the schedule belongs to earlier steps.
    [[nodiscard]] std::size_t count_before(std::uint64_t step) const;
    [[nodiscard]] std::vector<Tempo> find_tempos() const;
    /// A new stage on which so much of the schedule has been performed, with no steps.
    [[nodiscard]] Result<Stage> rehearse(std::size_t count) const;
  };

  Playback(std::shared_ptr<const Script> script, Stage stage);

  /// The stage as it would be at a step, but for the physics.
  [[nodiscard]] Stage rehearsal_until(std::uint64_t step) const;
  void take_place(Stage rehearsal);

  std::shared_ptr<const Script> script_;
  Stage stage_;
  std::size_t begun_ = 0;             ///< How much of the schedule has been started on.
  std::vector<std::size_t> lasting_;  ///< The places in it of those that may not be over.
  std::uint64_t next_step_ = 0;       ///< The first whose actions have not been applied.
};

}  // namespace cairn::scene

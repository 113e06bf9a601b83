// What a World object of TypeScript stands for.
#pragma once

#include <utility>
#include <variant>

#include "cairn/aim.hpp"
#include "cairn/world.hpp"
#include "call.hpp"
#include "scene/playback.hpp"

namespace cairn::web {

/// A world, alone or playing a scene.
class Simulation {
 public:
  explicit Simulation(World world) : held_(std::move(world)) {}
  Simulation(scene::Playback playback, bool has_actions)
      : held_(std::move(playback)), has_actions_(has_actions) {}

  /// The copy has no need of what previews have left behind.
  Simulation(const Simulation& other) : held_(other.held_), has_actions_(other.has_actions_) {}
  Simulation& operator=(const Simulation&) = delete;

  [[nodiscard]] Aim& aim() { return aim_; }

  /// Null without a scene.
  [[nodiscard]] scene::Playback* playback() { return std::get_if<scene::Playback>(&held_); }

  [[nodiscard]] World& world() {
    return playback() != nullptr ? playback()->world() : *std::get_if<World>(&held_);
  }

  /// Takes a scene's names and actions to the step of a state that has just been loaded. That costs
  /// as much as loading the scene, and without actions the names never change hands.
  void follow_world() {
    if (has_actions_) playback()->follow_world();
  }

 private:
  std::variant<World, scene::Playback> held_;
  bool has_actions_ = false;
  Aim aim_;
};

/// Lets a member function of `World` be exported as it is.
template <>
struct Argument<World&> {
  using Wire = Simulation*;
  static World& get(Wire simulation) { return simulation->world(); }
};

template <>
struct Argument<const World&> : Argument<World&> {};

}  // namespace cairn::web

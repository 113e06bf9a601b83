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
  explicit Simulation(scene::Playback playback) : held_(std::move(playback)) {}

  /// The copy has no need of what previews have left behind.
  Simulation(const Simulation& other) : held_(other.held_) {}
  Simulation& operator=(const Simulation&) = delete;

  [[nodiscard]] Aim& aim() { return aim_; }

  /// Null without a scene.
  [[nodiscard]] scene::Playback* playback() { return std::get_if<scene::Playback>(&held_); }

  [[nodiscard]] World& world() {
    return playback() != nullptr ? playback()->world() : *std::get_if<World>(&held_);
  }

 private:
  std::variant<World, scene::Playback> held_;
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

// Worlds that play a scene.
#include <utility>

#include "call.hpp"
#include "document.hpp"
#include "scene/playback.hpp"
#include "simulation.hpp"

namespace cairn::web {
namespace {

class SceneSimulation final : public Simulation {
 public:
  SceneSimulation(scene::Playback playback, bool has_actions)
      : playback_(std::move(playback)), has_actions_(has_actions) {}

  [[nodiscard]] Simulation* clone() const override { return new SceneSimulation(*this); }
  [[nodiscard]] World& world() override { return playback_.world(); }

  Result<std::vector<CircleId>> before_step() override {
    if (const Status applied = playback_.apply_due_actions(); !applied) return applied.error();
    return playback_.teleported();
  }

  // Following costs as much as loading the scene, and without actions no name changes hands.
  void after_loading() override {
    if (has_actions_) playback_.follow_world();
  }

  [[nodiscard]] std::string_view name_of(Handle handle) const override {
    return playback_.name_of(handle);
  }
  [[nodiscard]] std::optional<Handle> named(std::string_view name) const override {
    return playback_.find(name);
  }

 private:
  scene::Playback playback_;
  bool has_actions_;
};

Result<Simulation*> from_scene(bool profile, SceneTokens tokens) {
  Result<scene::Scene> scene = read_scene(tokens);
  if (!scene) return scene.error();
  scene.value().world.profile = profile;
  const bool has_actions = !scene.value().actions.empty();
  Result<scene::Playback> playback = scene::Playback::start(std::move(scene).value());
  if (!playback) return playback.error();
  return new SceneSimulation(std::move(playback).value(), has_actions);
}

}  // namespace

CAIRN_CALL(from_scene, &from_scene);

}  // namespace cairn::web

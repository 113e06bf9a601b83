// The calls that make, step, copy, save and delete a world.
#include "call.hpp"
#include "document.hpp"
#include "records.hpp"
#include "simulation.hpp"

namespace cairn::web {
namespace {

Result<Simulation*> create(const WorldOptions& options) {
  Result<World> world = World::create(options);
  if (!world) return world.error();
  return new Simulation(std::move(world).value());
}

Result<Simulation*> from_scene(bool profile, SceneTokens tokens) {
  Result<scene::Scene> scene = read_scene(tokens);
  if (!scene) return scene.error();
  scene.value().world.profile = profile;
  const bool has_actions = !scene.value().actions.empty();
  Result<scene::Playback> playback = scene::Playback::start(std::move(scene).value());
  if (!playback) return playback.error();
  return new Simulation(std::move(playback).value(), has_actions);
}

Simulation* clone(Simulation& simulation) { return new Simulation(simulation); }

template <class Object>
void destroy(Object* object) {
  delete object;
}

Status step(Simulation& simulation) {
  if (scene::Playback* playback = simulation.playback()) {
    if (Status applied = playback->apply_due_actions(); !applied) return applied;
  }
  simulation.world().step();
  return {};
}

std::string_view name_of(Simulation& simulation, scene::Handle handle) {
  return simulation.playback() != nullptr ? simulation.playback()->name_of(handle) : "";
}

std::optional<scene::Handle> named(Simulation& simulation, std::string_view name) {
  return simulation.playback() != nullptr ? simulation.playback()->find(name) : std::nullopt;
}

Snapshot* create_snapshot() { return new Snapshot; }

Status followed(Simulation& simulation, Status loaded) {
  if (loaded) simulation.follow_world();
  return loaded;
}

Status restore(Simulation& simulation, Snapshot& snapshot) {
  return followed(simulation, simulation.world().restore(snapshot));
}

Status deserialize(Simulation& simulation, std::span<const std::byte> bytes) {
  return followed(simulation, simulation.world().deserialize(bytes));
}

/// For a world in another instance of the module, which cannot reach this memory.
Result<std::vector<std::byte>> serialize_snapshot(Snapshot& snapshot) {
  World carrier = World::create().value();
  if (!carrier.restore(snapshot)) {
    // A state that was saved with a rule asks for one, though the carrier never steps.
    carrier.set_pair_rule([](const Circle&, const Circle&) { return PairOutcome{}; }).value();
    if (Status restored = carrier.restore(snapshot); !restored) return restored.error();
  }
  return carrier.serialize();
}

}  // namespace

CAIRN_CALL(create, &create);
CAIRN_CALL(from_scene, &from_scene);
CAIRN_CALL(clone, &clone);
CAIRN_CALL(destroy, &destroy<Simulation>);
CAIRN_CALL(step, &step);
CAIRN_CALL(name_of, &name_of);
CAIRN_CALL(named, &named);

CAIRN_CALL(create_snapshot, &create_snapshot);
CAIRN_CALL(destroy_snapshot, &destroy<Snapshot>);
CAIRN_CALL(serialize_snapshot, &serialize_snapshot);
CAIRN_CALL(save, &World::save);
CAIRN_CALL(restore, &restore);
CAIRN_CALL(serialize, &World::serialize);
CAIRN_CALL(deserialize, &deserialize);

}  // namespace cairn::web

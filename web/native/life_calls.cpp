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

Result<Simulation*> from_scene(SceneRequest request, bool profile) {
  if (!request.scene) return request.scene.error();
  request.scene.value().world.profile = profile;
  Result<scene::Playback> playback = scene::Playback::start(std::move(request.scene).value());
  if (!playback) return playback.error();
  return new Simulation(std::move(playback).value());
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

std::string_view name_of(Simulation& simulation, CircleId id) {
  return simulation.playback() != nullptr ? simulation.playback()->name_of(id) : "";
}

Snapshot* create_snapshot() { return new Snapshot; }

Status restore(World& world, Snapshot& snapshot) { return world.restore(snapshot); }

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

CAIRN_CALL(create_snapshot, &create_snapshot);
CAIRN_CALL(destroy_snapshot, &destroy<Snapshot>);
CAIRN_CALL(serialize_snapshot, &serialize_snapshot);
CAIRN_CALL(save, &World::save);
CAIRN_CALL(restore, &restore);
CAIRN_CALL(serialize, &World::serialize);
CAIRN_CALL(deserialize, &World::deserialize);

}  // namespace cairn::web

// The calls that make, step, copy, save and delete a world.
#include "call.hpp"
#include "records.hpp"
#include "simulation.hpp"

namespace cairn::web {
namespace {

class PlainSimulation final : public Simulation {
 public:
  explicit PlainSimulation(World world) : world_(std::move(world)) {}

  [[nodiscard]] Simulation* clone() const override { return new PlainSimulation(*this); }
  [[nodiscard]] World& world() override { return world_; }

 private:
  World world_;
};

Result<Simulation*> create(const WorldOptions& options) {
  Result<World> world = World::create(options);
  if (!world) return world.error();
  return new PlainSimulation(std::move(world).value());
}

template <class Object>
void destroy(Object* object) {
  delete object;
}

Result<std::vector<CircleId>> step(Simulation& simulation) {
  Result<std::vector<CircleId>> teleported = simulation.before_step();
  if (teleported) simulation.world().step();
  return teleported;
}

Snapshot* create_snapshot() { return new Snapshot; }

Status followed(Simulation& simulation, Status loaded) {
  if (loaded) simulation.after_loading();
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
    if (const Status restored = carrier.restore(snapshot); !restored) return restored.error();
  }
  return carrier.serialize();
}

}  // namespace

CAIRN_CALL(create, &create);
CAIRN_CALL(clone, &Simulation::clone);
CAIRN_CALL(destroy, &destroy<Simulation>);
CAIRN_CALL(step, &step);
CAIRN_CALL(y_down, &World::y_down);
CAIRN_CALL(name_of, &Simulation::name_of);
CAIRN_CALL(named, &Simulation::named);

CAIRN_CALL(create_snapshot, &create_snapshot);
CAIRN_CALL(destroy_snapshot, &destroy<Snapshot>);
CAIRN_CALL(serialize_snapshot, &serialize_snapshot);
CAIRN_CALL(save, &World::save);
CAIRN_CALL(restore, &restore);
CAIRN_CALL(serialize, &World::serialize);
CAIRN_CALL(deserialize, &deserialize);

}  // namespace cairn::web

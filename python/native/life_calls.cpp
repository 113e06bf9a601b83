// The calls that make, step, copy and save a world.
#include "batch.hpp"
#include "call.hpp"

namespace cairn::python {
namespace {

py::object create(const WorldOptions& options) {
  return py::cast(Simulation::of(required(World::create(options))));
}

py::object clone(Simulation& simulation) {
  simulation.guard.expect_one_use();
  return py::cast(Simulation(simulation));
}

void step_once(Simulation& simulation, py::handle function) {
  if (const Status applied = simulation.playback.apply_due_actions(); !applied) {
    const py::gil_scoped_acquire gil;
    raise(applied.error());
  }
  const LentRule rule(function, simulation);
  simulation.world().step();
  rule.finish();
}

std::vector<std::uint64_t> step_worlds(const py::list& cores, const py::list& rules,
                                       std::uint32_t steps, bool until_rest, int threads,
                                       const py::object& progress) {
  const std::vector<Simulation*> simulations = objects_in<Simulation>(cores);
  const std::vector<py::handle> functions(rules.begin(), rules.end());
  std::vector<Guard*> guards;
  for (Simulation* simulation : simulations) guards.push_back(&simulation->guard);
  const auto step = [&](std::size_t i) {
    if (until_rest && simulations[i]->is_settled()) return false;
    step_once(*simulations[i], functions.at(i));
    return true;
  };
  return run({guards, step, steps, threads, progress});
}

Result<Trajectory> preview(Simulation& simulation, const py::object& function,
                           const py::object& given, int steps, std::optional<int> hits) {
  simulation.guard.expect_one_use();
  Shot shot;
  decode(given, shot, {.name = "shot", .usual = simulation.world().options().material});
  const LentRule rule(function, simulation);
  Result<Trajectory> trajectory = Aim().preview(simulation.world(), shot, {steps, hits});
  rule.finish();
  return trajectory;
}

Status set_function_rule(World& world, bool present, PairFilter pairs) {
  return world.set_pair_rule(present ? PairRule(LentRule::ask) : PairRule(), pairs);
}

/// Gives the tiers as the engine has them, with whole materials.
Tiers set_tiers(World& world, const Tiers& tiers, PairFilter pairs) {
  require(world.set_pair_rule(required(merge_by_tiers(tiers)), pairs));
  return tiers;
}

py::object save(World& world) {
  Snapshot snapshot;
  require(world.save(snapshot));
  return py::cast(std::move(snapshot));
}

Status restore(Simulation& simulation, const py::object& snapshot) {
  if (!py::isinstance<Snapshot>(snapshot)) {
    Place{.name = "snapshot"}.expected("what World.save gave", snapshot);
  }
  return simulation.followed(simulation.world().restore(snapshot.cast<const Snapshot&>()));
}

Status deserialize(Simulation& simulation, const std::vector<std::byte>& bytes) {
  return simulation.followed(simulation.world().deserialize(bytes));
}

Status rename_newcomers(Simulation& simulation, const scene::Newcomers& newcomers) {
  simulation.playback.rename(newcomers);
  return {};
}

std::optional<scene::Handle> named(Simulation& simulation, std::string_view name) {
  return simulation.playback.find(name);
}

std::string_view name_of(Simulation& simulation, scene::Handle handle) {
  return simulation.playback.name_of(handle);
}

}  // namespace

void add_life_calls(Calls& calls) {
  calls.add("create", create, {""});
  calls.add("clone", clone);
  calls.add("step", step_worlds, {"worlds", "rules", "steps", "until_rest", "threads", "progress"});
  calls.add("checked_steps", [](std::uint32_t steps) { return steps; }, {"steps"});
  calls.add("is_settled", [](Simulation& simulation) { return simulation.is_settled(); });
  calls.add("preview", preview, {"rule", "shot", "steps", "hits"});
  calls.add("set_function_rule", set_function_rule, {"rule", ""});
  calls.add("set_tiers", set_tiers, {"", ""});
  calls.add("save", save);
  calls.add("restore", restore, {"snapshot"});
  calls.add("serialize", &World::serialize);
  calls.add("deserialize", deserialize, {"data"});
  calls.add("newcomers", [](Simulation& simulation) { return simulation.playback.newcomers(); });
  calls.add("rename", rename_newcomers, {"names"});
  calls.add("named", named, {"name"});
  calls.add("name_of", name_of, {"id"});
}

}  // namespace cairn::python

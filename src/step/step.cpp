// One step, stage by stage. docs/architecture.md explains why each is as it is.
#include "step.hpp"

#include <algorithm>
#include <cassert>

#include "angles.hpp"
#include "audit.hpp"
#include "bracing.hpp"
#include "easing.hpp"
#include "edits.hpp"
#include "joint_stages.hpp"
#include "kicks.hpp"
#include "narrow_phase.hpp"
#include "publish.hpp"
#include "straddling.hpp"

namespace cairn {
namespace {

void wake_in_the_way_of_obstacles(Model& model) {
  model.scenery.begin_step(model.settings.step_duration);
  for (const ObstacleId id : model.scenery.driven()) {
    if (!model.islands.index.may_intersect(model.scenery[id].swept)) continue;
    disturb_near(model, id, model.settings.step_duration);
  }
}

void replace_consumed(Model& model, const Referee& referee, EventLog& events) {
  for (std::size_t index = 0; index < events.merges.size(); ++index) {
    Merge& merge = events.merges[index];
    const bool both_passing = is_passing_through(model, model.bodies.row(merge.first.id)) &&
                              is_passing_through(model, model.bodies.row(merge.second.id));
    remove_body(model, merge.first.id);
    remove_body(model, merge.second.id);
    const auto& [outcome, solid] = referee.replacements()[index];
    if (!outcome.body && !outcome.replacement) continue;
    BodyTable& bodies = model.bodies;
    const std::uint32_t row = bodies.row(outcome.body ? add_body(model, *outcome.body, solid)
                                                      : add_circle(model, *outcome.replacement));
    set_entry(model, row, both_passing ? Entry::afresh : Entry::standing);
    const Vec2 center = rounded(model.position(row));
    if (outcome.body && center != bodies.positions[row]) {
      bodies.origins[row] =
          rounded(precise(center) - rotated(solid->center, direction(bodies.angles[row])));
    }
    bodies.positions[row] =
        outcome.body ? center : model.scenery.enclosure.confine(center, bodies.radii[row]);
    model.islands.displace(bodies, row);
    merge.child = model.view(row);
  }
}

void count_work(const Batches& batches, const EventLog& events, Profiler& profiler) {
  std::uint32_t substeps = 1;
  for (const Batch& batch : batches.all) {
    substeps = std::max(substeps, batch.substeps);
    profiler.count(&Profile::contacts, batch.set->contacts.pairs.size() + batch.set->slots.size() +
                                           batch.set->shaped.owners.size());
  }
  profiler.count(&Profile::steps);
  profiler.count(&Profile::substeps, substeps);
  profiler.count(&Profile::impacts, events.impacts.size());
}

}  // namespace

void step(Model& model, Referee& referee, Workspace& space, Machine& machine, EventLog& events) {
  Batches& batches = space.batches;
  Profiler& profiler = machine.profiler;
  profiler.start();
  events.clear();
  referee.adjourn();

  free_straddlers(model);
  wake_in_the_way_of_obstacles(model);
  profiler.finish(Stage::wake);

  find_contacts(model, referee, space.builder, space.search, machine, events);
  profiler.finish(Stage::search);

  launch_all(model, batches, referee, space.launch, machine, events);
  profiler.finish(Stage::launch);

  take_substeps(model, space.agenda, referee, space.impacts, {space.builder.layout, space.launch},
                machine, events);

  batches.for_each(machine.workers, [&](Batch& batch) {
    end_influences(model.bodies, batch);
    mend_joints(model, batch);
    review_contacts(model, batch, machine);
    if (judge_islands(batch)) ease_overlaps(model, batch, machine);
    unpack_manifolds(batch, machine);
    store_joints(batch);
    brace(model, batch);
  });
  if (model.scenery.has_kicks()) {
    for (Batch& batch : batches.all) kick_leaners(model, batch, space.impacts.departures, events);
  }
  batches.for_each(machine.workers, [&](Batch& batch) { find_restless(batch, machine.kernels); });
  space.agenda.end_step();
  stop_runaways(model, batches, space.runaways, events);
  count_work(batches, events, profiler);
  profiler.finish(Stage::review);

  sense(model, batches, referee, space.sensors, model.sensed.visits, events);
  profiler.finish(Stage::events);
  publish(model, batches, referee, machine);
  model.scenery.end_step(model.settings.step_duration);
  profiler.finish(Stage::publish);

  report_touches(model, batches, space.touches, events);
  model.sensed.new_sensors.clear();
  model.sensed.stale = false;
  profiler.finish(Stage::events);

  put_runaways_to_sleep(model, space.runaways, space.builder, machine, events);
  sleep_quiet_islands(model, batches, space.builder, space.sleep, machine, events);
  profiler.finish(Stage::sleep);

  remove_broken_joints(model, batches, events);
  replace_consumed(model, referee, events);
  profiler.finish(Stage::merge);

  events.woke.swap(model.islands.woken);
  ++model.step_count;

  assert(audit(model, space.audit).empty());
}

}  // namespace cairn

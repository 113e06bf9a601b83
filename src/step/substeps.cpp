#include "substeps.hpp"

#include <algorithm>
#include <utility>

#include "backstop.hpp"
#include "immersion.hpp"
#include "joint_stages.hpp"
#include "narrow_phase.hpp"
#include "pacing.hpp"
#include "pinches.hpp"
#include "stand_ins.hpp"
#include "unloading.hpp"

namespace cairn {
namespace {

/// Switches off the contacts of the bodies that the pair rule has consumed.
void release_consumed(const Referee& referee, Batch& batch) {
  if (std::exchange(batch.merges_seen, referee.replacements().size()) ==
      referee.replacements().size()) {
    return;
  }
  for (std::uint32_t body = 0; body < batch.circle_count(); ++body) {
    if (referee.is_consumed(batch.row(body))) let_go(batch, body);
  }
  Contacts& contacts = batch.set->contacts;
  for (const auto [a, b, lane] : contacts.pairs) {
    if (referee.is_consumed(batch.row(a)) || referee.is_consumed(batch.row(b))) {
      contacts.switch_off(lane);
    }
  }
  for (ShapeContact& contact : batch.set->shaped.contacts) {
    if (!contact.is_with_scenery() &&
        (referee.is_consumed(batch.row(contact.a)) || referee.is_consumed(batch.row(contact.b)))) {
      switch_off(batch.set->shaped, contact);
    }
  }
}

/// Corrects the forecast of a batch by one pass over its contacts, between two over its joints, and
/// moves its bodies.
void solve_batch(Model& model, const Referee& referee, Batch& batch, Machine& machine) {
  // Contacts spin locked circles too, so their friction takes a few substeps longer to build up.
  const auto stop_spins = [&] {
    for (const std::uint32_t body : batch.locked) batch.bodies.forecast[body].rim_speed = 0;
  };
  release_consumed(referee, batch);
  apply_fields(model, batch);
  stop_spins();
  anticipate_joints(model, batch);
  unload(model, batch);
  Contacts& contacts = batch.set->contacts;
  Shaped& shaped = batch.set->shaped;
  contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
    place_stand_ins(model, batch, band, Placing::later);
    machine.kernels.solve(batch.bodies, contacts, contacts.bands[band], batch.substep,
                          model.has_pair_rule);
    if (shaped.empty()) return;
    // The launch has just had one, and otherwise another would find nothing.
    if (batch.taken > 1 || model.has_pair_rule || !batch.mechanisms.empty() ||
        batch.scenery[band].is_unsettled) {
      survey_manifolds(model, batch, band, Survey::under_way, machine);
    }
    machine.kernels.manifolds.solve(batch.bodies, shaped.bundles.data(), shaped.bands[band],
                                    batch.substep);
  });
  stop_spins();
  solve_joints(model, batch);
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.advance(batch.bodies, contacts.bands[band], batch.substep);
    if (!shaped.empty()) list_overturned(*batch.set, contacts.bands[band], 0);
  });
}

void summon(Model& model, std::uint32_t number, const Outlook& outlook, Referee& referee,
            Summons summons, Machine& machine, EventLog& events) {
  Agenda& agenda = outlook.agenda;
  IslandSet& set = model.islands.sets[number];
  model.islands.wake(number, model.bodies);
  summons.layout.lay_out(model, set, machine);
  decide_pace(model, set, summons.launch.fields);
  launch_late(model, number, agenda.now, agenda.batches, referee, summons.launch, machine, events);

  std::vector<std::uint32_t> near;
  agenda.stray_index.for_each(set.grid.extent, {},
                              [&](std::uint32_t stray) { near.push_back(stray); });
  for (const std::uint32_t stray : near) {
    foresee(outlook, agenda.batches[agenda.strays[stray]], agenda.strays[stray].index);
  }
}

double next_end(const Batches& batches) {
  return std::ranges::min_element(batches.all, {}, &Batch::end)->end;
}

}  // namespace

void take_substeps(Model& model, Agenda& agenda, Referee& referee, ImpactSpace& space,
                   Summons summons, Machine& machine, EventLog& events) {
  Batches& batches = agenda.batches;
  if (batches.all.empty()) return;
  const Outlook outlook{model, referee, agenda, space.candidates, space.surfaces};
  const auto is_due = [](const Batch& batch) { return batch.is_due; };
  space.traps.reserve(2 * large_island);  // The first may come long after all else has grown.

  for (agenda.begin_step(); agenda.now < model.settings.step_duration;) {
    batches.for_each(machine.workers, is_due,
                     [&](Batch& batch) { solve_batch(model, referee, batch, machine); });
    machine.profiler.finish(Stage::solve);

    for (Batch& batch : batches.all) {
      if (std::exchange(batch.is_due, false)) foresee_substep(outlook, batch);
    }
    while (const auto set = answer_hits(model, next_end(batches), agenda, referee, space, events)) {
      summon(model, *set, outlook, referee, summons, machine, events);
    }

    agenda.set_time(next_end(batches));
    if (agenda.now == model.settings.step_duration) agenda.stray_index.clear();  // All at once.
    for (Batch& batch : batches.all) {
      if (batch.end != agenda.now) continue;
      agenda.end_substep(batch);
      hold_back_guarded(model, batch);
      restrain_pinched(model, batch);
      if (batch.taken < batch.substeps) batch.begin_substep(batch.taken);
    }
    machine.profiler.finish(Stage::impacts);
  }

  for (const std::uint32_t set : space.met) model.islands.expire(set);
  space.met.clear();
  space.traps.clear();
}

}  // namespace cairn

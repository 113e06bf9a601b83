#include "launch.hpp"

#include <algorithm>
#include <cassert>

#include "immersion.hpp"
#include "narrow_phase.hpp"
#include "stand_ins.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The share of its motion that drag leaves a body after half a substep.
///
/// Taking half before the body moves and half after follows the true curve. The second half of one
/// substep and the first of the next are taken together, so only the ends of the step see halves.
float kept_in_half(float drag, float substep_duration) {
  const float x = std::min(drag * substep_duration / 2, 100.0F);
  return 1 / (1 + x * (1 + x * (0.5F + x * (1.0F / 6))));  // e⁻ˣ
}

/// Makes the batch at a place, which may be the end, that of a set.
void open_batch(Model& model, std::uint32_t number, double time, Batches& batches,
                std::uint32_t place, LaunchSpace& space) {
  IslandSet& set = model.islands.sets[number];
  assert(set.is_laid_out());
  if (place == batches.all.size()) {
    space.spares.take(set.members.size(), batches.all.emplace_back());
  }
  Batch& batch = batches.all[place];
  batch.number = batches.of_set[number] = place;
  batch.set_number = number;
  batch.set = &set;

  const auto make_room = [](auto& list, std::size_t size) {
    list.resize(std::max(list.size(), size));
  };
  SolverBodies& bodies = set.bodies;
  find_immersed(model, batch);
  const bool has_own_kicks = set.marks.has(Marks::influenced) || !batch.immersed.empty();
  make_room(batch.kicks, has_own_kicks ? set.first_stand_in() : 1);
  make_room(batch.reports, set.first_stand_in());
  make_room(batch.forecasts, bodies.form.size());
  make_room(batch.tracks, set.members.size());
  make_room(batch.scenery, set.band_ends.size());
  make_room(batch.levels, set.slots.size());
  batch.budgets.assign(set.islands.size(), {});
  batch.strayed.clear();
  batch.merges_seen = 0;
  batch.is_late = false;
  batch.bodies = {bodies.form.data(),      bodies.finish.data(), bodies.shift.data(),
                  bodies.motion.data(),    batch.kicks.data(),   batch.forecasts.data(),
                  bodies.allowance.data(), batch.reports.data(), has_own_kicks};

  const Settings& settings = model.settings;
  batch.substeps = set.islands[0].pace.substeps;
  const float duration = settings.step_duration / static_cast<float>(batch.substeps);
  batch.substep = {duration, 1 / duration, settings.gravity * duration, settings.step_duration};
  std::fill_n(batch.bodies.kick, batch.bodies.has_own_kicks ? set.first_stand_in() : 1,
              Kick{batch.substep.fall});
  batch.begin_substep(0);
  while (batch.end < time && batch.taken < batch.substeps) batch.begin_substep(batch.taken);
}

/// Mends the forecast of a body for what acts on it beside plain gravity.
void add_influences(const Model& model, Batch& batch, std::uint32_t body) {
  const BodyArrays& bodies = batch.bodies;
  const Traits& traits = model.bodies[batch.row(body)].traits;
  const auto [anchor, radius, inverse_mass] = bodies.form[body];
  const float duration = batch.substep.duration;
  Motion& motion = bodies.motion[body];
  Forecast& forecast = bodies.forecast[body];
  Kick& kick = bodies.kick[body];
  const Jolt push{forecast.velocity - free_velocity(bodies, body),
                  forecast.rim_speed - motion.rim_speed};

  if (traits.gravity_scale != 1 || traits.force != Vec2{}) {
    kick.velocity = model.acceleration(batch.row(body)) * duration;
    // What presses a circle otherwise than plain gravity does is weight too, and no impact.
    forecast.threshold +=
        tuning::weight_substeps *
        std::min(length(kick.velocity - batch.substep.fall), length(kick.velocity));
  }
  if (traits.lock_rotation) batch.locked.push_back(body);
  if (traits.torque != 0 && !traits.lock_rotation) {
    kick.rim_speed =
        model.bodies.turning(batch.row(body)) * traits.torque * inverse_mass / radius * duration;
  }
  if (traits.drag != 0) {
    const float half = kept_in_half(traits.drag, duration);
    motion.velocity = motion.velocity * (1 / half);
    motion.rim_speed *= 1 / half;
    kick.kept = half * half;
  }
  forecast.velocity = (motion.velocity * kick.kept + kick.velocity) + push.velocity;
  forecast.rim_speed = (motion.rim_speed * kick.kept + kick.rim_speed) + push.rim_speed;
}

void launch_batch(Model& model, Batch& batch, Machine& machine) {
  IslandSet& set = *batch.set;
  Contacts& contacts = set.contacts;
  std::fill_n(batch.bodies.forecast, set.bodies.form.size(), Forecast{});
  contacts.for_each_band_in_turn(machine.workers, [&](std::uint32_t band) {
    place_stand_ins(model, batch, band, Placing::first);
    machine.kernels.warm_start(batch.bodies, contacts, contacts.bands[band], batch.substep);
    batch.scenery[band].is_cramped = batch.scenery[band].is_unsettled = false;
    if (set.shaped.empty()) return;
    survey_manifolds(model, batch, band, Survey::at_launch, machine);
    machine.kernels.manifolds.warm_start(batch.bodies, set.shaped.bundles.data(),
                                         set.shaped.bands[band], batch.substep);
  });
  machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.launch(batch.bodies, contacts.bands[band], batch.substep);
  });
  batch.unloading.clear();
  for (Band& band : contacts.active_bands()) {
    for (const std::uint32_t body : band.restless) batch.unloading.push_back(body);
    band.restless.clear();
  }

  batch.influenced.clear();
  batch.locked.clear();
  batch.watchful.clear();
  if (!set.marks.has(Marks::influenced | Marks::watchful)) return;
  for (std::uint32_t body = 0; body < set.members.size(); ++body) {
    if (set.members[body].marks.has(Marks::watchful)) batch.watchful.push_back(body);
    if (!set.members[body].marks.has(Marks::influenced)) continue;
    batch.influenced.push_back(body);
    add_influences(model, batch, body);
  }
}

/// Puts each pair of circles that touches to the rule, and marks the others as unasked.
void ask_about_circles(const Model& model, Batch& batch, Referee& referee, EventLog& events) {
  Contacts& contacts = batch.set->contacts;
  for (const auto [a, b, lane] : contacts.pairs) {
    const bool is_ruled = model.is_ruled(batch.row(a), batch.row(b));
    if (!is_ruled && contacts.is_on(lane)) {
      contacts.at(&BundleNotes::unasked, lane) = 0;
      continue;
    }
    const auto distance =
        static_cast<float>(length(batch.bodies.position(b) - batch.bodies.position(a)));
    const bool touching = distance - contacts.at(&BundleNotes::touch, lane) <=
                          tuning::touching_gap * contacts.at(&BundleNotes::radius, lane);
    contacts.at(&BundleNotes::unasked, lane) = touching || !is_ruled ? 0 : 1;
    if (touching && referee.ask(model, Attendee::of(model, batch.row(a)),
                                Attendee::of(model, batch.row(b)), events) == PairAction::pass) {
      contacts.switch_off(lane);
    } else if (!contacts.is_on(lane)) {
      contacts.switch_on(lane, distance);
    }
  }
}

/// The same where one is a body.
void ask_about_bodies(const Model& model, Batch& batch, Referee& referee, EventLog& events) {
  Shaped& shaped = batch.set->shaped;
  for (ShapeContact& contact : shaped.contacts) {
    if (contact.is_with_scenery()) continue;
    const std::span slots = shaped.slots_of(contact);
    float gap = contact.off ? slots[0].limits.clearance : no_gap;
    for (const std::uint32_t slot : contact.slots.indices()) {
      gap = std::min(gap, shaped.gap_of(slot));
    }
    const bool touching = gap <= tuning::touching_gap * slots[0].notes.size;
    const bool is_ruled = model.is_ruled(batch.row(contact.a), batch.row(contact.b));
    set_unasked(shaped, contact, is_ruled && !touching);
    if (touching &&
        referee.ask(model, Attendee::of(model, batch.row(contact.a)),
                    Attendee::of(model, batch.row(contact.b)), events) == PairAction::pass) {
      switch_off(shaped, contact);
    } else {
      switch_on(shaped, contact);
    }
  }
}

void finish_launch(Model& model, Batch& batch, double missed, Referee& referee, LaunchSpace& space,
                   EventLog& events) {
  keep_dry_kicks(batch);
  space.assembly.assemble(model, batch, missed);
  if (!referee.rule) return;
  ask_about_circles(model, batch, referee, events);
  ask_about_bodies(model, batch, referee, events);
}

}  // namespace

void launch_all(Model& model, Batches& batches, Referee& referee, LaunchSpace& space,
                Machine& machine, EventLog& events) {
  const std::vector<std::uint32_t>& awake = model.islands.awake;
  std::size_t fitting = 0;
  while (
      fitting < std::min(awake.size(), batches.all.size()) &&
      Pool<Batch>::suits(batches.all[fitting], model.islands.sets[awake[fitting]].members.size())) {
    ++fitting;
  }
  // Backwards, so that each is likely to get the same memory again.
  for (; batches.all.size() > fitting; batches.all.pop_back()) {
    space.spares.give(std::move(batches.all.back()));
  }
  batches.of_set.resize(model.islands.sets.size());
  for (std::uint32_t at = 0; at < awake.size(); ++at) {
    open_batch(model, awake[at], 0, batches, at, space);
  }
  space.spares.trim();
  batches.for_each(machine.workers, [&](Batch& batch) { launch_batch(model, batch, machine); });
  for (Batch& batch : batches.all) finish_launch(model, batch, 0, referee, space, events);
}

void launch_late(Model& model, std::uint32_t set, double time, Batches& batches, Referee& referee,
                 LaunchSpace& space, Machine& machine, EventLog& events) {
  open_batch(model, set, time, batches, size32(batches.all), space);
  Batch& batch = batches.all.back();
  batch.is_due = false;
  batch.is_late = true;
  launch_batch(model, batch, machine);
  finish_launch(model, batch, batch.end, referee, space, events);
}

void end_influences(BodyTable& bodies, Batch& batch) {
  for (const std::uint32_t body : batch.influenced) {
    Traits& traits = bodies[batch.row(body)].traits;
    Motion& motion = batch.bodies.motion[body];
    if (traits.drag != 0) {
      const float half = kept_in_half(traits.drag, batch.substep.duration);
      motion = {motion.velocity * half, motion.rim_speed * half, motion.stride};
    }
    traits.force = {};
    traits.torque = 0;
    if (!traits.influenced()) batch.set->members[body].marks.drop(Marks::influenced);
  }
}

}  // namespace cairn

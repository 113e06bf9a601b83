#include "publish.hpp"

#include <algorithm>
#include <cmath>

#include "angles.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The backstop for one axis: pulls a body that has been crushed `depth` into a wall back, and
/// stops it there.
void hold_inside(float depth, float radius, float& offset, float& velocity) {
  const float excess = std::abs(depth) - tuning::swept_travel * radius;
  if (excess <= 0) return;
  offset -= depth > 0 ? excess : -excess;
  if (velocity * depth > 0) velocity = 0;
}

HWY_NOINLINE void publish_shaped(const Batch& batch, Band& band, std::uint32_t body, Model& model) {
  const std::uint32_t row = batch.row(body);
  Posture& posture = batch.set->shaped.postures[body];
  const Solid& solid = *posture.solid;
  Shift& shift = batch.bodies.shift[body];
  const Vec2 exact = rounded(batch.bodies.position(body));
  const bool is_clear =
      is_well_within(around(exact, solid.reach), model.scenery.enclosure.inside());
  const Vec2 shown = is_clear ? exact : model.shown_position(row);
  if (shown != exact) {
    Vec2& velocity = batch.bodies.motion[body].velocity;
    hold_inside(exact.x - shown.x, solid.size, shift.offset.x, velocity.x);
    hold_inside(exact.y - shown.y, solid.size, shift.offset.y, velocity.y);
    const Shift as_shown{.offset = shown - batch.bodies.form[body].anchor, .margin = shift.margin};
    if (as_shown.is_astray()) band.restless.push_back(body);
  }
  const auto angle =
      static_cast<float>(wrapped(posture.angle + double{shift.rim_turn} / solid.reach));
  posture.turn_shown = shift.rim_turn;
  BodyTable& table = model.bodies;
  // One that has not moved keeps the very origin that it was given.
  if (table.positions[row] == shown && table.angles[row] == angle) return;
  table.positions[row] = shown;
  table.angles[row] = angle;
  table.origins[row] =
      solid.center == Precise2{}
          ? shown
          : rounded(precise(shown) -
                    rotated(solid.center, batch.set->heading(body, shift.rim_turn)));
}

/// Shows a circle inside the walls, if it reaches one.
void confine_circle(const Batch& batch, Band& band, std::uint32_t body, Model& model) {
  const Enclosure& enclosure = model.scenery.enclosure;
  const auto [anchor, radius, inverse_mass] = batch.bodies.form[body];
  Shift& shift = batch.bodies.shift[body];
  const Vec2 exact = anchor + shift.offset;
  if (is_well_within(around(exact, radius), enclosure.inside())) return;
  const Vec2 shown = model.bodies.positions[batch.row(body)] = enclosure.confine(exact, radius);
  if (shown == exact) return;

  Vec2& velocity = batch.bodies.motion[body].velocity;
  hold_inside(exact.x - shown.x, radius, shift.offset.x, velocity.x);
  hold_inside(exact.y - shown.y, radius, shift.offset.y, velocity.y);
  if (Shift{.offset = shown - anchor, .margin = shift.margin}.is_astray()) {
    band.restless.push_back(body);
  }
}

/// Only a circle that has a slot for a wall can reach one, unless it is off its margin.
void confine_circles(const Batch& batch, Band& band, Model& model) {
  const IslandSet& set = *batch.set;
  const auto is_by_a_wall = [&](std::uint32_t body) {
    const Range own = set.members[body].slots;
    return !own.empty() && set.slots[own.begin].kind == SurfaceSlot::Kind::wall;
  };
  for (std::size_t at = 0, count = band.restless.size(); at < count; ++at) {  // It grows.
    const std::uint32_t body = band.restless[at];
    if (!set.is_shaped(body) && !is_by_a_wall(body)) confine_circle(batch, band, body, model);
  }
  std::uint32_t latest = no_index;
  for (const std::uint32_t slot : band.slots.indices()) {
    if (set.slots[slot].kind != SurfaceSlot::Kind::wall) continue;
    const std::uint32_t body = set.contacts.slots[slot].a;
    if (std::exchange(latest, body) != body) confine_circle(batch, band, body, model);
  }
}

/// Adds the bodies that are shown outside their fat discs to the band's `restless`.
void publish_band(const Batch& batch, Band& band, Model& model) {
  Vec2* const positions = model.bodies.positions.data();
  float* const angles = model.bodies.angles.data();
  const Form* const forms = batch.bodies.form;
  Shift* const shifts = batch.bodies.shift;
  const Member* const members = batch.set->members.data();

  for (std::size_t body = band.bodies.begin, end = band.bodies.end; body < end; ++body) {
    if (members[body].marks.has(Marks::shaped)) [[unlikely]] {
      publish_shaped(batch, band, static_cast<std::uint32_t>(body), model);
      continue;
    }
    const std::uint32_t row = members[body].row;
    const float turn = std::exchange(shifts[body].rim_turn, 0.0F) / forms[body].radius;
    positions[row] = forms[body].anchor + shifts[body].offset;
    angles[row] = wrapped(angles[row] + turn);
  }
  confine_circles(batch, band, model);
}

/// Only a search finds the pairs that a heap left out, or more slots for a contact, or a sleeper
/// that easing has touched, and only a search asks the pair rule about one.
bool needs_searching(const Model& model, const Batch& batch) {
  const Island& island = batch.set->islands[0];
  const std::span bands = std::span(batch.scenery).first(batch.set->contacts.band_count);
  return island.capped || std::ranges::any_of(bands, &Batch::BandScenery::is_cramped) ||
         (!batch.watchful.empty() && (island.has_slack || model.has_pair_rule));
}

}  // namespace

void publish(Model& model, Batches& batches, const Referee& referee, Machine& machine) {
  batches.for_each(machine.workers, [&](Batch& batch) {
    Contacts& contacts = batch.set->contacts;
    machine.workers.for_each(contacts.band_count, [&](std::uint32_t band) {
      publish_band(batch, contacts.bands[band], model);
    });
  });

  model.islands.displaced.clear();
  for (Batch& batch : batches.all) {
    for (const Band& band : batch.set->contacts.active_bands()) {
      for (const std::uint32_t body : band.restless) {
        model.islands.displace(model.bodies, batch.row(body));
      }
    }
    if (needs_searching(model, batch)) model.islands.expire(batch.set_number);
    if (referee.replacements().empty()) continue;
    for (std::uint32_t body = 0; body < batch.circle_count(); ++body) {
      if (referee.is_consumed(batch.row(body))) batch.set->mark(body, Marks::placed);
    }
  }
}

}  // namespace cairn

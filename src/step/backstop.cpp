#include "backstop.hpp"

#include <algorithm>

#include "narrow_phase.hpp"
#include "paths.hpp"
#include "sliding.hpp"
#include "stand_ins.hpp"

namespace cairn {
namespace {

/// Whether a small move has taken a point of a body too deep into a fixed surface. One that is
/// buried was put there, and is on its way out.
bool digs_in(const Scenery& scenery, const Meeting::Found& found, const Flight& move, double size) {
  const Manifold& manifold = found.manifold;
  const double gap = manifold.gaps[manifold.nearest()] / size;
  const Precise2 travel = move.velocity_at(manifold.points[manifold.nearest()]);
  return !scenery.is_driven(found.surface) && gap < -tuning::yield_depth &&
         gap > -tuning::buried_depth && dot(travel, manifold.normal) > tuning::negligible * size;
}

}  // namespace

void hold_back(const Model& model, const Batch& batch, std::uint32_t body, Precise2 from,
               double time, Braking braking) {
  const BodyArrays& bodies = batch.bodies;
  const auto brake = [&](Precise2 normal) {
    const double inward = std::min(dot(precise(bodies.motion[body].velocity), normal), 0.0);
    if (braking == Braking::inward) apply({rounded(normal * -inward)}, bodies, body, 0);
  };
  Viewer viewer = viewer_of(model, batch, body, from, time);
  Precise2 to_core;
  if (batch.set->is_shaped(body)) {
    // Its manifolds hold its outline back. This is for what they have not seen.
    const Collider whole = collider_of(*batch.set, body);
    to_core = whole.flight.start.to_world(precise(whole.solid->core.center)) - whole.center();
    viewer.center = from + to_core;
    viewer.radius = whole.solid->core.radius;
  }
  if (const auto end = slide(model.scenery, viewer, bodies.position(body) + to_core, brake)) {
    bodies.shift[body].offset = rounded(*end - to_core - precise(bodies.form[body].anchor));
  }
}

void hold_back_outline(const Model& model, Batch& batch, std::uint32_t body, const Shift& from) {
  constexpr std::uint32_t most_legs = 32;
  const Solid& solid = *batch.set->shaped.postures[body].solid;
  Shift& shift = batch.bodies.shift[body];
  const Vec2 way = shift.offset - from.offset;
  const float turn = shift.rim_turn - from.rim_turn;
  const float travel = length(way) + std::abs(turn) * (solid.arm / solid.reach);
  if (travel <= tuning::touching_gap * solid.size) return;

  // No leg is long enough to bury a corner.
  const float legs = std::ceil(travel / (tuning::yield_depth * solid.size));
  const auto after = [&](std::uint32_t count) {
    const float share = static_cast<float>(count) / legs;
    return Shift{from.offset + way * share, from.rim_turn + turn * share, from.margin};
  };
  const Visitor visitor = visitor_of(model.bodies, batch, body, batch.end);
  const auto leads_out = [&](const ManifoldSlot& slot) {
    return slot.is_on_fixed_surface() && slot.gap() < -tuning::buried_depth * solid.size;
  };
  if (std::ranges::any_of(visitor.slots, leads_out)) return;

  for (std::uint32_t taken = 0; static_cast<float>(taken) < legs; ++taken) {
    shift = after(taken + 1);
    const Collider there = collider_of(*batch.set, body);
    const Flight move{there.flight.start, precise(way / legs), {}, turn / legs / solid.reach};
    const Meeting meeting(there, visitor, model.scenery, 0, batch.scenery[0].surfaces);
    if (taken == most_legs || std::ranges::any_of(meeting.all(), [&](const Meeting::Found& found) {
          return digs_in(model.scenery, found, move, solid.size);
        })) {
      shift = after(taken);
      return;
    }
  }
}

void hold_back_guarded(const Model& model, Batch& batch) {
  for (std::uint32_t band = 0; band < batch.set->contacts.band_count; ++band) {
    for (Guard& guard : batch.scenery[band].guards) {
      hold_back(model, batch, guard.body, guard.position, batch.start, Braking::inward);
      guard.position = batch.bodies.position(guard.body);
    }
  }
}

}  // namespace cairn

#include "backstop.hpp"

#include <algorithm>

#include "paths.hpp"
#include "sliding.hpp"
#include "stand_ins.hpp"

namespace cairn {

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

void hold_back_guarded(const Model& model, Batch& batch) {
  for (std::uint32_t band = 0; band < batch.set->contacts.band_count; ++band) {
    for (Guard& guard : batch.scenery[band].guards) {
      hold_back(model, batch, guard.body, guard.position, batch.start, Braking::inward);
      guard.position = batch.bodies.position(guard.body);
    }
  }
}

}  // namespace cairn

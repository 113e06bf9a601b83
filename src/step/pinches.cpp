#include "pinches.hpp"

#include <algorithm>

#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Calls `visit(surface, normal, velocity, is_buried)` for each surface that an island's slots
/// hold.
template <class Visit>
void for_each_surface(const Model& model, const Batch& batch, const Island& island, Visit visit) {
  const IslandSet& set = *batch.set;
  const Range slots{set.members[island.members.begin].slots.begin,
                    set.members[island.members.end - 1].slots.end};
  for (const std::uint32_t index : slots.indices()) {
    const SurfaceSlot& slot = set.slots[index];
    if (slot.normal == Vec2{}) continue;
    const std::uint32_t body = set.contacts.slots[index].a;
    const bool is_buried =
        slot.distance < (1 - tuning::buried_depth) * batch.bodies.form[body].radius;
    visit(slot.surface, slot.normal,
          model.scenery.motion_at(slot.surface, batch.bodies.position(body), batch.end).velocity,
          is_buried);
  }
  for (const ShapeContact& contact : set.shaped.contacts_from(island.members)) {
    for (const std::uint32_t index : contact.slots.indices()) {
      const ManifoldSlot& slot = set.shaped.slots[index];
      const Surface surface = set.shaped.owners[index].surface;
      if (!surface.exists()) continue;
      visit(surface, -slot.plane.normal,
            model.scenery.motion_at(surface, batch.bodies.position(contact.a), batch.end).velocity,
            set.shaped.gap_of(index) < -tuning::buried_depth * slot.notes.size);
    }
  }
}

/// An island is pinched if some other surface faces the one that pushes it hardest, and is slower.
bool is_pinched(const Model& model, const Batch& batch, const Island& island) {
  Surface pusher;
  Vec2 direction;
  float thrust = 0;
  bool pinched = false;
  for_each_surface(
      model, batch, island, [&](Surface surface, Vec2 normal, Vec2 velocity, bool is_buried) {
        // One that has been forced into a thin obstacle is no longer between two surfaces.
        pinched = pinched || (is_buried && model.scenery.is_driven(surface));
        if (dot(velocity, normal) > thrust) {
          std::tie(pusher, direction, thrust) = std::tuple(surface, normal, dot(velocity, normal));
        }
      });
  for_each_surface(model, batch, island, [&](Surface surface, Vec2 normal, Vec2 velocity, bool) {
    // In a wedge of half angle α, a circle is squirted at 1 / (2 sin α) of the closing speed.
    constexpr float facing = -0.5F;  // The cosine between the normals where that is 1.
    pinched = pinched || (surface != pusher && dot(normal, direction) < facing &&
                          dot(velocity, direction) < thrust);
  });
  return pinched;
}

}  // namespace

void restrain_pinched(const Model& model, const Batch& batch) {
  if (model.scenery.driven().empty()) return;
  const IslandSet& set = *batch.set;
  const Island* judged = nullptr;
  bool pinched = false;
  const auto restrain = [&](const Island& island, std::uint32_t body) {
    const Motion motion = batch.bodies.motion[body];
    const float fastest =
        std::max(tuning::fastest_squirt * island.census.stirring, island.census.top_speed);
    const float squared_speed = dot(motion.velocity, motion.velocity);
    if (std::max(squared_speed, motion.rim_speed * motion.rim_speed) <= fastest * fastest) return;
    if (std::exchange(judged, &island) != &island) pinched = is_pinched(model, batch, island);
    if (!pinched) return;

    const float ceiling =
        fastest + length(batch.bodies.kick_of(body).velocity) * static_cast<float>(batch.taken);
    const float speed = std::sqrt(squared_speed);
    apply({.velocity = speed > ceiling ? motion.velocity * (ceiling / speed - 1) : Vec2{},
           .rim_speed = std::clamp(motion.rim_speed, -ceiling, ceiling) - motion.rim_speed},
          batch.bodies, body, 0);
  };

  if (batch.taken == batch.substeps) {
    for (const Island& island : set.islands) {
      if (island.census.stirring == 0) continue;
      for (const std::uint32_t body : island.members.indices()) restrain(island, body);
    }
    return;
  }
  for (const Band& band : set.contacts.active_bands()) {
    for (const std::uint32_t body : band.restless) {
      if (set.island_of(body).census.stirring != 0) restrain(set.island_of(body), body);
    }
  }
}

}  // namespace cairn

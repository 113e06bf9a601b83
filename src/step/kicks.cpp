#include "kicks.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cairn {
namespace {

struct Kicker {
  const Model& model;
  Batch& batch;
  Departures& departures;
  EventLog& events;

  void try_slots(std::uint32_t body) const {
    const IslandSet& set = *batch.set;
    const Precise2 center = batch.bodies.position(body);
    const float radius = batch.bodies.form[body].radius;
    for (const std::uint32_t index : set.members[body].slots.indices()) {
      const SurfaceSlot& slot = set.slots[index];
      if (!kicks(slot.surface)) continue;
      Clearance near{slot.distance, precise(slot.normal)};
      if (slot.kind == SurfaceSlot::Kind::peg) {
        const Disc peg = model.scenery[slot.surface].peg;
        near = clearance(disc_at(peg.center, peg.radius), center);
      }
      if (near.distance > (1 + tuning::touching_gap) * radius) continue;
      kick(body, slot.surface, near.normal, center - near.normal * radius);
    }
  }

  void try_manifolds(const ShapeContact& contact) const {
    const Shaped& shaped = batch.set->shaped;
    for (const std::uint32_t index : contact.slots.indices()) {
      const ManifoldSlot& slot = shaped.slots[index];
      const Surface surface = shaped.owners[index].surface;
      if (!kicks(surface) || slot.gap() > tuning::touching_gap * slot.notes.size) continue;
      const Vec2 arm =
          slot.arm(slot.gaps.now[0] == slot.gap() ? 0 : 1) * batch.bodies.form[contact.a].radius;
      kick(contact.a, surface, precise(-slot.plane.normal),
           batch.bodies.position(contact.a) + precise(arm));
    }
  }

  [[nodiscard]] bool kicks(Surface surface) const {
    return surface.exists() && !surface.is_wall() && model.scenery[surface].kick != 0;
  }

  void kick(std::uint32_t body, Surface surface, Precise2 normal, Precise2 point) const {
    const ObstacleRecord& obstacle = model.scenery[surface];
    const Vec2 gain = shortfall(obstacle, obstacle.kick, batch.bodies.position(body),
                                batch.bodies.motion[body].velocity, normal, batch.end);
    // One that is leaving has had its kick.
    if (length(gain) < obstacle.kick / 2 || !departures.add({batch.number, body}, gain)) return;
    events.impacts.push_back({.circle = model.bodies.id(batch.row(body)),
                              .other = surface.party(),
                              .speed = std::max(length(gain) - obstacle.kick, 0.0F),
                              .point = rounded(point),
                              .normal = rounded(normal)});
  }

  void give() const {
    for (const auto& [body, gain] : departures.all) {
      batch.bodies.motion[body.index].velocity += gain;
    }
    departures.all.clear();
  }
};

}  // namespace

Vec2 shortfall(const ObstacleRecord& obstacle, double least, Precise2 center, Vec2 velocity,
               Precise2 normal, double time) {
  const double parting = dot(precise(velocity - obstacle.motion_at(center, time).velocity), normal);
  return parting < least ? rounded(normal * (least - parting)) : Vec2{};
}

bool Departures::add(BodyRef body, Vec2 velocity) {
  if (velocity == Vec2{}) return false;
  const auto like = std::ranges::find_if(all, [&](const Gain& gain) {
    return gain.body == body &&
           dot(normalize(gain.velocity), normalize(velocity)) > tuning::gentle_bend;
  });
  if (like == all.end()) {
    all.push_back({body, velocity});
    return true;
  }
  if (length(velocity) > length(like->velocity)) like->velocity = velocity;
  return false;
}

void kick_leaners(const Model& model, Batch& batch, Departures& departures, EventLog& events) {
  const Kicker kicker{model, batch, departures, events};
  for (std::uint32_t body = 0; body < batch.circle_count(); ++body) {
    kicker.try_slots(body);
    if (batch.set->is_shaped(body)) {
      const ShapeContact* const contact = batch.set->shaped.find(body, no_index);
      if (contact != nullptr) kicker.try_manifolds(*contact);
    }
    kicker.give();
  }
}

}  // namespace cairn

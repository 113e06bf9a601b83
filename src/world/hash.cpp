// The digest of a world.
#include "state.hpp"

namespace cairn {
namespace {

void add(Hasher& hasher, const Material& material) {
  hasher.add(material.restitution, material.friction, material.rolling_resistance,
             material.absorbs);
}

void add(Hasher& hasher, const Settings& settings) {
  hasher.add(settings.gravity, settings.step_duration, settings.impact_velocity.value_or(-1),
             settings.sleep);
  add(hasher, settings.material);
}

void add(Hasher& hasher, const Circles& circles) {
  circles.slots.hash(hasher);
  for (std::uint32_t row = 0; row < circles.size(); ++row) {
    const CircleDetail& detail = circles.details[row];
    const RestWatch& watch = circles.watches[row];
    hasher.add(circles.id(row).index, circles.id(row).generation, circles.births[row],
               circles.positions[row], circles.radii[row], circles.angles[row], circles.kinds[row]);
    hasher.add(detail.residual, detail.velocity, detail.spin, detail.density, detail.island,
               detail.placed);
    add(hasher, detail.material);
    hasher.add(watch.position, watch.angle, watch.velocity, watch.velocity_change,
               watch.resting_steps, watch.steady_steps);
  }
}

void add(Hasher& hasher, const Surfaces& surfaces) {
  hasher.add(surfaces.enclosure.inside().min, surfaces.enclosure.inside().max);
  for (const Side side : {Side::left, Side::right, Side::bottom, Side::top}) {
    hasher.add(surfaces.enclosure.wall(side));
  }
  surfaces.slots().hash(hasher);
  for (const ObstacleId id : surfaces.slots().ids()) {
    const ObstacleRecord& obstacle = surfaces.obstacle(surface_of(id));
    const RoundedBox& outline = obstacle.outline;
    hasher.add(id.index, id.generation, outline.centre.x, outline.centre.y, outline.axis.x,
               outline.axis.y, outline.half_size.x, outline.half_size.y, outline.radius,
               obstacle.angle, obstacle.velocity, obstacle.spin, obstacle.leash);
    add(hasher, obstacle.material);
  }
}

void add(Hasher& hasher, const Arena& arena) {
  hasher.add(arena.circle_count, arena.mean_travel, arena.total_mass);
  for (std::uint32_t body = 0; body < arena.bodies.size(); ++body) {
    if (arena.identities[body].id == CircleId{}) continue;
    const Shift& shift = arena.bodies.shift[body];
    hasher.add(arena.identities[body].id.index, arena.bodies.form[body].anchor, shift.offset,
               shift.leash, arena.bodies.motion[body].velocity,
               arena.bodies.motion[body].rim_speed);
  }
  for (const auto [a, b, contact] : arena.contacts.edges) {
    const ContactMemory memory = arena.contacts.recall(contact);
    hasher.add(a, b, memory.impulse, memory.friction_impulse, memory.rolling_impulse, memory.slack,
               memory.pressing_speed);
  }
}

}  // namespace

std::uint64_t World::State::hash() const {
  Hasher hasher;
  hasher.add(step_count, arena_is_stale, meetings.has_rule());
  cairn::add(hasher, settings);
  cairn::add(hasher, circles);
  cairn::add(hasher, surfaces);
  cairn::add(hasher, arena);
  islands.hash(hasher);
  pace.hash(hasher);
  easing.hash(hasher);
  return hasher.digest();
}

}  // namespace cairn

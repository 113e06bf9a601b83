#include "cairn/kit/particles.hpp"

#include <algorithm>

namespace cairn::kit {
namespace {

/// Where a circle's centre may be. A `max` left below `min` would flip it between the two.
Bounds room_for(float radius, Bounds bounds) {
  const Vec2 min = bounds.min + Vec2{radius, radius};
  const Vec2 max = bounds.max - Vec2{radius, radius};
  return {min, {std::max(min.x, max.x), std::max(min.y, max.y)}};
}

bool on_edge(Vec2 point, Bounds room) {
  return point.x <= room.min.x || point.x >= room.max.x || point.y <= room.min.y ||
         point.y >= room.max.y;
}

Entity meet_walls(Entity particle, Bounds bounds, const ParticleRules& rules, float dt) {
  const Bounds room = room_for(particle.radius, bounds);
  const Entity center = bounce({particle.position, particle.velocity}, room, rules.bounce);
  particle.position = center.position;
  particle.velocity = center.velocity;
  return on_edge(particle.position, room) ? settle(particle, dt, rules.settle) : particle;
}

}  // namespace

void step_particles(std::span<Entity> particles, const ParticleRules& rules, float dt) {
  for (Entity& particle : particles) {
    particle = integrate(particle, rules.gravity, dt);
    if (rules.bounds) particle = meet_walls(particle, *rules.bounds, rules, dt);
  }
}

}  // namespace cairn::kit

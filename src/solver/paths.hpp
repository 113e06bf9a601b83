// Bodies in the middle of a substep. The kernels have already moved them to its end, so the impact
// stage works backwards from there: times are the seconds that remain.
#pragma once

#include "bodies.hpp"
#include "precise.hpp"

namespace cairn {

/// A body's course from its latest impact to the end of the substep.
struct Path {
  Precise2 end;
  Vec2 final_velocity;
  Vec2 acceleration;

  [[nodiscard]] Vec2 velocity(float remaining) const {
    return final_velocity - acceleration * remaining;
  }
  [[nodiscard]] Vec2 travel(float remaining) const { return velocity(remaining / 2) * remaining; }
  [[nodiscard]] Precise2 position(float remaining) const {
    return end - precise(travel(remaining));
  }
};

/// The change in velocity that contacts are forecast to make in the next substep.
inline Vec2 forecast_push(const Bodies& bodies, std::uint32_t body, Substep substep) {
  const Motion& motion = bodies.motion[body];
  return bodies.trial[body].velocity - (motion.velocity + substep.kick * motion.gravity_scale);
}

inline Path path_of(const Bodies& bodies, std::uint32_t body, Substep substep, Vec2 gravity) {
  const Motion& motion = bodies.motion[body];
  const bool free = forecast_push(bodies, body, substep) == Vec2{};
  return {.end = bodies.position(body),
          .final_velocity = motion.velocity,
          .acceleration = free ? gravity * motion.gravity_scale : Vec2{}};
}

/// A sudden change in a body's motion.
struct Jolt {
  Vec2 velocity;
  float rim_speed = 0;
};

/// Bends a body's path at a moment of the substep.
inline void apply(Jolt jolt, Bodies& bodies, std::uint32_t body, float remaining, Substep substep) {
  const Vec2 push = forecast_push(bodies, body, substep);
  Motion& motion = bodies.motion[body];
  motion.velocity += jolt.velocity;
  motion.rim_speed += jolt.rim_speed;
  bodies.trial[body].velocity = (motion.velocity + substep.kick * motion.gravity_scale) + push;
  bodies.trial[body].rim_speed += jolt.rim_speed;
  bodies.shift[body].offset += jolt.velocity * remaining;
  bodies.shift[body].rim_turn += jolt.rim_speed * remaining;
}

}  // namespace cairn

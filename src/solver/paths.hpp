// Bodies in the middle of a substep. The kernels have already moved them to its end, so the impact
// stage works backwards from there, by the seconds that remain.
#pragma once

#include <hwy/base.h>

#include <cstdint>

#include "bodies.hpp"
#include "precise.hpp"

namespace cairn {

/// A body's course from its latest impact to the end of the substep.
struct Path {
  Precise2 end;
  Vec2 final_velocity{};
  Vec2 acceleration{};

  [[nodiscard]] Vec2 velocity(float remaining) const {
    return final_velocity - acceleration * remaining;
  }

  [[nodiscard]] Vec2 travel(float remaining) const { return velocity(remaining / 2) * remaining; }

  [[nodiscard]] Precise2 position(float remaining) const {
    return end - precise(travel(remaining));
  }
};

/// The velocity that a body will have after the next substep if no contact pushes it.
HWY_INLINE Vec2 free_velocity(const BodyArrays& bodies, std::uint32_t body) {
  const Kick& kick = bodies.kick_of(body);
  return bodies.motion[body].velocity * kick.kept + kick.velocity;
}

/// `rate` is the body's substeps a second.
HWY_INLINE Path path_of(const BodyArrays& bodies, std::uint32_t body, float rate) {
  const Vec2 push = bodies.forecast[body].velocity - free_velocity(bodies, body);
  // As a number, it leaves no branch to mispredict.
  const auto free = static_cast<float>(std::abs(push.x) + std::abs(push.y) <= 0);
  return {.end = bodies.position(body),
          .final_velocity = bodies.motion[body].velocity,
          .acceleration = bodies.kick_of(body).velocity * (rate * free)};
}

/// A sudden change in a body's motion.
struct Jolt {
  Vec2 velocity{};
  float rim_speed = 0;

  [[nodiscard]] Jolt times(double share) const {
    return {velocity * static_cast<float>(share), rim_speed * static_cast<float>(share)};
  }
};

/// Bends a body's path at a moment of the substep.
inline void apply(Jolt jolt, const BodyArrays& bodies, std::uint32_t body, float remaining) {
  Forecast& forecast = bodies.forecast[body];
  Motion& motion = bodies.motion[body];
  const Vec2 push = forecast.velocity - free_velocity(bodies, body);
  motion.velocity += jolt.velocity;
  motion.rim_speed += jolt.rim_speed;
  forecast.velocity = free_velocity(bodies, body) + push;
  forecast.rim_speed += jolt.rim_speed * bodies.kick_of(body).kept;
  bodies.shift[body].offset += jolt.velocity * remaining;
  bodies.shift[body].rim_turn += jolt.rim_speed * remaining;
}

}  // namespace cairn

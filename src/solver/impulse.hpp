// The answer to one impact.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "bodies.hpp"
#include "paths.hpp"

namespace cairn {

/// One party to an impact, at its moment.
struct Striker {
  Vec2 velocity;
  float rim_speed = 0;
  float radius = 0;
  float inverse_mass = 0;
  Finish finish;
  bool locked = false;  ///< Whether it cannot spin.
};

inline float restitution_between(const Finish& a, const Finish& b) {
  return a.absorbs + b.absorbs > 0 ? std::min(a.restitution, b.restitution)
                                   : std::max(a.restitution, b.restitution);
}

/// What an impact does to each party, if it changes their normal speed by `push` along `normal`,
/// from a to b. Friction and rolling resistance can only take energy away.
inline std::pair<Jolt, Jolt> strike(const Striker& a, const Striker& b, Vec2 normal, float push) {
  const float share_a = a.inverse_mass / (a.inverse_mass + b.inverse_mass);
  const float share_b = b.inverse_mass / (a.inverse_mass + b.inverse_mass);

  // A solid disc's rim answers a tangential impulse twice as much as its centre does.
  const float turn_a = a.locked ? 0 : 2 * share_a;
  const float turn_b = b.locked ? 0 : 2 * share_b;

  const float slip = cross(a.velocity - b.velocity, normal) - (a.rim_speed + b.rim_speed);
  const float grip = push * std::sqrt(a.finish.friction * b.finish.friction);
  const float friction = std::clamp(-slip / (1 + turn_a + turn_b), -grip, grip);

  const float gear_a = std::min(a.radius, b.radius) / a.radius;
  const float gear_b = std::min(a.radius, b.radius) / b.radius;
  const float roll =
      (b.rim_speed - friction * turn_b) * gear_b - (a.rim_speed - friction * turn_a) * gear_a;
  const float inertia = turn_a * gear_a * gear_a + turn_b * gear_b * gear_b;
  const float drag = push * std::max(a.finish.rolling_resistance, b.finish.rolling_resistance);
  const float rolling = inertia > 0 ? std::clamp(-roll / inertia, -drag, drag) : 0;

  const Vec2 impulse = normal * push + perpendicular(normal) * friction;
  return {{impulse * -share_a, -turn_a * (friction + rolling * gear_a)},
          {impulse * share_b, -turn_b * (friction - rolling * gear_b)}};
}

}  // namespace cairn

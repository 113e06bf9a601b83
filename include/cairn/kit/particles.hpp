// Particles: circles for show, which meet the walls and never each other.
#pragma once

#include <optional>
#include <span>

#include "cairn/math.hpp"
#include "cairn/rules.hpp"

namespace cairn::kit {

/// What acts on a batch of particles.
struct ParticleRules {
  Vec2 gravity{};                  ///< An acceleration.
  std::optional<Bounds> bounds{};  ///< With none, particles fly for ever.
  BounceRule bounce{};             ///< For the walls.
  SettleRule settle{};             ///< For those that touch a wall.
};

/// Advances each particle by `dt` seconds: `integrate`, `bounce`, and `settle` if it then touches a
/// wall. One that is too large for the bounds lies against the wall at `min`.
void step_particles(std::span<Entity> particles, const ParticleRules& rules, float dt);

}  // namespace cairn::kit

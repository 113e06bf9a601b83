// Planning one step of a character. The engine then carries the plan out, and does the colliding.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "cairn/mover.hpp"
#include "helpers/scout.hpp"
#include "helpers/stride.hpp"

namespace cairn {

/// How far, in sizes, ground may fall away unforeseen and keep its character. Lower, and a lift
/// that starts late loses its rider; higher, and the character is seen to jump down.
inline constexpr float clinging_reach = 0.25F;

/// Saved movers hold these numbers. Any other means that it is in the air.
enum class Stance : std::uint32_t { airborne, grounded = 2 };

/// What keeps a character's feet from slipping on a body, beyond what its weight calls for.
struct Traction {
  float acceleration = 0;  ///< To its right, along the ground.
  float grip = 0;          ///< The part of that which lasts into the next step.
  Vec2 ground_velocity{};
};

/// What `Mover::memory` holds. All zeros is a character that has yet to be steered.
struct Memory {
  Stance stance = Stance::airborne;
  float speed = 0;    ///< Its own, to its right.
  float carried = 0;  ///< The speed to its right of the ground that it is on, or has left.
  /// The velocity with which it will end the step if nothing interferes. The difference is a push.
  Vec2 expected_velocity{};
  float reach = 0;   ///< How far below it the ground may then be, and still be its own.
  Vec2 origin{};     ///< Where it began the step.
  float lifted = 0;  ///< The upward speed of a body that it is on.
  Traction traction{};

  std::array<std::uint32_t, 3> unused{};
};

/// What a character does to the body that it stands on.
struct Reaction {
  BodyId support{};
  Vec2 foothold{};      ///< A point of the world.
  Vec2 acceleration{};  ///< The force, over the character's mass.
};

struct Course {
  Vec2 hoist{};  ///< How far the character is moved at once, as up or down a stair.
  Vec2 velocity{};
  float gravity_share = 0;  ///< Of the character's gravity.
  Vec2 acceleration{};      ///< Besides gravity.
  std::optional<Reaction> reaction{};
  bool is_idle = false;  ///< If so, its forces only hold it in place, and keep nothing from sleep.
  bool drops = false;    ///< Whether it begins to fall through a one-way obstacle.
  Memory memory{};
};

/// Along an obstacle or a wall. Nothing if that leads off an edge.
std::optional<Course> walk(const Scout& scout, const Footing& footing, const Gait& gait);

/// On top of another body.
Course balance(const Scout& scout, const Footing& footing, BodyId support, Gait gait,
               const Memory& memory);

/// As much of the velocity of a body underfoot as the character has taken on by now.
Vec2 velocity_taken(const Scout& scout, const Ground& ground, BodyId support, const Memory& memory);

/// Through the air, from this velocity. `carried` is as in `Memory`.
Course fly(const Scout& scout, Vec2 velocity, float carried, const Steering& steering);

/// Amends a flight that meets the ground within the step. The rest of a fall would become a slide
/// down a slope, or a hop off a corner, so it is made to end where walking would take it.
Course with_landing(const Scout& scout, Course course);

/// A speed after one step of steering.
inline float steered(float speed, const Steering& steering, float duration) {
  if (!steering.acceleration) return steering.speed;
  const float most = *steering.acceleration * duration;
  return std::clamp(steering.speed, speed - most, speed + most);
}

}  // namespace cairn

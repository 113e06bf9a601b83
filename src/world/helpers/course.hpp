// Planning one step of a character. The engine then carries the plan out, and does the colliding.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "cairn/mover.hpp"
#include "helpers/scout.hpp"

namespace cairn {

/// How far, in radii, ground may fall away unforeseen and keep its character. Lower, and a lift
/// that starts late loses its rider; higher, and the character is seen to jump down.
inline constexpr float clinging_reach = 0.25F;

enum class Stance : std::uint32_t { airborne, dropping, grounded };

/// What `Mover::memory` holds. All zeros is a character that has yet to be steered.
struct Memory {
  Stance stance = Stance::airborne;
  float speed = 0;    ///< Its own, to its right.
  float carried = 0;  ///< The speed to its right of the ground that it is on, or has left.
  /// The velocity with which it will end the step if nothing interferes. The difference is a push.
  Vec2 expected_velocity{};
  float reach = 0;  ///< How far below it the ground may then be, and still be its own.
  Vec2 origin{};    ///< Where it began the step.

  std::array<std::uint32_t, 8> unused{};
};

struct Course {
  Vec2 velocity{};
  float gravity_share = 0;  ///< Of the character's gravity.
  Vec2 acceleration{};      ///< Besides gravity.
  CircleId support{};       ///< The circle that it stands on, if any.
  float firmness = 0;       ///< The share of that acceleration's reaction that the support takes.
  bool drops = false;       ///< Whether it begins to fall through a one-way obstacle.
  Memory memory{};
};

/// Along an obstacle or a wall, at this speed. Nothing if that leads off an edge.
std::optional<Course> walk(const Scout& scout, const Footing& footing, float speed);

/// On top of another circle.
Course balance(const Scout& scout, const Footing& footing, float speed);

/// Through the air, from this velocity. `carried` is as in `Memory`.
Course fly(const Scout& scout, Vec2 velocity, float carried, const Steering& steering,
           Stance stance);

/// A speed after one step of steering.
inline float steered(float speed, const Steering& steering, float duration) {
  if (!steering.acceleration) return steering.speed;
  const float most = *steering.acceleration * duration;
  return std::clamp(steering.speed, speed - most, speed + most);
}

}  // namespace cairn

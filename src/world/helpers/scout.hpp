// A character's sense of what is around it.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/mover.hpp"
#include "tuning.hpp"

namespace cairn {

/// The gap, in radii, that a character keeps from what it walks on or up to. A contact looks ahead
/// by a substep's sag, so any lower, and it scrapes.
inline constexpr float walking_skin = tuning::negligible;

/// A character this many radii from the ground, or in it, is on it. Lower, and one that rests under
/// a load is in the air; higher, and a jump that falls just short lands.
inline constexpr float footing_tolerance = 0.01F;

enum class Among : std::uint8_t { scenery, everything };

/// Which step's motion to see in obstacles. They differ after the last of a series of `move_to`.
enum class Tense : std::uint8_t { latest_step, next_step };

/// Something in a character's way.
struct Obstruction {
  CastHit hit;
  float distance = 0;  ///< That the character can go until only the skin is left. May be negative.
};

struct Footing {
  Ground ground;
  Vec2 shift;  ///< That would put the character on it.
};

/// Places are given as offsets from the character's centre, so that they are not rounded to what a
/// `float` can hold far from the origin.
class Scout {
 public:
  Scout(const World& in, const Mover& mover, const Circle& circle, Tense tense);

  /// The first thing within `reach` in a direction.
  [[nodiscard]] std::optional<Obstruction> feel(Vec2 offset, Vec2 direction, float reach,
                                                Among among = Among::scenery) const;
  /// The ground that the character would come to, sinking and sliding by at most `reach`.
  [[nodiscard]] std::optional<Footing> footing(Vec2 offset, float reach,
                                               Among among = Among::scenery) const;
  /// Whether there is no ground under the centre, as there would be on any walkable slope.
  [[nodiscard]] bool overhangs(Vec2 offset) const;

  [[nodiscard]] bool is_walkable(Vec2 normal) const { return dot(normal, up) >= least_cosine; }
  [[nodiscard]] bool is_one_way(const Party& party) const;

  const World& world;
  const Circle body;
  const float duration;  ///< Of a step.
  const float gravity;   ///< Its strength, for this character.
  const Vec2 up;
  const Vec2 right;
  const float least_cosine;  ///< Of a walkable slope.

 private:
  [[nodiscard]] std::optional<CastHit> cast(Vec2 offset, Vec2 travel, float radius,
                                            Among among) const;
  /// Whether this is an obstacle that still shows the velocity of a `move_to` that is over.
  [[nodiscard]] bool has_arrived(const Party& party) const;

  Tense tense_;
};

/// The direction to the right along ground with this normal.
constexpr Vec2 along(Vec2 normal) { return {normal.y, -normal.x}; }

}  // namespace cairn

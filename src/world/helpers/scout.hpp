// A character's sense of what is around it. A "size" is a circle's radius, or `Solid::size`.
#pragma once

#include <cstdint>
#include <optional>

#include "body_cast.hpp"
#include "cairn/mover.hpp"
#include "tuning.hpp"

namespace cairn {

/// The gap, in sizes, that a character keeps from what it walks on or up to. A contact looks ahead
/// by a substep's sag, so any lower, and it scrapes.
inline constexpr float walking_skin = tuning::negligible;

/// A character this many sizes from the ground, or in it, is on it. Lower, and one that rests under
/// a load is in the air; higher, and a jump that falls just short lands.
inline constexpr float footing_tolerance = 0.01F;

/// Which step's motion to see in obstacles. They differ after the last of a series of `move_to`.
enum class Tense : std::uint8_t { latest_step, next_step };

/// Something in a character's way.
struct Obstruction {
  Ground surface;
  float distance = 0;  ///< That the character can go until only the skin is left. May be negative.
  Vec2 contact;        ///< The point of the surface, from where the character's centre is now.
  float rounding = 0;  ///< The radius of the character's outline there.
  float bend = 0;      ///< As in `BodyHit`.
};

struct Footing {
  Ground ground;
  Vec2 shift;      ///< That would put the character on it.
  Vec2 foot;       ///< From its centre, the corner on which it then stands, inside any rounding.
  float sole = 0;  ///< The height above its centre at which it then touches.
};

/// How an obstacle moves as a whole.
struct Drive {
  Vec2 pivot{};
  Vec2 velocity{};
  float spin = 0;
};

/// Places are given as offsets from the character's centre, so that they are not rounded to what a
/// `float` can hold far from the origin.
class Scout {
 public:
  Scout(const World& in, const Mover& mover, const Circle& circle, Tense tense);

  /// The first thing within `reach` in a direction.
  [[nodiscard]] std::optional<Obstruction> feel(Vec2 offset, Vec2 direction, float reach,
                                                Among among = Among::scenery) const;
  /// The ground that the character would come to, sinking and sliding down by at most `reach`.
  [[nodiscard]] std::optional<Footing> footing(Vec2 offset, float reach,
                                               Among among = Among::scenery) const;
  /// Whether there is no ground under the centre, as there would be on any slope or stair.
  [[nodiscard]] bool overhangs(Vec2 offset) const;
  /// Whether a ray from a place meets walkable ground within a depth.
  [[nodiscard]] bool has_ground_below(Vec2 offset, float depth) const;
  [[nodiscard]] std::optional<Crush> crush() const;

  /// The direction to the right along ground with this normal.
  [[nodiscard]] Vec2 along(Vec2 normal) const { return Vec2{normal.y, -normal.x} * hand_; }
  /// With a `margin`, only if it is short of the limit by that share of the way to level.
  [[nodiscard]] bool is_walkable(Vec2 normal, float margin = 0) const {
    return dot(normal, up) >= least_cosine + margin * (1 - least_cosine);
  }
  [[nodiscard]] bool is_one_way(const Party& party) const;
  /// The acceleration that they would give the character.
  [[nodiscard]] Vec2 pull_of_fields(Vec2 velocity, float scale_of_gravity) const;
  [[nodiscard]] Drive drive_of(ObstacleId id) const;
  /// The mass with which a body answers a push where the character meets it.
  [[nodiscard]] float mass_at(BodyId id, const Ground& surface) const;
  /// A body's mass over the character's.
  [[nodiscard]] float mass_ratio(BodyId id) const;

  /// False if `World::add_force_at` would refuse this.
  static bool can_take_force(const World& world, BodyId id, Vec2 force, Vec2 point);

  /// `World::add_force_at`, but the body keeps the time for which it has rested, and so can sleep.
  static Status add_steady_force(World& world, BodyId id, Vec2 force, Vec2 point);

 private:
  [[nodiscard]] Ground surface_of(const BodyHit& hit) const;

  const Model& model_;
  BodyCast cast_;
  Tense tense_;
  float hand_;  ///< 1, or -1 if y is down.

 public:
  const World& world;
  const Circle body;
  const float size;
  const float duration;       ///< Of a step.
  const float gravity_scale;  ///< The mover's.
  const float gravity;        ///< Its strength, for this character.
  const Vec2 up;
  const Vec2 right;
  const float least_cosine;  ///< Of a walkable slope.
  const float step_height;
};

}  // namespace cairn

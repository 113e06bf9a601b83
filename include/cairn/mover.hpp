// Player characters: circles, capsules and boxes that walk, climb, jump, ride and push.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/events.hpp"
#include "cairn/math.hpp"
#include "cairn/result.hpp"
#include "cairn/world.hpp"

namespace cairn {

/// A character. Its body is like any other: it pushes, is pushed and is seen by
/// sensors. This value holds the rest, so for rollback, copy it whenever you save the world.
///
/// Its up is against the world's gravity, or up the screen if there is none. Its right is a quarter
/// turn clockwise from that on the screen, so with `WorldOptions::y_down` it is still +x.
struct Mover {
  CircleId circle{};  ///< Its body, of whatever shape.
  /// The steepest ground, in radians, from 0 to 1.5. It stands still on that, and slides off what
  /// is steeper. By default a little over 45°.
  float slope_limit = 0.8F;
  /// Multiplies the world's gravity, and is at least 0. `steer` takes charge of the body's own.
  float gravity_scale = 1;
  /// What `steer` keeps from step to step. The words are the same on every platform. It is
  /// forgotten when the body is put somewhere else.
  std::array<std::uint32_t, 16> memory{};
  /// The highest stair that it walks up, and down without leaving the ground. Whatever this says,
  /// it takes a lip of a tenth of its size.
  float step_height = 0;
  /// The most force with which it pushes a body. If not given, its mass times its acceleration.
  std::optional<float> strength{};

  friend constexpr bool operator==(const Mover&, const Mover&) = default;
};

/// What a character tries to do in one step.
struct Steering {
  /// To its right, along the ground. It is relative to the ground, and in the air to the ground
  /// that it left.
  float speed = 0;
  /// How quickly it takes on that speed. At once if not given.
  std::optional<float> acceleration{};
  /// Takes off with this upward speed, on the ground or not: when it may is a rule of your game.
  std::optional<float> jump{};
  /// The highest upward speed in the air. Give one when the button is let go, for a lower jump.
  std::optional<float> rise_limit{};
  std::optional<float> fall_limit{};  ///< The highest downward speed.
  /// Whether to fall through a one-way obstacle underfoot. If it does, it does not jump.
  bool drop = false;
};

/// What a character stands on.
struct Ground {
  Party other{};    ///< An obstacle, a body or a wall.
  Vec2 point{};     ///< Where the two surfaces meet.
  Vec2 normal{};    ///< Of unit length, out of `other`. Up, if it is wedged between steep sides.
  Vec2 velocity{};  ///< Of the ground at that point.
};

/// What leaves a character no room.
struct Crush {
  Party other{};    ///< Of the things that it is caught between, the one that moves in fastest.
  Vec2 point{};     ///< On the surface of that.
  Vec2 normal{};    ///< Of unit length, out of `other`.
  float depth = 0;  ///< How much room it lacks.
};

/// Adds a character's circle. Whatever the options say, it has no bounce, friction, spin or drag.
Result<Mover> add_mover(World& world, const CircleOptions& body);

/// The same for a capsule, a box or any other shape, which keeps the angle that it is given. This
/// is a template so that options which name neither a radius nor a shape make a circle.
template <class = void>
Result<Mover> add_mover(World& world, const BodyOptions& body);

/// Sets a character's course for the next step. Call it once before every step, and after that
/// step's `World::drive` and `World::move_to`.
Status steer(World& world, Mover& mover, const Steering& steering);

/// What a character stands on now, if anything.
Result<std::optional<Ground>> ground(const World& world, const Mover& mover);

/// What crushes a character now, if it lacks room by more than a tenth of its size.
Result<std::optional<Crush>> crushed(const World& world, const Mover& mover);

}  // namespace cairn

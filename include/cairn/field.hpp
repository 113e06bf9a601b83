// Fields: what an area does to the circles and bodies in it.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/math.hpp"

namespace cairn {

/// How an attraction weakens with the distance d from its centre.
enum class Falloff : std::uint8_t {
  none,            ///< Not at all.
  inverse,         ///< As 1 / d.
  inverse_square,  ///< As 1 / d², which gives closed orbits.
};

/// What a sensor does to everything that it senses, in every substep. A thing that is partly inside
/// gets that share of it. Where fields overlap they add up, and their gravities are averaged.
struct Field {
  std::optional<Vec2> gravity{};  ///< Takes the place of the world's.
  /// An acceleration towards the sensor's pivot, as it is at a distance of 1. It counts as gravity.
  /// Less than 0 repels.
  float attraction = 0;
  Falloff falloff = Falloff::inverse_square;  ///< Of the attraction.
  /// How quickly things take on the speed of the wind and stop spinning, as in `CircleOptions`.
  /// Whatever floats feels all of it.
  float drag = 0;
  Vec2 wind{};        ///< The velocity of its air or water, beside the sensor's own. Needs `drag`.
  float density = 0;  ///< Of its water. What is less dense floats.
  /// For a table that is seen from above: how quickly its cloth slows what slides on it, in units
  /// of length a second squared. A circle is a ball on it, which slides until it rolls.
  float sliding_friction = 0;
  float rolling_friction = 0;  ///< The same for a ball that rolls. No more than the other.

  friend constexpr bool operator==(const Field&, const Field&) = default;
};

}  // namespace cairn

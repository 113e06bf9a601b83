// Circles, the simplest of bodies, and what all bodies share.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "cairn/filter.hpp"
#include "cairn/math.hpp"

namespace cairn {

/// Names one circle or body of one world for as long as it lives. The default names none.
struct BodyId {
  std::uint32_t index = 0;       ///< Small and reused: fit for indexing a table of your own.
  std::uint32_t generation = 0;  ///< Tells apart those that have had this index.

  /// Orders by index, and then by generation.
  friend constexpr auto operator<=>(BodyId, BodyId) = default;
};

/// A circle is a body with one disc at its origin, so whatever takes or tells of one takes either.
using CircleId = BodyId;

/// New values for some members of a `Material`.
struct MaterialChange {
  std::optional<float> restitution{};         ///< As in `Material`.
  std::optional<float> friction{};            ///< As in `Material`.
  std::optional<float> rolling_resistance{};  ///< As in `Material`.
  std::optional<bool> absorbs{};              ///< As in `Material`.
};

/// How a surface behaves. A contact takes the larger restitution, the geometric mean of the
/// frictions and the larger rolling resistance.
struct Material {
  /// Rebound speed as a share of the closing speed in a full-strength impact, 0 to 1.
  float restitution = 0.1F;
  /// The most tangential force for each unit of normal force.
  float friction = 0.4F;
  /// The most torque against rolling, as a share of normal force × the smaller circle's radius.
  /// It acts on a body only where one of the two surfaces is curved.
  float rolling_resistance = 0.02F;
  /// Makes this surface's contacts take the smaller restitution, as a net or a bucket does.
  bool absorbs = false;

  /// A copy that differs in the members that are given, so that
  /// `world.options().material.with({.friction = 0})` takes the rest from the world's.
  [[nodiscard]] constexpr Material with(const MaterialChange& change) const {
    return {change.restitution.value_or(restitution), change.friction.value_or(friction),
            change.rolling_resistance.value_or(rolling_resistance),
            change.absorbs.value_or(absorbs)};
  }

  friend constexpr bool operator==(Material, Material) = default;
};

/// What a new circle is like. It is a solid disc of mass density × π × radius².
struct CircleOptions {
  Vec2 position{};                     ///< Of its centre.
  float radius = 1;                    ///< More than 0.
  Vec2 velocity{};                     ///< Units of length a second.
  float angle = 0;                     ///< Radians, counter-clockwise.
  float spin = 0;                      ///< Radians a second, counter-clockwise.
  float density = 1;                   ///< Mass for each unit of area.
  int kind = 0;                        ///< Yours to define. Pair rules read it; physics does not.
  std::optional<Material> material{};  ///< The world's material if not given.
  Filter filter{};                     ///< What it collides with.
  std::uint64_t user = 0;              ///< Yours to define.
  float gravity_scale = 1;  ///< Multiplies the world's gravity: 0 floats, and less than 0 rises.
  /// How quickly velocity and spin die away by themselves: by a factor of e in 1 / drag seconds.
  float drag = 0;
  bool lock_rotation = false;    ///< If so, it slides and never spins.
  bool report_contacts = false;  ///< Whether `Events` tells when its contacts begin and end.
  /// On a `Field`'s cloth: the velocity at which it would roll without sliding. More than its own
  /// is top spin.
  Vec2 roll{};
};

/// A copy of one circle's state. Any other body reads as a circle of the same area, at its centre
/// of mass.
struct Circle {
  CircleId id{};            ///< Its handle.
  Vec2 position{};          ///< Of its centre.
  float radius = 0;         ///< More than 0.
  Vec2 velocity{};          ///< Units of length a second.
  float angle = 0;          ///< Radians, from -π to π.
  float spin = 0;           ///< Radians a second, counter-clockwise.
  float density = 0;        ///< Mass for each unit of area.
  float mass = 0;           ///< Density × π × radius², unless parts have densities of their own.
  int kind = 0;             ///< As in `CircleOptions`.
  Material material{};      ///< Its own, or else the world's.
  bool asleep = false;      ///< If so, velocity and spin are zero and the position does not change.
  Filter filter{};          ///< As in `CircleOptions`.
  std::uint64_t user = 0;   ///< As in `CircleOptions`.
  float gravity_scale = 1;  ///< As in `CircleOptions`.
  float drag = 0;           ///< As in `CircleOptions`.
  bool lock_rotation = false;    ///< As in `CircleOptions`.
  bool report_contacts = false;  ///< As in `CircleOptions`.
  Vec2 roll{};                   ///< As in `CircleOptions`.
};

/// What would add a circle as it is now. `World::change` takes the same.
CircleOptions options_of(const Circle& circle);

}  // namespace cairn

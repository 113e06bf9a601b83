// The contacts of bodies that are no circles: a normal, and up to two points along a line.
//
// The solver sees a manifold as linear. With n the normal from a to b, t its tangent, and r the arm
// from a body's centre to a point, in units of its radius:
//
//     lever = r × n,    height = r × t,
//     gap = the gap as found + n · (b's travel - a's) + b's lever · turn - a's lever · turn,
//
// where a turn is an angle × the radius, as in `Shift`. Once the two have moved enough for that to
// err, the manifold is found again.
#pragma once

#include <array>
#include <cstddef>

#include "bodies.hpp"

namespace cairn {

/// A value for each of the two points, or for each of the two bodies.
using Both = std::array<float, 2>;

/// The gap of a point that is not there. It stays a float as a speed, at any pace.
inline constexpr float no_gap = 1e18F;

/// Records of four floats, each of which a kernel loads whole. Impulses are as in `ContactState`.
struct ManifoldSlot {
  struct alignas(16) Plane {
    Vec2 normal{};
    float friction = 0;
    float rolling_resistance = 0;  ///< In units of `size`.
  } plane;

  struct alignas(16) Levers {
    Both a{};
    Both b{};
  } levers;

  struct alignas(16) Arms {
    Both height{};
    Both gear{};  ///< `size` / the radius.
  } arms;

  struct alignas(16) Inertia {
    Both share{};  ///< Reduced mass / the body's mass.
    Both turn{};   ///< Reduced mass × radius² / its moment of inertia.
  } inertia;

  struct alignas(16) Impulses {
    Both push{};
    float friction = 0;
    float rolling = 0;
  } impulses;

  struct alignas(16) Gaps {
    Both now{no_gap, no_gap};  ///< As last surveyed.
    Both rest{};               ///< At which pushing starts: less than 0 by any slack.
  } gaps;

  struct alignas(16) Notes {
    float size = 1;  ///< The thinner body's: the unit of all tolerances.
    float pressing_speed = 0;
    float unasked = 0;  ///< These two are as for circles.
    float substep = 1;  ///< The duration over which the impulses acted.
  } notes;

  struct alignas(16) AsFound {
    Both gap{no_gap, no_gap};
    Both sway{};  ///< How far a turn moves the body's outline, for each unit. 0 for a circle.
  } found;

  struct alignas(16) Origin {
    Vec2 offset{};  ///< b's shift less a's, when it was found.
    Both turn{};
  } origin;

  struct alignas(16) Limits {
    /// How far the bodies could surely go from where it was found before they touched anywhere.
    /// Negative if it must be found again in every substep.
    float clearance = 0;
    float floor = -no_gap;  ///< The gap below which a fixed surface does not give way.
    float reduced_mass = 0;
    float give = 1;  ///< From `give_for`.
  } limits;

  [[nodiscard]] bool has_point(std::size_t point) const { return found.gap[point] != no_gap; }
  [[nodiscard]] bool is_on_fixed_surface() const { return limits.floor != -no_gap; }
  [[nodiscard]] float load() const { return impulses.push[0] + impulses.push[1]; }
  [[nodiscard]] std::size_t nearest() const { return gaps.now[1] < gaps.now[0] ? 1 : 0; }
  [[nodiscard]] float gap() const { return std::min(gaps.now[0], gaps.now[1]); }

  /// How its bodies have moved since it was found, if these are their shifts.
  [[nodiscard]] Origin moved(const Shift& a, const Shift& b) const {
    return {b.offset - a.offset - origin.offset,
            {a.rim_turn - origin.turn[0], b.rim_turn - origin.turn[1]}};
  }

  /// The most that such a move takes one outline past the other.
  [[nodiscard]] float travel(const Origin& move) const {
    return std::abs(move.offset.x) + std::abs(move.offset.y) +
           std::abs(move.turn[0]) * found.sway[0] + std::abs(move.turn[1]) * found.sway[1];
  }

  /// The most that it brings them together along the normal, which parted them when it was found.
  [[nodiscard]] float approach(const Origin& move) const {
    return -dot(plane.normal, move.offset) + travel({{}, move.turn});
  }

  /// From a's centre to a point, in its radii.
  [[nodiscard]] Vec2 arm(std::size_t point) const {
    return plane.normal * arms.height[0] - perpendicular(plane.normal) * levers.a[point];
  }

  /// Normal and friction together.
  [[nodiscard]] Vec2 impulse() const {
    return plane.normal * load() + perpendicular(plane.normal) * impulses.friction;
  }

  /// Adds its impulses, so many times, to the forecasts of its bodies.
  void apply(float times, Forecast& a, Forecast& b) const {
    const auto twist = [&](const Both& lever, std::size_t body) {
      return (lever[0] * impulses.push[0] + lever[1] * impulses.push[1] +
              arms.height[body] * impulses.friction + arms.gear[body] * impulses.rolling) *
             (times * inertia.turn[body]);
    };
    a.velocity -= impulse() * (times * inertia.share[0]);
    b.velocity += impulse() * (times * inertia.share[1]);
    a.rim_speed -= twist(levers.a, 0);
    b.rim_speed += twist(levers.b, 1);
  }
};

}  // namespace cairn

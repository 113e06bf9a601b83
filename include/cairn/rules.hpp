// The rules for single circles: pure functions on plain values, with y pointing up.
//
// They need no `World` and no library to link. Finite arguments never give a NaN.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include "cairn/math.hpp"

namespace cairn {

/// One circle, as the pure rules see it. Its mass is radius².
struct Entity {
  Vec2 position{};         ///< Of its centre.
  Vec2 velocity{};         ///< Units of length a second.
  float radius = 0;        ///< Of the circle.
  int kind = 0;            ///< Yours to define.
  float resting_time = 0;  ///< For how many seconds `settle` has found it slow.

  friend constexpr bool operator==(Entity, Entity) = default;
};

/// A position and a velocity along one axis.
struct Axis {
  float position = 0;  ///< Along the axis.
  float velocity = 0;  ///< Positive towards higher positions.

  friend constexpr bool operator==(Axis, Axis) = default;
};

/// How hard things bounce. The default speed suits a field 100 wide under a gravity of 250.
struct BounceRule {
  /// Rebound speed as a share of the closing speed in a full-strength impact.
  float restitution = 0.1F;
  /// The closing speed from which an impact has full strength. 0 gives it to every impact.
  float genuine_impact_velocity = 15;
};

/// How things come to rest. The default speeds suit a field 100 wide under a gravity of 250.
struct SettleRule {
  /// The share of the velocity lost in a second. The default keeps 0.997 a frame at 60 Hz.
  float damping = 0.18F;
  /// The speed from which the timer restarts. Below what gravity adds in a frame, a stack never
  /// sleeps; too high, and it stops circles that are visibly moving.
  float sleep_disturbance_velocity = 8;
  /// For how many seconds a circle must be slow before it is stopped.
  float sleep_duration = 0.5F;
  /// The speed under which a circle is stopped without waiting for the timer.
  float rest_velocity_threshold = 0.05F;
};

// A double holds any product of a few floats without overflow or underflow, so the rules that
// square or divide work in double and need no special case for huge or tiny circles.
namespace detail {

/// The same number as a double.
constexpr double widen(float value) { return static_cast<double>(value); }

/// The nearest finite float, and +0 for either zero.
constexpr float narrow(double value) {
  constexpr double largest = widen(std::numeric_limits<float>::max());
  return static_cast<float>(std::clamp(value, -largest, largest)) + 0.0F;
}

/// A `Vec2` in double.
struct WideVec2 {
  double x = 0;
  double y = 0;
};

/// The displacement that takes `from` to `to`.
constexpr WideVec2 between(Vec2 from, Vec2 to) {
  return {widen(to.x) - widen(from.x), widen(to.y) - widen(from.y)};
}

/// The dot product.
constexpr double dot(WideVec2 a, WideVec2 b) { return a.x * b.x + a.y * b.y; }

/// `start` + `direction` × `amount`.
constexpr Vec2 moved(Vec2 start, WideVec2 direction, double amount) {
  return {narrow(widen(start.x) + direction.x * amount),
          narrow(widen(start.y) + direction.y * amount)};
}

/// The unit vector from one point towards another, or +x if they coincide.
inline WideVec2 direction(Vec2 from, Vec2 to) {
  const WideVec2 offset = between(from, to);
  const double distance = std::sqrt(dot(offset, offset));
  if (distance == 0) return {1, 0};
  return {offset.x / distance, offset.y / distance};
}

/// Whether a velocity's length is under `speed`. Needs no square root, which is not `constexpr`.
constexpr bool slower_than(Vec2 velocity, float speed) {
  const WideVec2 wide = between({}, velocity);
  return speed > 0 && dot(wide, wide) < widen(speed) * widen(speed);
}

/// The absolute value, which the standard library does not offer as `constexpr` before C++23.
constexpr float magnitude(float value) { return value < 0 ? -value : value; }

/// How far `value` lies along the way from `start` to `end`, or 0 if the way has no length.
constexpr double fraction_along(float value, float start, float end) {
  if (start == end) return 0;
  return (widen(value) - widen(start)) / (widen(end) - widen(start));
}

/// The value that lies at `fraction` of the way from `start` to `end`.
constexpr float value_along(double fraction, float start, float end) {
  return narrow(widen(start) + fraction * (widen(end) - widen(start)));
}

}  // namespace detail

// The restitution ramp.

/// The speed at which two things part after closing at `speed`:
/// restitution × speed × min(1, speed / genuine_impact_velocity), or 0 if they were not closing.
///
/// It is a ramp because a stack under gravity finds a never-ending bounce just above any cut-off.
constexpr float rebound(float speed, BounceRule rule = {}) {
  if (speed <= 0) return 0;
  const float full = rule.restitution * speed + 0.0F;  // Adding +0 turns -0 into +0.
  if (speed >= rule.genuine_impact_velocity) return full;
  return full * (speed / rule.genuine_impact_velocity);
}

// Walls.

/// Keeps a position at or below `max`, for a field whose floor is a way to lose. Strictly above,
/// the result is `{max, on_high(velocity)}`; otherwise nothing changes.
constexpr Axis resolve_high_only(float position, float velocity, float max,
                                 std::invocable<float> auto on_high) {
  if (position > max) return {max, static_cast<float>(on_high(velocity))};
  return {position, velocity};
}

/// Keeps a position between two limits. Strictly below `min`, the result is
/// `{min, on_low(velocity)}`; otherwise it is that of `resolve_high_only`. The low test goes first,
/// also when `min > max`.
constexpr Axis resolve_axis(float position, float velocity, float min, float max,
                            std::invocable<float> auto on_low, std::invocable<float> auto on_high) {
  if (position < min) return {min, static_cast<float>(on_low(velocity))};
  return resolve_high_only(position, velocity, max, std::move(on_high));
}

/// Keeps a circle's edge inside the bounds. On an axis where it has crossed a wall, its velocity
/// becomes the `rebound` of its speed, pointing inward whatever its old sign, and never -0.
constexpr Entity bounce(Entity entity, Bounds bounds, BounceRule rule = {}) {
  const auto forward = [rule](float velocity) {
    return rebound(detail::magnitude(velocity), rule);
  };
  // Negating a rebound of +0 would give -0; subtracting it from +0 does not.
  const auto backward = [forward](float velocity) { return 0.0F - forward(velocity); };

  const Vec2 inset{entity.radius, entity.radius};
  const Vec2 min = bounds.min + inset;
  const Vec2 max = bounds.max - inset;
  const Axis x =
      resolve_axis(entity.position.x, entity.velocity.x, min.x, max.x, forward, backward);
  const Axis y =
      resolve_axis(entity.position.y, entity.velocity.y, min.y, max.y, forward, backward);
  entity.position = {x.position, y.position};
  entity.velocity = {x.velocity, y.velocity};
  return entity;
}

/// The x at which `bounce` would leave a circle, for a position alone such as a drop preview.
///
/// In bounds narrower than the circle, each further call flips the result between the two limits.
constexpr float clamp_x(float x, float radius, Bounds bounds) {
  constexpr std::identity keep{};
  return resolve_axis(x, 0, bounds.min.x + radius, bounds.max.x - radius, keep, keep).position;
}

// Motion, rest and pairs.

/// Advances a circle by `dt` seconds: the velocity first, then the position with the new velocity.
constexpr Entity integrate(Entity entity, Vec2 acceleration, float dt) {
  entity.velocity += acceleration * dt;
  entity.position += entity.velocity * dt;
  return entity;
}

/// Damps a circle's velocity over `dt` seconds, and makes it exactly zero once the circle has been
/// slow for `sleep_duration` or is all but still.
///
/// Call it only for a circle that touches something. It cannot see support, so in free fall under
/// weak gravity it would stop the circle in the air.
constexpr Entity settle(Entity entity, float dt, SettleRule rule = {}) {
  const double kept = std::max(0.0, 1 - detail::widen(rule.damping) * detail::widen(dt));
  entity.velocity = detail::moved({}, detail::between({}, entity.velocity), kept);

  const bool slow = detail::slower_than(entity.velocity, rule.sleep_disturbance_velocity);
  entity.resting_time = slow ? std::min(entity.resting_time + dt, rule.sleep_duration) : 0;

  const bool timer_full = slow && entity.resting_time >= rule.sleep_duration;
  if (timer_full || detail::slower_than(entity.velocity, rule.rest_velocity_threshold)) {
    entity.velocity = {};
  }
  return entity;
}

/// The sum of the radii less the distance between the centres: negative for circles that are apart.
inline float overlap(Entity a, Entity b) {
  const detail::WideVec2 offset = detail::between(a.position, b.position);
  const double distance = std::sqrt(detail::dot(offset, offset));
  return detail::narrow(detail::widen(a.radius) + detail::widen(b.radius) - distance);
}

/// Removes the whole overlap of two circles, the lighter moving the more, and parts them at the
/// `rebound` of their closing speed. Circles that do not overlap are returned as they are. If the
/// centres coincide, `b` leaves along +x.
inline std::pair<Entity, Entity> resolve(Entity a, Entity b, BounceRule rule = {}) {
  using detail::moved, detail::narrow, detail::widen;

  const double depth = widen(overlap(a, b));
  if (depth <= 0) return {a, b};

  const double mass_a = widen(a.radius) * widen(a.radius);
  const double mass_b = widen(b.radius) * widen(b.radius);
  const double share_a = mass_b / (mass_a + mass_b);
  const double share_b = mass_a / (mass_a + mass_b);

  const detail::WideVec2 normal = detail::direction(a.position, b.position);
  a.position = moved(a.position, normal, -depth * share_a);
  b.position = moved(b.position, normal, depth * share_b);

  const double closing_speed = -detail::dot(detail::between(a.velocity, b.velocity), normal);
  if (closing_speed <= 0) return {a, b};

  // An overflow to infinity is capped, because it would meet a zero in the normal.
  const float parting_speed = narrow(widen(rebound(narrow(closing_speed), rule)));
  const double change = closing_speed + widen(parting_speed);
  a.velocity = moved(a.velocity, normal, -change * share_a);
  b.velocity = moved(b.velocity, normal, change * share_b);
  return {a, b};
}

/// The circle that replaces two: at their midpoint, with their mean velocity and a fresh timer.
constexpr Entity merge(Entity a, Entity b, int kind, float radius) {
  const auto mean = [](Vec2 u, Vec2 v) {
    return Vec2{std::midpoint(u.x, v.x), std::midpoint(u.y, v.y)};
  };
  return {.position = mean(a.position, b.position),
          .velocity = mean(a.velocity, b.velocity),
          .radius = radius,
          .kind = kind};
}

/// Whether the kinds are equal, and the radii and each component of position and velocity differ
/// by at most `tolerance`. It ignores `resting_time`.
constexpr bool loosely_equals(Entity a, Entity b, float tolerance) {
  const auto close = [tolerance](float u, float v) {
    return detail::magnitude(u - v) <= tolerance;
  };
  return a.kind == b.kind && close(a.radius, b.radius) && close(a.position.x, b.position.x) &&
         close(a.position.y, b.position.y) && close(a.velocity.x, b.velocity.x) &&
         close(a.velocity.y, b.velocity.y);
}

// Screen coordinates. All are linear and never clamped, and a zero width or height gives a
// fraction of 0.

/// The world x under a pointer. `canvas_width` is the displayed (CSS) width, in which pointer
/// events arrive, and not that of the pixel buffer.
constexpr float x_from_canvas_pixel(float pixel_x, float canvas_width, Bounds bounds) {
  const double fraction = detail::fraction_along(pixel_x, 0, canvas_width);
  return detail::value_along(fraction, bounds.min.x, bounds.max.x);
}

/// The world y under a pointer: `max.y` at pixel 0. `canvas_height` is the displayed height.
constexpr float y_from_canvas_pixel(float pixel_y, float canvas_height, Bounds bounds) {
  const double fraction = detail::fraction_along(pixel_y, 0, canvas_height);
  return detail::value_along(fraction, bounds.max.y, bounds.min.y);
}

/// How far across the bounds a world x lies: 0 at `min.x` and 1 at `max.x`.
constexpr float x_fraction(float world_x, Bounds bounds) {
  return detail::narrow(detail::fraction_along(world_x, bounds.min.x, bounds.max.x));
}

/// How far down the bounds a world y lies: 0 at `max.y` and 1 at `min.y`.
constexpr float y_fraction_from_top(float world_y, Bounds bounds) {
  return detail::narrow(detail::fraction_along(world_y, bounds.max.y, bounds.min.y));
}

}  // namespace cairn

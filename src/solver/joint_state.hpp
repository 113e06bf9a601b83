// What the solver keeps of a joint or a link from step to step, and the geometry of each kind.
//
// Every kind measures three coordinates of `a` as seen from `b`, and then holds each of them fixed,
// keeps it in a range, drives it, or leaves it free:
//
//     kind                    0                 1                2
//     hinge, weld, grab, pin  x                 y                angle
//     slider, wheel           along the axis    across it        angle
//     rod, rope, spring       distance          (sideways)
//
// A pin is a rod or a rope that is too short to have a direction.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>

#include "angles.hpp"
#include "cairn/joint.hpp"
#include "precise.hpp"
#include "sparse_matrix.hpp"

namespace cairn {

/// Those of `LinkType`, and then those of `JointType`.
enum class JointKind : std::uint8_t { rod, rope, spring, hinge, slider, weld, wheel, grab };

inline double angular_frequency(const Spring& spring) {
  return 2 * std::numbers::pi * spring.frequency;
}

/// What the caller gave.
struct JointPlan {
  JointKind kind = JointKind::hinge;
  /// From each body's centre to its point, in its own frame. The world is a body at the origin.
  std::array<Precise2, 2> arms{};
  Precise2 axis{1, 0};  ///< In b's frame.
  double angle = 0;     ///< a's less b's, as things lay.
  float length = 0;     ///< Of a link.
  std::optional<JointLimits> limits{};
  std::optional<Motor> motor{};
  std::optional<Spring> spring{};  ///< Every link has one, and only a spring heeds it.
  std::optional<float> break_force{};
  std::optional<float> break_torque{};

  [[nodiscard]] bool is_link() const { return kind < JointKind::hinge; }
  [[nodiscard]] bool can_break() const { return break_force || break_torque; }
  [[nodiscard]] bool has_axis() const {
    return kind == JointKind::slider || kind == JointKind::wheel;
  }
};

/// What a joint exerts on `a`, as forces or as impulses.
struct JointLoad {
  Precise2 force{};
  double torque = 0;   ///< About a's point.
  double tension = 0;  ///< Of a link.

  void add(const JointLoad& more, double times) {
    force = force + more.force * times;
    torque += more.torque * times;
    tension += more.tension * times;
  }
};

constexpr Precise2 linear(const Triple& motion) { return {motion[0], motion[1]}; }

/// How the first two coordinates change as the bodies move.
struct Jacobian {
  Precise2 direction{};              ///< Of the first. That of the second is perpendicular.
  std::array<Precise2, 2> levers{};  ///< At each end, of the first and of the second.

  [[nodiscard]] Precise2 change(const Triple& a, const Triple& b) const {
    return unrotated(linear(a) - linear(b), direction) + (levers[0] * a[2] - levers[1] * b[2]);
  }

  void apply(Precise2 impulses, Triple& a, Triple& b) const {
    const Precise2 force = rotated(impulses, direction);
    a = {a[0] + force.x, a[1] + force.y, a[2] + dot(levers[0], impulses)};
    b = {b[0] - force.x, b[1] - force.y, b[2] - dot(levers[1], impulses)};
  }
};

struct JointMemory {
  double turn = 0;  ///< The angle, with its whole turns.
  /// By how much each coordinate is out of its range for no force's sake. It is wound in gently.
  Triple slack{};
  // Along each coordinate, the forces of the latest substep.
  Triple holding{};
  Triple driving{};
  double springing = 0;  ///< Its spring's force then. For a hinge, at its body's rim.
  JointLoad load{};      ///< The mean over the latest step.
  bool jammed = false;

  // What its mechanism's matrix has, which may be from many steps ago.
  Jacobian jacobian{};
  Triple ballast{};  ///< Of a, of b, and its own.
};

struct JointState {
  JointPlan plan;
  JointMemory memory;

  /// The angle of a relative to b, with the whole turns that it had lately.
  [[nodiscard]] double turn_between(double angle_a, double angle_b) const {
    return memory.turn + wrapped(angle_a - angle_b - plan.angle - memory.turn);
  }
};

/// Where a body is.
struct Placement {
  Precise2 center{};
  Precise2 heading{1, 0};
  double angle = 0;

  [[nodiscard]] Precise2 point_at(Precise2 arm) const { return center + rotated(arm, heading); }
  [[nodiscard]] Precise2 arm_to(Precise2 point) const { return unrotated(point - center, heading); }
  [[nodiscard]] Placement moved(const Triple& by, double times) const {
    return {center + Precise2{by[0], by[1]} * times, turned(heading, by[2] * times),
            angle + by[2] * times};
  }
};

/// A coordinate, and how it changes as the bodies move: a row of the Jacobian.
struct Coordinate {
  double value = 0;
  Precise2 direction{};
  double lever_a = 0;
  double lever_b = 0;

  [[nodiscard]] double change(const Triple& a, const Triple& b) const {
    return direction.x * (a[0] - b[0]) + direction.y * (a[1] - b[1]) +
           (lever_a * a[2] - lever_b * b[2]);
  }
  [[nodiscard]] Triple at_a() const { return {direction.x, direction.y, lever_a}; }
  [[nodiscard]] Triple at_b() const { return {-direction.x, -direction.y, -lever_b}; }
};

/// The rows of the table above.
enum class Measure : std::uint8_t { point, axis, distance };

/// With d from b's point to a's, and r the arms, a direction n that stays as it is gives
///
///     C = n · d,    Ċ = n · (v_a - v_b) + (r_a × n) ω_a - (r_b × n) ω_b.
///
/// If n turns with b, its lever is (r_b + d) × n instead. The angle lacks the joint's own offset.
inline std::array<Coordinate, 3> coordinates_of(const JointPlan& plan, Measure measure,
                                                const Placement& a, const Placement& b) {
  const Precise2 arm_a = rotated(plan.arms[0], a.heading);
  Precise2 arm_b = rotated(plan.arms[1], b.heading);
  const Precise2 apart = (a.center - b.center) + (arm_a - arm_b);
  Precise2 along{1, 0};
  if (measure == Measure::axis) {
    along = rotated(plan.axis, b.heading);
    arm_b = arm_b + apart;
  } else if (measure == Measure::distance) {
    const double distance = length(apart);
    along = distance > 0 ? apart * (1 / distance) : Precise2{0, -1};
  }
  const auto towards = [&](Precise2 direction) {
    return Coordinate{dot(apart, direction), direction, cross(arm_a, direction),
                      cross(arm_b, direction)};
  };
  return {towards(along), towards(perpendicular(along)), Coordinate{a.angle - b.angle, {}, 1, 1}};
}

}  // namespace cairn

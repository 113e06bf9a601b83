// Joints: what holds a body to another, or to the world, and leaves it certain ways to move.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "cairn/circle.hpp"
#include "cairn/math.hpp"

namespace cairn {

/// Names one joint of one world for as long as that joint lives. The default names none.
struct JointId {
  std::uint32_t index = 0;       ///< Small and reused: fit for indexing a table of your own.
  std::uint32_t generation = 0;  ///< Tells apart the joints that have had this index.

  /// Orders by index, and then by generation.
  friend constexpr auto operator<=>(JointId, JointId) = default;
};

/// How `a` may move, as seen from `b`.
enum class JointType : std::uint8_t {
  hinge,   ///< It turns about the point. Limits, motor and spring act on its angle.
  slider,  ///< It moves along the axis, and does not turn. All three act on its travel.
  weld,    ///< Not at all. It takes none of the three.
  wheel,   ///< Both. The motor turns it, and the limits and the spring act on its travel.
  /// Its point is pulled to a target, which `World::move_to` moves. It takes no `b`, and of the
  /// three only a motor, of which only the strength counts.
  grab,
};

/// The range of an angle or a travel, counted from how things lay. A limit does not bounce.
/// For one on a single side, put the other far away, such as at 10⁶.
struct JointLimits {
  float low = 0;   ///< It may be more than 0. Things outside the range are drawn in gently.
  float high = 0;  ///< No less than `low`.

  friend constexpr bool operator==(JointLimits, JointLimits) = default;
};

/// What drives a joint, or gives it friction.
struct Motor {
  float speed = 0;  ///< Of `a` relative to `b`. At 0 the motor is a brake.
  /// The most torque or force. If not given, it moves whatever can be moved.
  std::optional<float> strength{};

  friend constexpr bool operator==(const Motor&, const Motor&) = default;
};

/// What pulls a joint towards how things lay.
struct Spring {
  /// How many times a second it swings with its own bodies as the only load, up to 100.
  float frequency = 2;
  /// The damping ratio: at 0 it swings for ever, and from 1 it does not overshoot.
  float damping = 0.3F;

  friend constexpr bool operator==(Spring, Spring) = default;
};

/// What a new joint is like. It lasts until it breaks, or it or one of its bodies is removed.
struct JointOptions {
  JointType type = JointType::hinge;  ///< How `a` may move.
  BodyId a{};                         ///< A body or a circle.
  std::optional<BodyId> b{};          ///< Another, or the world if not given.
  Vec2 point{};                       ///< Of the world, as things lie now.
  /// For a slider or a wheel: a direction in the world now, of any length. It turns with `b`.
  Vec2 axis{1, 0};
  std::optional<JointLimits> limits{};  ///< None if not given, as are the next four.
  std::optional<Motor> motor{};         ///< Without one, the joint has no friction.
  std::optional<Spring> spring{};       ///< Towards how things lie now.
  std::optional<float> break_force{};   ///< The joint breaks once `Joint::force` is beyond it.
  std::optional<float> break_torque{};  ///< The same for `Joint::torque`.
  bool collide = false;                 ///< Whether `a` and `b` still collide with each other.
  std::uint64_t user = 0;               ///< Yours to define.
};

/// A copy of one joint's state.
struct Joint {
  JointId id{};                         ///< Its handle.
  JointType type = JointType::hinge;    ///< As in `JointOptions`.
  BodyId a{};                           ///< As in `JointOptions`.
  std::optional<BodyId> b{};            ///< As in `JointOptions`.
  Vec2 point{};                         ///< Where `a` has carried the joint's point.
  Vec2 b_point{};                       ///< Where `b` has. For a grab, the target.
  Vec2 axis{1, 0};                      ///< As it points now, of unit length.
  std::optional<JointLimits> limits{};  ///< As in `JointOptions`.
  std::optional<Motor> motor{};         ///< As in `JointOptions`.
  std::optional<Spring> spring{};       ///< As in `JointOptions`.
  std::optional<float> break_force{};   ///< As in `JointOptions`.
  std::optional<float> break_torque{};  ///< As in `JointOptions`.
  bool collide = false;                 ///< As in `JointOptions`.
  std::uint64_t user = 0;               ///< As in `JointOptions`.
  float angle = 0;   ///< By which `a` has turned relative to `b`, whole turns included.
  float travel = 0;  ///< How far `a` has gone along the axis of a slider or a wheel.
  /// What it exerts on `a`: the mean over the latest step, hits included. It holds asleep too.
  Vec2 force{};
  float torque = 0;  ///< Likewise, about `point`.
  /// Whether something keeps it from closing, from getting within its limits, or from the speed of
  /// a motor that has no strength given: another joint, a link, or what is in the way. A motor that
  /// has come to a limit of its own joint is not jammed.
  bool jammed = false;
};

}  // namespace cairn

// What happened during a step. Wherever this says a circle, it may be any body.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "cairn/circle.hpp"
#include "cairn/joint.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "cairn/result.hpp"

namespace cairn {

/// One side of a world's bounds.
enum class Side : std::uint8_t { left, right, bottom, top };

/// Anything that a circle can hit.
using Party = std::variant<CircleId, ObstacleId, Side>;

/// A circle hit something. Resting on, rolling along and jostling within a pile are not impacts.
struct Impact {
  CircleId circle{};  ///< If two circles hit, either one: the hit is told once.
  Party other{};      ///< What it hit.
  float speed = 0;    ///< The closing speed along the normal, just before the hit.
  Vec2 point{};       ///< Where the two surfaces met.
  Vec2 normal{};      ///< Of unit length, from `other` towards `circle`.
};

/// Something that a circle touches.
struct Contact {
  CircleId circle{};  ///< The one that was asked about.
  Party other{};      ///< What it touches.
  Vec2 point{};       ///< Where the two surfaces meet.
  Vec2 normal{};      ///< Of unit length, from `other` towards `circle`.
  Vec2 force{};       ///< The lasting force on `circle`, friction included. An impact is not one.
};

/// A circle with `report_contacts`, and something that it has begun or ceased to touch.
struct Touch {
  CircleId circle{};  ///< The one that reports.
  Party other{};      ///< What it touches, or touched.

  friend constexpr bool operator==(const Touch&, const Touch&) = default;
};

/// A circle, and a sensor that it has begun or ceased to overlap.
struct Visit {
  ObstacleId sensor{};  ///< An obstacle with `sensor`.
  CircleId circle{};    ///< The visitor.

  friend constexpr bool operator==(Visit, Visit) = default;
};

/// A pair rule consumed two circles.
struct Merge {
  Circle first{};                 ///< The older parent as it was when they met. Its id is stale.
  Circle second{};                ///< The younger parent, likewise.
  std::optional<Circle> child{};  ///< The replacement as it was born, if the rule gave one.
};

/// A pair rule gave a replacement that `World::add` would refuse, so the pair bounced instead.
struct Refusal {
  CircleId first{};   ///< The older of the pair.
  CircleId second{};  ///< The younger.
  Error error{};      ///< What was wrong with the replacement.
};

/// The events of the latest step, in an order that is the same on every run. The spans stay valid
/// until the next step, also while you add and remove things.
struct Events {
  std::span<const Impact> impacts{};    ///< Hits, with their speeds.
  std::span<const Merge> merges{};      ///< Pairs that the pair rule consumed.
  std::span<const Refusal> refusals{};  ///< Pairs that it meant to consume, and could not.
  std::span<const CircleId> slept{};    ///< Circles that fell asleep at the end of the step.
  /// Circles woken by the step, or by a call just before it. Some may have been removed since.
  std::span<const CircleId> woke{};

  // Whatever begins or enters ends or leaves once, at the latest in the step after one of the two
  // is removed, and then with a stale handle. A bounce, or a crossing, does both in one step.

  std::span<const Touch> began{};    ///< Contacts that began.
  std::span<const Touch> ended{};    ///< Contacts that ended.
  std::span<const Visit> entered{};  ///< Circles that came into a sensor.
  std::span<const Visit> left{};     ///< Circles that went out of one.

  /// Circles that the step took out of the ranges in docs/limits.md, as by falling for ever, and
  /// those joined to them. Each has been put back where it began the step, and to sleep.
  std::span<const CircleId> lost{};

  /// Joints that broke, each with the load that broke it. Their handles are stale.
  std::span<const Joint> broke{};
};

}  // namespace cairn

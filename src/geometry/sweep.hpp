// When moving things first touch. Times are shares of the movement, from 0 to 1.
#pragma once

#include <cmath>
#include <optional>

#include "precise.hpp"
#include "rounded_box.hpp"

namespace cairn {

/// When a point that goes straight from `from` to `to` is first within `reach` of the origin and
/// getting nearer.
inline std::optional<double> sweep_to_circle(Precise2 from, Precise2 to, double reach) {
  const Precise2 travel = to - from;
  const double approach = -dot(from, travel);
  if (approach <= 0) return std::nullopt;
  const double excess = dot(from, from) - reach * reach;
  if (excess <= 0) return 0;
  // The smaller root of |from + t·travel|² = reach², in the form that does not cancel.
  const double discriminant = approach * approach - dot(travel, travel) * excess;
  if (discriminant <= 0) return std::nullopt;
  const double divisor = approach + std::sqrt(discriminant);
  return excess <= divisor ? std::optional(excess / divisor) : std::nullopt;
}

/// When a circle that moves by `travel` relative to a convex surface first touches it.
/// `clearance_at(t)` gives the centre's clearance at time t. If the surface turns, no point of it
/// strays from its straight course by more than `swing`.
///
/// Distance to a convex shape is convex along a line, so Newton's method never overshoots, and it
/// is exact in one step for a face.
template <class ClearanceAt>
std::optional<double> sweep_to_surface(ClearanceAt clearance_at, Precise2 travel, double swing,
                                       double radius) {
  constexpr int most_iterations = 64;
  constexpr double near_enough = 1e-6;  // of the radius
  double time = 0;
  for (int iteration = 0; iteration < most_iterations; ++iteration) {
    const Clearance now = clearance_at(time);
    const double approach = swing - dot(travel, now.normal);
    if (approach <= 0) return std::nullopt;
    const double gap = now.distance - radius;
    if (gap <= near_enough * radius) return time;
    time += gap / approach;
    if (time > 1) return std::nullopt;
  }
  return time;
}

}  // namespace cairn

// When moving things first touch. Times are shares of the movement, from 0 to 1.
#pragma once

#include <cmath>
#include <optional>

#include "precise.hpp"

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

}  // namespace cairn

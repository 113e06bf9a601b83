// Checking a caller's numbers before they reach the world.
#pragma once

#include <string_view>

#include "cairn/pair_rule.hpp"
#include "cairn/world.hpp"

namespace cairn {

Status validate_finite(std::string_view field, Vec2 value);
/// Any signed quantity: a coordinate, a velocity, an angle.
Status validate_quantity(std::string_view field, float value);
Status validate_quantity(std::string_view field, Vec2 value);
/// A radius or a density.
Status validate_size(std::string_view field, float value);

Status validate(const std::optional<Bounds>& bounds);
Status validate(const CircleOptions& options);
Status validate(const ObstacleOptions& options);
Status validate(const WorldOptions& options);

/// The first failure among the results, or success.
template <class... Rest>
Status first_failure(Status first, Rest... rest) {
  if constexpr (sizeof...(rest) > 0) {
    if (first) return first_failure(std::move(rest)...);
  }
  return first;
}

Error refusal(ErrorCode code, std::string_view field, std::string_view complaint);

}  // namespace cairn

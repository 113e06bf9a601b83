// Checking a caller's numbers before they reach the world.
#pragma once

#include <concepts>
#include <string_view>

#include "cairn/pair_rule.hpp"
#include "cairn/world.hpp"
#include "slots.hpp"

namespace cairn {

/// The most that a coordinate, a velocity or a spin may be. Its square is still a float.
inline constexpr float largest_quantity = 1e12F;
// Within these ranges no square of a length and no mass leaves the range of a float.
inline constexpr float smallest_size = 1e-9F;
inline constexpr float largest_size = 1e9F;
inline constexpr float lowest_hz = 10;
inline constexpr float highest_hz = 1000;

Status validate_range(std::string_view field, float value, float low, float high);

Status validate_finite(std::string_view field, float value);
Status validate_finite(std::string_view field, Vec2 value);
/// Any signed quantity: a coordinate, a velocity, an angle.
Status validate_quantity(std::string_view field, float value);
Status validate_quantity(std::string_view field, Vec2 value);
/// A radius or a density.
Status validate_size(std::string_view field, float value);

/// A distance or a rate that may be zero.
Status validate_magnitude(std::string_view field, float value);
Status validate_gravity_scale(float gravity_scale);
/// Refuses any spin but zero for a circle whose rotation is locked.
Status validate_spin(float spin, bool lock_rotation);

Status validate_corners(std::string_view min_field, std::string_view max_field, Bounds box);

Status validate(const Material& material);
Status validate(const Blast& blast);
/// These two say nothing of their handles.
Status validate(const JointOptions& options);
Status validate(const LinkOptions& options);
Status validate(const std::optional<Bounds>& bounds, Walls walls);
Status validate(const CircleOptions& options);
Status validate(const ObstacleOptions& options);
Status validate(const WorldOptions& options);

/// The first failure among the results, or success.
Status first_failure(const std::same_as<Status> auto&... all) {
  for (const Status* one : {&all...}) {
    if (!one->ok()) return *one;
  }
  return {};
}

Error refusal(ErrorCode code, std::string_view field, std::string_view complaint);

template <class Id>
Status validate_handle(const Slots<Id>& slots, Id id, std::string_view field = "id") {
  if (slots.contains(id)) return {};
  return refusal(ErrorCode::stale_handle, field, "names nothing that is in this world now");
}

}  // namespace cairn

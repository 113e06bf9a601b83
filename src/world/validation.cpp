#include "validation.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace cairn {
namespace {

// Within these ranges no square of a length and no mass leaves the range of a float.
constexpr float largest_quantity = 1e12F;
constexpr float smallest_size = 1e-9F;
constexpr float largest_size = 1e9F;
constexpr float largest_coefficient = 1e6F;

std::string text(float value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

Status validate_range(std::string_view field, float value, float low, float high) {
  if (!std::isfinite(value)) {
    return refusal(ErrorCode::not_finite, field, "must be finite, not " + text(value));
  }
  if (value < low || value > high) {
    return refusal(ErrorCode::out_of_range, field,
                   "must be from " + text(low) + " to " + text(high) + ", not " + text(value));
  }
  return {};
}

Status validate(const std::optional<Material>& material) {
  if (!material) return {};
  return first_failure(
      validate_range("material.restitution", material->restitution, 0, 1),
      validate_range("material.friction", material->friction, 0, largest_coefficient),
      validate_range("material.rolling_resistance", material->rolling_resistance, 0,
                     largest_coefficient));
}

Status validate_corners(std::string_view min_field, std::string_view max_field, Bounds box) {
  Status status =
      first_failure(validate_quantity(min_field, box.min), validate_quantity(max_field, box.max));
  if (!status || (box.min.x < box.max.x && box.min.y < box.max.y)) return status;
  const auto point = [](Vec2 v) { return std::string("(") + text(v.x) + ", " + text(v.y) + ")"; };
  return refusal(ErrorCode::inverted_bounds, min_field,
                 "must be left of and below max, but it is " + point(box.min) + " and max is " +
                     point(box.max));
}

Status validate_shape(const Box& box) {
  return validate_corners("shape.min", "shape.max", {box.min, box.max});
}

Status validate_shape(const Segment& segment) {
  return first_failure(
      validate_quantity("shape.from", segment.from), validate_quantity("shape.to", segment.to),
      segment.radius == 0 ? Status{} : validate_size("shape.radius", segment.radius));
}

Status validate_shape(const Disc& disc) {
  return first_failure(validate_quantity("shape.center", disc.center),
                       validate_size("shape.radius", disc.radius));
}

}  // namespace

Error refusal(ErrorCode code, std::string_view field, std::string_view complaint) {
  return {code, std::string(field), std::string(field).append(" ").append(complaint)};
}

Status validate_finite(std::string_view field, Vec2 value) {
  constexpr float largest = std::numeric_limits<float>::max();
  return first_failure(validate_range(field, value.x, -largest, largest),
                       validate_range(field, value.y, -largest, largest));
}

Status validate_quantity(std::string_view field, float value) {
  return validate_range(field, value, -largest_quantity, largest_quantity);
}

Status validate_quantity(std::string_view field, Vec2 value) {
  return first_failure(validate_quantity(field, value.x), validate_quantity(field, value.y));
}

Status validate_size(std::string_view field, float value) {
  if (std::isfinite(value) && value <= 0) {
    return refusal(ErrorCode::not_positive, field, "must be above zero, not " + text(value));
  }
  return validate_range(field, value, smallest_size, largest_size);
}

Status validate(const std::optional<Bounds>& bounds) {
  return bounds ? validate_corners("bounds.min", "bounds.max", *bounds) : Status{};
}

Status validate(const CircleOptions& options) {
  return first_failure(
      validate_quantity("position", options.position), validate_size("radius", options.radius),
      validate_quantity("velocity", options.velocity), validate_quantity("angle", options.angle),
      validate_quantity("spin", options.spin), validate_size("density", options.density),
      validate(options.material));
}

Status validate(const ObstacleOptions& options) {
  return first_failure(
      std::visit([](const auto& shape) { return validate_shape(shape); }, options.shape),
      validate_quantity("velocity", options.velocity), validate_quantity("spin", options.spin),
      validate(options.material));
}

Status validate(const WorldOptions& options) {
  return first_failure(
      validate_quantity("gravity", options.gravity), validate(options.bounds),
      validate(std::optional(options.material)), validate_range("hz", options.hz, 10, 1000),
      validate_range("impact_velocity", options.impact_velocity.value_or(0), 0, largest_quantity),
      validate_range("threads", static_cast<float>(options.threads), 1, 256));
}

}  // namespace cairn

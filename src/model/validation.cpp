#include "validation.hpp"

#include "shape_validation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace cairn {
namespace {

constexpr float largest_coefficient = 1e6F;

/// A stiffer spring would need more substeps than there are. A rod serves instead.
constexpr float highest_frequency = 100;

constexpr float most_threads = 256;

std::string text(float value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

Status validate_sensor(const ObstacleOptions& options) {
  const auto no_use = [](std::string_view field) {
    return refusal(ErrorCode::conflict, field, "cannot be set for a sensor, which stops nothing");
  };
  if (!options.sensor && !options.field) return {};
  if (options.one_way) return no_use("one_way");
  if (options.surface_speed != 0) return no_use("surface_speed");
  if (options.kick != 0) return no_use("kick");
  const auto* segment = std::get_if<Segment>(&options.shape);
  if (options.field &&
      (std::holds_alternative<Chain>(options.shape) || std::holds_alternative<Arc>(options.shape) ||
       (segment != nullptr && segment->radius == 0))) {
    return refusal(ErrorCode::conflict, "field", "needs a shape that has an inside");
  }
  return {};
}

Status validate_field(const Field& field) {
  if (field.falloff > Falloff::inverse_square) {
    return refusal(ErrorCode::out_of_range, "field.falloff",
                   "must be none, inverse or inverse_square");
  }
  Status status = first_failure(
      validate_quantity("field.gravity", field.gravity.value_or(Vec2{})),
      validate_finite("field.attraction", field.attraction),
      validate_magnitude("field.drag", field.drag), validate_quantity("field.wind", field.wind),
      validate_range("field.density", field.density, 0, largest_size),
      validate_magnitude("field.sliding_friction", field.sliding_friction),
      validate_magnitude("field.rolling_friction", field.rolling_friction));
  if (!status) return status;
  if (field.rolling_friction > field.sliding_friction) {
    return refusal(
        ErrorCode::conflict, "field.rolling_friction",
        "must be no more than sliding_friction, which is " + text(field.sliding_friction));
  }
  if (field.wind == Vec2{} || field.drag != 0) return {};
  return refusal(ErrorCode::conflict, "field.wind", "needs some drag, by which it moves things");
}

Status validate_one_way(const ObstacleOptions& options) {
  if (!options.one_way) return {};
  if (*options.one_way == Vec2{}) {
    return refusal(ErrorCode::out_of_range, "one_way", "must be a direction, not (0, 0)");
  }
  return validate_quantity("one_way", *options.one_way);
}

Status validate_spring(std::string_view frequency, std::string_view damping, Spring spring) {
  return first_failure(validate_range(frequency, spring.frequency, 0, highest_frequency),
                       validate_range(damping, spring.damping, 0, largest_coefficient));
}

Status validate_load(std::string_view field, std::optional<float> load) {
  if (load && std::isfinite(*load) && *load < 0) {
    return refusal(ErrorCode::out_of_range, field, "must not be negative");
  }
  return validate_range(field, load.value_or(0), 0, std::numeric_limits<float>::max());
}

Status validate_limits(JointLimits limits) {
  Status status = first_failure(validate_quantity("limits", limits.low),
                                validate_quantity("limits", limits.high));
  if (!status || limits.low <= limits.high) return status;
  return refusal(
      ErrorCode::inverted_bounds, "limits",
      "must have the low one first, but " + text(limits.low) + " is above " + text(limits.high));
}

/// Whether a joint's type has a use for all that it is given.
Status validate_fit(const JointOptions& options) {
  const bool is_grab = options.type == JointType::grab;
  const auto no_use = [&](std::string_view field) {
    return refusal(ErrorCode::conflict, field,
                   is_grab ? "cannot be given to a grab" : "cannot be given to a weld");
  };
  if (!is_grab && options.type != JointType::weld) return {};
  if (options.limits) return no_use("limits");
  if (options.spring) return no_use("spring");
  if (options.motor && !is_grab) return no_use("motor");
  if (options.motor && options.motor->speed != 0) return no_use("motor.speed");
  if (options.b && is_grab) return no_use("b");
  return {};
}

}  // namespace

Error refusal(ErrorCode code, std::string_view field, std::string_view complaint) {
  return {code, std::string(field), std::string(field).append(" ").append(complaint)};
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

Status validate_finite(std::string_view field, float value) {
  constexpr float largest = std::numeric_limits<float>::max();
  return validate_range(field, value, -largest, largest);
}

Status validate_finite(std::string_view field, Vec2 value) {
  return first_failure(validate_finite(field, value.x), validate_finite(field, value.y));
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

Status validate_magnitude(std::string_view field, float value) {
  return validate_range(field, value, 0, largest_quantity);
}

Status validate_gravity_scale(float gravity_scale) {
  return validate_range("gravity_scale", gravity_scale, -largest_coefficient, largest_coefficient);
}

Status validate_spin(float spin, bool lock_rotation) {
  if (Status status = validate_quantity("spin", spin); !status || spin == 0 || !lock_rotation) {
    return status;
  }
  return refusal(ErrorCode::conflict, "spin",
                 "must be 0 while rotation is locked, not " + text(spin));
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

Status validate(const Material& material) {
  return first_failure(
      validate_range("material.restitution", material.restitution, 0, 1),
      validate_range("material.friction", material.friction, 0, largest_coefficient),
      validate_range("material.rolling_resistance", material.rolling_resistance, 0,
                     largest_coefficient));
}

Status validate(const Blast& blast) {
  return first_failure(validate_quantity("center", blast.center),
                       validate_size("radius", blast.radius),
                       validate_finite("impulse", blast.impulse));
}

Status validate(const JointOptions& options) {
  if (options.type > JointType::grab) {
    return refusal(ErrorCode::out_of_range, "type", "must be hinge, slider, weld, wheel or grab");
  }
  if (options.b == options.a) {
    return refusal(ErrorCode::conflict, "b", "must not be the same body as a");
  }
  if (options.axis == Vec2{} &&
      (options.type == JointType::slider || options.type == JointType::wheel)) {
    return refusal(ErrorCode::out_of_range, "axis", "must be a direction, not (0, 0)");
  }
  const Motor motor = options.motor.value_or(Motor{});
  return first_failure(
      validate_quantity("point", options.point), validate_quantity("axis", options.axis),
      validate_limits(options.limits.value_or(JointLimits{})),
      validate_quantity("motor.speed", motor.speed),
      validate_load("motor.strength", motor.strength),
      validate_spring("spring.frequency", "spring.damping", options.spring.value_or(Spring{})),
      validate_load("break_force", options.break_force),
      validate_load("break_torque", options.break_torque), validate_fit(options));
}

Status validate(const LinkOptions& options) {
  if (options.type > LinkType::spring) {
    return refusal(ErrorCode::out_of_range, "type", "must be rod, rope or spring");
  }
  if (options.b == LinkEnd(options.a)) {
    return refusal(ErrorCode::conflict, "b", "must not be the same body as a");
  }
  const auto* point = std::get_if<Vec2>(&options.b);
  if (point != nullptr && options.b_point.value_or(*point) != *point) {
    return refusal(ErrorCode::conflict, "b_point", "cannot be given when b is a fixed point");
  }
  return first_failure(
      point != nullptr ? validate_quantity("b", *point) : Status{},
      validate_magnitude("length", options.length.value_or(0)),
      validate_spring("frequency", "damping", {options.frequency, options.damping}),
      validate_quantity("a_point", options.a_point.value_or(Vec2{})),
      validate_quantity("b_point", options.b_point.value_or(Vec2{})));
}

Status validate(const std::optional<Bounds>& bounds, Walls walls) {
  if (std::max({walls.left, walls.right, walls.bottom, walls.top}) > Wall::open) {
    return refusal(ErrorCode::out_of_range, "walls", "must each be bounce, stop or open");
  }
  return bounds ? validate_corners("bounds.min", "bounds.max", *bounds) : Status{};
}

Status validate(const CircleOptions& options) {
  return first_failure(
      validate_quantity("position", options.position), validate_size("radius", options.radius),
      validate_quantity("velocity", options.velocity), validate_quantity("angle", options.angle),
      validate_spin(options.spin, options.lock_rotation), validate_size("density", options.density),
      validate(options.material.value_or(Material{})),
      validate_gravity_scale(options.gravity_scale), validate_magnitude("drag", options.drag),
      validate_quantity("roll", options.roll));
}

Status validate(const ObstacleOptions& options) {
  return first_failure(validate(options.shape), validate_quantity("velocity", options.velocity),
                       validate_quantity("spin", options.spin),
                       validate(options.material.value_or(Material{})),
                       validate_quantity("pivot", options.pivot.value_or(Vec2{})),
                       validate_quantity("position", options.position.value_or(Vec2{})),
                       validate_quantity("angle", options.angle),
                       validate_quantity("surface_speed", options.surface_speed),
                       validate_magnitude("kick", options.kick), validate_sensor(options),
                       validate_field(options.field.value_or(Field{})), validate_one_way(options));
}

Status validate(const WorldOptions& options) {
  return first_failure(
      validate_quantity("gravity", options.gravity), validate(options.bounds, options.walls),
      validate(options.material), validate_range("hz", options.hz, lowest_hz, highest_hz),
      validate_magnitude("impact_velocity", options.impact_velocity.value_or(0)),
      validate_range("threads", static_cast<float>(options.threads), 1, most_threads));
}

}  // namespace cairn

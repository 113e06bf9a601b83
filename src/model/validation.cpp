#include "validation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "convex.hpp"

namespace cairn {
namespace {

// Within these ranges no square of a length and no mass leaves the range of a float.
constexpr float smallest_size = 1e-9F;
constexpr float largest_size = 1e9F;
constexpr float largest_coefficient = 1e6F;

/// A circle beside a polygon looks at every face in every substep.
constexpr std::size_t most_polygon_points = 256;
/// A stiffer spring would need more substeps than there are. A rod serves instead.
constexpr float highest_frequency = 100;

constexpr float most_threads = 256;

std::string text(float value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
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

/// The radius of a segment or a chain, which may be 0.
Status validate_thickness(float radius) {
  constexpr std::string_view field = "shape.radius";
  return radius > 0 ? validate_size(field, radius) : validate_range(field, radius, 0, largest_size);
}

Status validate_shape(const Box& box) {
  return validate_corners("shape.min", "shape.max", {box.min, box.max});
}

Status validate_shape(const Segment& segment) {
  return first_failure(validate_quantity("shape.from", segment.from),
                       validate_quantity("shape.to", segment.to),
                       validate_thickness(segment.radius));
}

Status validate_shape(const Disc& disc) {
  return first_failure(validate_quantity("shape.center", disc.center),
                       validate_size("shape.radius", disc.radius));
}

std::string point_field(std::size_t index) { return "shape.points[" + std::to_string(index) + "]"; }

Status validate_points(std::span<const Vec2> points, std::size_t fewest, std::size_t most) {
  if (points.size() < fewest || points.size() > most) {
    return refusal(ErrorCode::bad_shape, "shape.points",
                   "must number from " + std::to_string(fewest) + " to " + std::to_string(most) +
                       ", not " + std::to_string(points.size()));
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!validate_quantity("", points[i])) return validate_quantity(point_field(i), points[i]);
  }
  return {};
}

Status validate_shape(const Polygon& polygon) {
  if (Status status = validate_points(polygon.points, 3, most_polygon_points); !status) {
    return status;
  }
  if (signed_double_area(polygon.points) == 0) {
    return refusal(ErrorCode::bad_shape, "shape.points", "must go round an area, without crossing");
  }
  const std::size_t reflex = first_reflex_point(polygon.points);
  if (reflex == polygon.points.size()) return {};
  return refusal(ErrorCode::bad_shape, point_field(reflex),
                 "is where the polygon stops being convex; use several polygons, or a chain");
}

Status validate_shape(const Chain& chain) {
  return first_failure(validate_points(chain.points, 2, max_chain_points),
                       validate_thickness(chain.radius));
}

Status validate_one_way(const ObstacleOptions& options) {
  if (!options.one_way) return {};
  if (options.sensor) {
    return refusal(ErrorCode::conflict, "one_way",
                   "cannot be set for a sensor, which stops nothing");
  }
  if (*options.one_way == Vec2{}) {
    return refusal(ErrorCode::out_of_range, "one_way", "must be a direction, not (0, 0)");
  }
  return validate_quantity("one_way", *options.one_way);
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

Status validate(const Material& material) {
  return first_failure(
      validate_range("material.restitution", material.restitution, 0, 1),
      validate_range("material.friction", material.friction, 0, largest_coefficient),
      validate_range("material.rolling_resistance", material.rolling_resistance, 0,
                     largest_coefficient));
}

Status validate(const Shape& shape) {
  return std::visit([](const auto& outline) { return validate_shape(outline); }, shape);
}

Status validate(const Blast& blast) {
  return first_failure(validate_quantity("center", blast.center),
                       validate_size("radius", blast.radius),
                       validate_finite("impulse", blast.impulse));
}

Status validate(const LinkOptions& options) {
  if (options.type > LinkType::spring) {
    return refusal(ErrorCode::out_of_range, "type", "must be rod, rope or spring");
  }
  if (options.b == LinkEnd(options.a)) {
    return refusal(ErrorCode::conflict, "b", "must not be the same circle as a");
  }
  const auto* point = std::get_if<Vec2>(&options.b);
  return first_failure(point != nullptr ? validate_quantity("b", *point) : Status{},
                       validate_magnitude("length", options.length.value_or(0)),
                       validate_range("frequency", options.frequency, 0, highest_frequency),
                       validate_range("damping", options.damping, 0, largest_coefficient));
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
      validate_gravity_scale(options.gravity_scale), validate_magnitude("drag", options.drag));
}

Status validate(const ObstacleOptions& options) {
  return first_failure(
      validate(options.shape), validate_quantity("velocity", options.velocity),
      validate_quantity("spin", options.spin), validate(options.material.value_or(Material{})),
      validate_quantity("pivot", options.pivot.value_or(Vec2{})), validate_one_way(options));
}

Status validate(const WorldOptions& options) {
  return first_failure(
      validate_quantity("gravity", options.gravity), validate(options.bounds, options.walls),
      validate(options.material), validate_range("hz", options.hz, lowest_hz, highest_hz),
      validate_magnitude("impact_velocity", options.impact_velocity.value_or(0)),
      validate_range("threads", static_cast<float>(options.threads), 1, most_threads));
}

}  // namespace cairn

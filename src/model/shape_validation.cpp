#include "shape_validation.hpp"

#include <string>

#include "body_table.hpp"
#include "float_mode.hpp"
#include "outline.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// In sizes. A float could not tell where the end of a longer body is, to within its tolerances.
constexpr float longest_reach = 1e4F;

/// A rounding, which may be 0.
Status validate_rounding(float radius) {
  constexpr std::string_view field = "shape.radius";
  return radius > 0 ? validate_size(field, radius) : validate_range(field, radius, 0, largest_size);
}

Status validate_shape(const Box& box) {
  return first_failure(validate_corners("shape.min", "shape.max", {box.min, box.max}),
                       validate_rounding(box.radius));
}

Status validate_shape(const Segment& segment) {
  return first_failure(validate_quantity("shape.from", segment.from),
                       validate_quantity("shape.to", segment.to),
                       validate_rounding(segment.radius));
}

Status validate_shape(const Disc& disc) {
  return first_failure(validate_quantity("shape.center", disc.center),
                       validate_size("shape.radius", disc.radius));
}

std::string item(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

Status validate_count(std::string_view field, std::size_t count, std::size_t fewest,
                      std::size_t most) {
  if (count >= fewest && count <= most) return {};
  return refusal(ErrorCode::bad_shape, field,
                 "must number from " + std::to_string(fewest) + " to " + std::to_string(most) +
                     ", not " + std::to_string(count));
}

Status validate_points(std::span<const Vec2> points, std::size_t fewest, std::size_t most) {
  if (Status status = validate_count("shape.points", points.size(), fewest, most); !status) {
    return status;
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!validate_quantity("", points[i])) {
      return validate_quantity(item("shape.points", i), points[i]);
    }
  }
  return {};
}

Result<Outline> checked_outline(const Polygon& polygon) {
  const Status status = first_failure(validate_points(polygon.points, 3, max_polygon_points),
                                      validate_rounding(polygon.radius));
  if (!status) return status.error();
  Outline outline = outline_of(polygon.points, polygon.radius);
  if (!outline.fault) return outline;
  const auto [kind, point, other] = *outline.fault;
  if (kind == OutlineFault::Kind::no_area) {
    return refusal(ErrorCode::bad_shape, "shape.points",
                   "must go round an area, but they are all in line");
  }
  return refusal(ErrorCode::bad_shape, item("shape.points", point),
                 kind == OutlineFault::Kind::folds_over
                     ? "is near where the outline crosses itself, through one of its points"
                     : "starts a side that crosses the side from " + item("points", other));
}

Status validate_shape(const Polygon& polygon) {
  const Result<Outline> outline = checked_outline(polygon);
  return outline ? Status{} : outline.error();
}

Status validate_shape(const Chain& chain) {
  return first_failure(validate_points(chain.points, 2, max_chain_points),
                       validate_rounding(chain.radius));
}

Status validate_shape(const Arc& arc) {
  Status status = first_failure(
      validate_quantity("shape.center", arc.center), validate_size("shape.radius", arc.radius),
      validate_quantity("shape.from", arc.from), validate_quantity("shape.to", arc.to),
      validate_range("shape.thickness", arc.thickness, 0, 2 * arc.radius));
  if (!status || arc.from != arc.to) return status;
  return refusal(ErrorCode::bad_shape, "shape.to", "must not be the same angle as from");
}

Status validate_part(const Part& part) {
  if (const bool is_arc = std::holds_alternative<Arc>(part.shape);
      is_arc || std::holds_alternative<Chain>(part.shape)) {
    return refusal(ErrorCode::bad_shape, "shape",
                   std::string("must have an inside, which ") + (is_arc ? "an arc" : "a chain") +
                       " has not: use a polygon, or segments");
  }
  if (const auto* segment = std::get_if<Segment>(&part.shape);
      segment != nullptr && segment->radius == 0) {
    return refusal(ErrorCode::bad_shape, "shape.radius",
                   "must be above zero, or the segment has no area");
  }
  return first_failure(validate(part.shape), validate_size("density", part.density.value_or(1)),
                       validate(part.material.value_or(Material{})));
}

Status validate_parts(std::span<const Part> parts) {
  if (Status status = validate_count("parts", parts.size(), 1, max_parts); !status) return status;
  std::size_t points = 0;
  for (const Part& part : parts) {
    if (const auto* polygon = std::get_if<Polygon>(&part.shape)) points += polygon->points.size();
  }
  if (points > max_body_points && parts.size() > 1) {
    return refusal(ErrorCode::bad_shape, "parts",
                   "must have at most " + std::to_string(max_body_points) + " points in all, not " +
                       std::to_string(points));
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (const Status status = validate_part(parts[i]); !status) {
      return renamed(status.error(), "", item("parts", i) + ".");
    }
  }
  return {};
}

}  // namespace

Error renamed(const Error& error, std::string_view from, std::string_view to) {
  if (!error.field.starts_with(from)) return error;
  return {error.code, std::string(to).append(error.field, from.size()),
          std::string(to).append(error.message, from.size())};
}

Status validate(const Shape& shape) {
  return std::visit([](const auto& outline) { return validate_shape(outline); }, shape);
}

Result<SharedSolid> solid_of(std::vector<Part> parts, float density, const Material& material) {
  if (const Status status = validate_parts(parts); !status) return status.error();
  auto solid = std::make_shared<const Solid>(std::move(parts), density, material);
  const bool is_in_range =
      solid->size >= smallest_size && solid->reach <= largest_size && solid->core.radius > 0;
  if (!is_in_range) {
    return refusal(ErrorCode::out_of_range, "parts",
                   "must have a size of at least 1e-09, and reach at most 1e+09 from the centre");
  }
  if (solid->reach > longest_reach * solid->size) {
    return refusal(ErrorCode::bad_shape, "parts",
                   "must reach at most 10000 times their size from the centre");
  }
  return solid;
}

Result<SharedSolid> solid_of(const BodyOptions& options, const Material& default_material,
                             const SharedSolid& latest) {
  if (const Status status = validate(as_circle(options)); !status) return status.error();
  if (options.shape.has_value() != options.parts.empty()) {
    return options.shape ? refusal(ErrorCode::conflict, "shape", "cannot be given beside parts")
                         : refusal(ErrorCode::bad_shape, "shape", "must be given, or else parts");
  }
  std::vector<Part> parts = options.shape ? std::vector<Part>{{*options.shape}} : options.parts;
  const Material material = options.material.value_or(default_material);
  if (latest && latest->density == options.density && latest->material == material &&
      latest->parts == parts) {
    return latest;
  }
  Result<SharedSolid> solid = solid_of(std::move(parts), options.density, material);
  if (solid || !options.shape) return solid;
  return renamed(renamed(solid.error(), "parts[0].", ""), "parts", "shape");
}

Result<std::vector<Polygon>> convex_pieces(const Polygon& polygon) {
  const StandardFloatMode float_mode;
  const Result<Outline> outline = checked_outline(polygon);
  if (!outline) return outline.error();
  std::vector<Polygon> pieces;
  for (const Hull& hull : outline.value().pieces) {
    Polygon& piece = pieces.emplace_back(Polygon{{}, polygon.radius});
    for (const Precise2 corner : hull.corners()) piece.points.push_back(rounded(corner));
  }
  return pieces;
}

}  // namespace cairn

#include "tiled/stamp.hpp"

#include <utility>

#include "tiled/outline.hpp"

namespace cairn::tiled {
namespace {

/// A body needs an area, so a line that gives no thickness has this one, in pixels.
constexpr float usual_rod_thickness = 2;

ObstacleOptions obstacle_of(Shape shape, const Traits& traits) {
  if (auto* chain = std::get_if<Chain>(&shape)) chain->radius = traits.thickness.value_or(0) / 2;
  ObstacleOptions options{.shape = std::move(shape)};
  options.material = traits.own_material();
  if (traits.role == Role::one_way) options.one_way = Vec2{0, -1};
  options.sensor = traits.role == Role::sensor;
  if (!options.sensor) {
    options.surface_speed = traits.surface_speed;
    options.kick = traits.kick;
  } else if (traits.field != Field{}) {
    options.field = traits.field;
  }
  options.filter = traits.body.filter;
  options.user = traits.body.user;
  return options;
}

void add_parts(Shape shape, const Traits& own, BodyOptions& body) {
  Part part{.shape = std::move(shape)};
  if (own.body.density != body.density) part.density = own.body.density;
  if (own.own_material() != body.material) part.material = own.material;
  const auto* chain = std::get_if<Chain>(&part.shape);
  if (chain == nullptr) return body.parts.push_back(std::move(part));

  const std::vector<Vec2>& points = chain->points;
  const float radius = own.thickness.value_or(usual_rod_thickness) / 2;
  for (std::size_t i = 0; i < points.size() - (chain->loop ? 0 : 1); ++i) {
    const Segment rod{points[i], points[(i + 1) % points.size()], radius};
    body.parts.push_back({rod, part.density, part.material});
  }
}

BodyOptions body_of(const Figure& figure, const Traits& traits) {
  BodyOptions body = traits.body;
  body.position = rounded(figure.center);
  body.angle = radians_of(figure.degrees);
  body.material = traits.own_material();
  return body;
}

std::size_t bytes_of_points(const Shape& shape) {
  if (const auto* chain = std::get_if<Chain>(&shape)) return chain->points.size() * sizeof(Vec2);
  const auto* polygon = std::get_if<Polygon>(&shape);
  return polygon != nullptr ? polygon->points.size() * sizeof(Vec2) : 0;
}

/// What a copy takes beyond the things themselves, which have a limit of their own.
std::size_t extra_bytes(const Stamp& stamp) {
  std::size_t bytes = 0;
  for (const auto& thing : stamp.obstacles) {
    bytes += thing.name.size() + bytes_of_points(thing.options.shape);
  }
  if (!stamp.body) return bytes;
  for (const Part& part : stamp.body->options.parts) {
    bytes += sizeof(Part) + bytes_of_points(part.shape);
  }
  return bytes + stamp.body->name.size();
}

}  // namespace

Stamp make_stamp(const Figure& figure, const Traits& traits, Provenance from, const Place& place) {
  const Affine to_map = Affine::shift(figure.center) * Affine::turn(figure.degrees);
  Stamp stamp;
  Thing<BodyOptions> body{body_of(figure, traits), traits.name, from.layer, from.object, from.gid};
  for (const Drawing& drawing : figure.shapes) {
    const Traits own = traits.with(drawing.properties, place);
    if (own.role == Role::none) continue;
    const Affine to_frame = figure.to_frame * drawing.pose();
    std::optional<Shape> shape =
        outline_of(drawing, own.role == Role::bodies ? to_frame : to_map * to_frame);
    if (!shape) continue;
    if (own.role == Role::bodies) {
      add_parts(*std::move(shape), own, body.options);
    } else if (place.afford(own.name.size())) {
      stamp.obstacles.push_back({obstacle_of(*std::move(shape), own),
                                 own.name.empty() ? drawing.name : own.name, from.layer,
                                 from.object, from.gid});
    }
  }
  if (!body.options.parts.empty()) stamp.body = std::move(body);
  return stamp;
}

void press(const Stamp& stamp, Point shift, Map& map, const Place& place) {
  const std::size_t count = stamp.obstacles.size() + (stamp.body ? 1 : 0);
  if (map.obstacles.size() + map.bodies.size() + count > max_things) {
    static_assert(max_things == 2'000'000);
    place.refuse("the map gives more than the limit of 2,000,000 obstacles and bodies",
                 ErrorCode::out_of_range);
  }
  if (!place.afford(extra_bytes(stamp))) return;
  for (const auto& thing : stamp.obstacles) {
    Shape& shape = map.obstacles.emplace_back(thing).options.shape;
    shape = shifted(std::move(shape), shift);
  }
  if (stamp.body) {
    Vec2& position = map.bodies.emplace_back(*stamp.body).options.position;
    position = rounded(widened(position) + shift);
  }
}

}  // namespace cairn::tiled

#include "peers/scenery.hpp"

namespace cairn::bench {
namespace {

/// In metres. Thinner, and a crushed circle could be pushed out of the far side.
constexpr float wall_thickness = 10;

}  // namespace

std::vector<ObstacleOptions> scenery(const Workload& scene) {
  std::vector<ObstacleOptions> all = scene.obstacles;
  if (!scene.world.bounds) return all;

  const Bounds inner = *scene.world.bounds;
  const Vec2 margin{wall_thickness, wall_thickness};
  const Bounds outer{inner.min - margin, inner.max + margin};
  all.push_back({.shape = Box{outer.min, {inner.min.x, outer.max.y}}});
  all.push_back({.shape = Box{{inner.max.x, outer.min.y}, outer.max}});
  all.push_back({.shape = Box{outer.min, {outer.max.x, inner.min.y}}});
  all.push_back({.shape = Box{{outer.min.x, inner.max.y}, outer.max}});
  return all;
}

std::vector<Part> parts_of(const BodyOptions& body) {
  return body.shape ? std::vector<Part>{{*body.shape}} : body.parts;
}

Shape centered(const Shape& shape) {
  const Vec2 center = center_of(shape);
  if (const auto* box = std::get_if<Box>(&shape)) return Box{box->min - center, box->max - center};
  if (const auto* segment = std::get_if<Segment>(&shape)) {
    return Segment{segment->from - center, segment->to - center, segment->radius};
  }
  return Disc{.radius = std::get<Disc>(shape).radius};
}

Vec2 center_of(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) return (box->min + box->max) / 2;
  if (const auto* segment = std::get_if<Segment>(&shape)) return (segment->from + segment->to) / 2;
  return std::get<Disc>(shape).center;
}

}  // namespace cairn::bench

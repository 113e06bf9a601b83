#include "peers/scenery.hpp"

namespace cairn::bench {
namespace {

/// In metres. Thinner, and a crushed circle could be pushed out of the far side.
constexpr float wall_thickness = 10;

Vec2 center(const Box& box) { return (box.min + box.max) / 2; }
Vec2 center(const Segment& segment) { return (segment.from + segment.to) / 2; }
Vec2 center(const Disc& disc) { return disc.center; }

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

Vec2 center_of(const Shape& shape) {
  return visit_plain(shape, [](const auto& outline) { return center(outline); });
}

}  // namespace cairn::bench

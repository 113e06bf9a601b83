#include "outline.hpp"

#include <algorithm>
#include <variant>

#include "rectangles.hpp"

namespace cairn::inspect {
namespace {

Outline as_added(const Segment& segment) { return {{segment.from, segment.to}, segment.radius}; }

Outline as_added(const Disc& disc) { return {{disc.center, disc.center}, disc.radius}; }

Outline as_added(const Chain& chain) {
  Outline outline{chain.points, chain.radius};
  if (chain.loop) outline.points.push_back(chain.points.front());
  return outline;
}

Outline as_added(const Polygon& polygon) {
  Outline outline{.points = polygon.points, .solid = true};
  const Vec2 first = polygon.points.front();
  outline.points.push_back(first);

  float twice_area = 0;
  for (std::size_t i = 0; i < outline.edge_count(); ++i) {
    const auto [from, to] = outline.edge(i);
    twice_area += cross(from - first, to - first);
  }
  if (twice_area < 0) std::ranges::reverse(outline.points);
  return outline;
}

Outline as_added(const Box& box) {
  return as_added(Polygon{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}});
}

}  // namespace

Bounds Outline::extent() const {
  Bounds box = nowhere;
  for (const Vec2 point : points) box = joined(box, around(point, radius));
  return box;
}

float Outline::distance_to(Vec2 point) const {
  float nearest = infinity;
  bool inside = solid;
  for (std::size_t i = 0; i < edge_count(); ++i) {
    const auto [from, to] = edge(i);
    const Vec2 along = direction_of(to - from);
    const Vec2 arm = point - from;
    const float foot = std::clamp(dot(arm, along), 0.0F, length(to - from));
    nearest = std::min(nearest, length(arm - along * foot));
    inside = inside && cross(along, arm) >= 0;
  }
  return (inside ? -nearest : nearest) - radius;
}

Outline outline_of(const Obstacle& obstacle) {
  Outline outline = std::visit([](const auto& shape) { return as_added(shape); }, obstacle.shape);
  if (obstacle.angle != 0 || obstacle.position != obstacle.pivot) {
    for (Vec2& point : outline.points) point = where(obstacle, point);
  }
  return outline;
}

Segment span_of(const World& world, const Link& link) {
  const auto place_of = [&](CircleId id) { return world.circle(id).value().position; };
  const Vec2* anchor = std::get_if<Vec2>(&link.b);
  return {place_of(link.a), anchor != nullptr ? *anchor : place_of(std::get<CircleId>(link.b))};
}

}  // namespace cairn::inspect

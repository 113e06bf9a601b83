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

Outline as_added(const Arc& arc) { return as_added(chain_of(arc)); }

Outline as_added(const Polygon& polygon) {
  Outline outline{.points = polygon.points, .radius = polygon.radius, .solid = true};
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
  return as_added(
      Polygon{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, box.radius});
}

Outline as_added(const Shape& shape) {
  return std::visit([](const auto& alternative) { return as_added(alternative); }, shape);
}

}  // namespace

Bounds Outline::extent() const {
  Bounds box = nowhere;
  for (const Vec2 point : points) box = joined(box, around(point, radius));
  return box;
}

float Outline::reach_from(Vec2 place) const {
  float reach = 0;
  for (const Vec2 point : points) reach = std::max(reach, length(point - place));
  return reach + radius;
}

float Outline::distance_to(Vec2 point) const {
  float nearest = infinity;
  bool inside = false;
  for (std::size_t i = 0; i < edge_count(); ++i) {
    const auto [from, to] = edge(i);
    const Vec2 along = direction_of(to - from);
    const Vec2 arm = point - from;
    const float foot = std::clamp(dot(arm, along), 0.0F, length(to - from));
    nearest = std::min(nearest, length(arm - along * foot));
    // It is inside if an odd number of edges pass to its right.
    const bool straddles = (from.y > point.y) != (to.y > point.y);
    if (solid && straddles && (cross(along, arm) > 0) == (to.y > from.y)) inside = !inside;
  }
  return (inside ? -nearest : nearest) - radius;
}

Outline outline_of(const Obstacle& obstacle) {
  Outline outline = as_added(obstacle.shape);
  if (obstacle.angle != 0 || obstacle.position != obstacle.pivot) {
    for (Vec2& point : outline.points) point = where(obstacle, point);
  }
  return outline;
}

std::vector<Outline> outlines_of(const Body& body) {
  std::vector<Outline> outlines;
  for (const Part& part : body.parts) {
    for (Vec2& point : outlines.emplace_back(as_added(part.shape)).points) {
      point = where(body, point);
    }
  }
  return outlines;
}

bool holds_by_centers(const World& world, const Link& link) {
  const auto is_center = [&](BodyId id, Vec2 point) {
    return world.circle(id).value().position == point;
  };
  const BodyId* b = std::get_if<BodyId>(&link.b);
  return is_center(link.a, link.a_point) && (b == nullptr || is_center(*b, link.b_point));
}

}  // namespace cairn::inspect

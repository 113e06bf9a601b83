#include "territory.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <variant>

#include "outline.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {

Bounds inside_walls(const World& world) {
  const Bounds plane{nowhere.max, nowhere.min};
  const Bounds box = world.bounds().value_or(plane);
  const Walls walls = world.walls();
  const auto side = [](Wall wall, float closed, float open) {
    return wall == Wall::open ? open : closed;
  };
  return {{side(walls.left, box.min.x, -infinity), side(walls.bottom, box.min.y, -infinity)},
          {side(walls.right, box.max.x, infinity), side(walls.top, box.max.y, infinity)}};
}

Territory::Territory(const World& world)
    : bounded_(world.bounds().has_value()),
      gravity_(world.gravity()),
      extent_(world.bounds().value_or(nowhere)) {
  const Bounds room = inside_walls(world);
  for (const Obstacle& obstacle : world.obstacles()) {
    extent_ = joined(extent_, shared(outline_of(obstacle).extent(), room));
  }
  tie_down(world);
}

/// Finds the circles that links join, directly or through others, to a fixed point or to a circle
/// that is staying.
void Territory::tie_down(const World& world) {
  const std::vector<Link> links = world.links();
  if (links.empty()) return;
  std::vector<std::uint32_t> leader(std::ranges::max(world.ids()).index + 1);
  std::iota(leader.begin(), leader.end(), 0U);
  const auto root = [&](std::uint32_t i) {
    while (leader[i] != i) i = leader[i] = leader[leader[i]];
    return i;
  };
  for (const Link& link : links) {
    if (const CircleId* other = std::get_if<CircleId>(&link.b)) {
      const std::uint32_t follower = root(link.a.index);
      leader[follower] = root(other->index);
    }
  }
  tied_.resize(leader.size());
  for (const Link& link : links) {
    if (const Vec2* anchor = std::get_if<Vec2>(&link.b)) extent_ = joined(extent_, around(*anchor));
  }
  const auto stays = [&](const LinkEnd& end) {
    const CircleId* id = std::get_if<CircleId>(&end);
    return id == nullptr || !is_leaving(world.circle(*id).value());
  };
  for (const Link& link : links) {
    if (stays(link.a) || stays(link.b)) tied_[root(link.a.index)] = true;
  }

  for (std::uint32_t i = 0; i < leader.size(); ++i) tied_[i] = tied_[root(i)];
}

bool Territory::has_lost(const Circle& circle) const {
  const bool tied = circle.id.index < tied_.size() && tied_[circle.id.index];
  return !tied && is_leaving(circle);
}

bool Territory::is_leaving(const Circle& circle) const {
  const Vec2 pull = gravity_ * circle.gravity_scale;
  if (is_empty(extent_)) return dot(pull, circle.velocity) > 0;
  const Bounds body = around(circle.position, circle.radius);
  // Without bounds, a circle may well be meant to lie beyond the last obstacle.
  const bool stranded = bounded_ && circle.asleep;
  const auto leaves_along = [&](float Vec2::* axis) {
    const float speed = circle.velocity.*axis;
    return (body.min.*axis > extent_.max.*axis && (stranded || (speed > 0 && pull.*axis >= 0))) ||
           (body.max.*axis < extent_.min.*axis && (stranded || (speed < 0 && pull.*axis <= 0)));
  };
  return leaves_along(&Vec2::x) || leaves_along(&Vec2::y);
}

}  // namespace cairn::inspect

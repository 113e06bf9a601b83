#include "sandbox/hand.hpp"

#include <algorithm>
#include <variant>
#include <vector>

#include "sandbox/controls.hpp"

namespace cairn::games::sandbox {
namespace {

/// A held circle heads for the pointer so as to arrive in this many seconds. With less it strikes
/// others hard; with more it lags and sags.
constexpr float catch_up_time = 2 / ticks_a_second;

/// The nearest place where a circle is not past a closed wall.
Vec2 inside_walls(const World& world, Vec2 place, float radius) {
  const std::optional<Bounds> bounds = world.bounds();
  if (!bounds) return place;
  const Walls walls = world.walls();
  if (walls.right != Wall::open) place.x = std::min(place.x, bounds->max.x - radius);
  if (walls.left != Wall::open) place.x = std::max(place.x, bounds->min.x + radius);
  if (walls.top != Wall::open) place.y = std::min(place.y, bounds->max.y - radius);
  if (walls.bottom != Wall::open) place.y = std::max(place.y, bounds->min.y + radius);
  return place;
}

}  // namespace

std::optional<Vec2> place_to_add(const World& world, Vec2 point, float radius) {
  if (inside_walls(world, point, 0) != point) return std::nullopt;
  return inside_walls(world, point, radius);
}

std::optional<CircleId> circle_near(const World& world, Vec2 point, float reach) {
  const Result<std::vector<Party>> found = world.find(Disc{point, reach}, {.obstacles = false});
  if (!found || found.value().empty()) return std::nullopt;
  const auto gap = [&](const Party& party) {
    const Circle circle = world.circle(std::get<CircleId>(party)).value();
    return length(circle.position - point) - circle.radius;
  };
  return std::get<CircleId>(std::ranges::min(found.value(), {}, gap));
}

Hand::Hand(const Circle& circle, Vec2 pointer)
    : circle_(circle.id),
      radius_(circle.radius),
      start_(pointer),
      offset_(circle.position - pointer) {
  trail_.fill(circle.position);
}

void Hand::follow(const World& world, Vec2 pointer) {
  moved_ = moved_ || pointer != start_;
  std::shift_right(trail_.begin(), trail_.end(), 1);
  trail_.front() = inside_walls(world, pointer + offset_, radius_);
}

Status Hand::pull(World& world) const {
  const Result<Circle> circle = world.circle(circle_);
  if (!circle) return {};
  const float time = std::max(catch_up_time, world.step_duration());
  return world.set_velocity(circle_, (trail_.front() - circle.value().position) / time);
}

Status Hand::carry(World& world) const {
  if (!moved_ || !world.contains(circle_)) return {};
  return world.set_position(circle_, trail_.front());
}

Status Hand::release(World& world) const {
  if (!moved_ || !world.contains(circle_)) return {};
  const float time = static_cast<float>(trail_.size() - 1) / ticks_a_second;
  return world.set_velocity(circle_, (trail_.front() - trail_.back()) / time);
}

}  // namespace cairn::games::sandbox

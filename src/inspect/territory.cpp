#include "territory.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <variant>

#include "bodies.hpp"
#include "cairn/inspect/measure.hpp"
#include "outline.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {
namespace {

/// The plane without a rectangle, as strips that keep clear of it by more than any rounding.
std::array<Bounds, 4> all_but(Bounds box) {
  if (is_empty(box)) return {askable, nowhere, nowhere, nowhere};
  const Bounds hole = grown(box, grain_of(box));
  const auto [low, high] = askable;
  return {{{low, {hole.min.x, high.y}},
           {{hole.max.x, low.y}, high},
           {low, {high.x, hole.min.y}},
           {{low.x, hole.max.y}, high}}};
}

/// The two ends of a link or a joint.
struct Tie {
  BodyId a{};
  LinkEnd b{};
};

std::vector<Tie> ties_in(const World& world) {
  std::vector<Tie> ties;
  for (const Link& link : world.links()) ties.push_back({link.a, link.b});
  for (const Joint& joint : world.joints()) {
    ties.push_back({joint.a, joint.b ? LinkEnd(*joint.b) : LinkEnd(joint.b_point)});
  }
  return ties;
}

}  // namespace

Territory::Territory(const World& world)
    : bounds_(world.bounds()), room_(inside_walls(world)), ground_(bounds_.value_or(nowhere)) {
  if (room_ != ground_) {
    for (const Obstacle& obstacle : world.obstacles()) take_in(obstacle);
  }
  tie_down(world);
}

void Territory::follow(const World& world) {
  if (world.bounds() != bounds_ || inside_walls(world) != room_) {
    *this = Territory(world);
    return;
  }
  take_in_outliers(world);
  tie_down(world);
}

void Territory::take_in(const Obstacle& obstacle) {
  ground_ = joined(ground_, shared(outline_of(obstacle).extent(), room_));
}

void Territory::take_in_outliers(const World& world) {
  for (const Bounds strip : all_but(ground_)) {
    const Bounds part = shared(strip, room_);
    if (is_empty(part)) continue;
    const auto found = world.find(Box{part.min, part.max}, {.circles = false, .sensors = true});
    if (!found) continue;
    for (const Party& party : found.value()) {
      take_in(world.obstacle(std::get<ObstacleId>(party)).value());
    }
  }
}

/// Finds the circles that links and joints join, directly or through others, to a fixed point or to
/// a circle that is staying.
void Territory::tie_down(const World& world) {
  gravity_ = world.gravity();
  extent_ = ground_;
  tied_.clear();
  const std::vector<Tie> ties = ties_in(world);
  if (ties.empty()) return;
  std::vector<std::uint32_t> leader(std::ranges::max(all_ids(world)).index + 1);
  std::iota(leader.begin(), leader.end(), 0U);
  const auto root = [&](std::uint32_t i) {
    while (leader[i] != i) i = leader[i] = leader[leader[i]];
    return i;
  };
  for (const Tie& tie : ties) {
    if (const CircleId* other = std::get_if<CircleId>(&tie.b)) {
      const std::uint32_t follower = root(tie.a.index);
      leader[follower] = root(other->index);
    }
  }
  tied_.resize(leader.size());
  for (const Tie& tie : ties) {
    if (const Vec2* anchor = std::get_if<Vec2>(&tie.b)) extent_ = joined(extent_, around(*anchor));
  }
  const auto stays = [&](const LinkEnd& end) {
    const CircleId* id = std::get_if<CircleId>(&end);
    return id == nullptr || !is_leaving(world, world.circle(*id).value());
  };
  for (const Tie& tie : ties) {
    if (stays(tie.a) || stays(tie.b)) tied_[root(tie.a.index)] = true;
  }

  for (std::uint32_t i = 0; i < leader.size(); ++i) tied_[i] = tied_[root(i)];
}

bool Territory::has_lost(const World& world, const Circle& circle) const {
  const bool tied = circle.id.index < tied_.size() && tied_[circle.id.index];
  return !tied && is_leaving(world, circle);
}

bool Territory::is_leaving(const World& world, const Circle& circle) const {
  const Vec2 pull = gravity_ * circle.gravity_scale;
  if (is_empty(extent_)) return dot(pull, circle.asleep ? pull : circle.velocity) > 0;
  if (intersect(around(circle.position), extent_)) return false;
  const Bounds body = extent_of(world, circle);
  // Both are outward. Without bounds, a circle may well be meant to lie beyond the last obstacle,
  // but one that sleeps with nothing under it has fallen until the engine stopped it. One that
  // weighs inward is on its way back, or on top of a pile.
  const auto stays_out = [&](float speed, float weight) {
    if (weight < 0 || (!circle.asleep && speed <= 0)) return false;
    const bool stops = circle.asleep || circle.drag > 0;
    return weight > 0 || bounds_.has_value() || !stops;
  };
  const auto leaves_along = [&](float Vec2::* axis) {
    const float speed = circle.velocity.*axis;
    return (body.min.*axis > extent_.max.*axis && stays_out(speed, pull.*axis)) ||
           (body.max.*axis < extent_.min.*axis && stays_out(-speed, -(pull.*axis)));
  };
  return leaves_along(&Vec2::x) || leaves_along(&Vec2::y);
}

}  // namespace cairn::inspect

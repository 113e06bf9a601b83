#include "world/saving/dice.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace cairn::test {
namespace {

constexpr std::size_t stale_odds = 12;

}  // namespace

float Dice::number(float low, float high) {
  using Limits = std::numeric_limits<float>;
  constexpr std::array odd{Limits::quiet_NaN(), -Limits::infinity(), 3e38F, 0.0F, -0.0F};
  return one_in(80) ? odd.at(below(odd.size())) : random_.uniform(low, high);
}

Filter Dice::filter() {
  return {.layers = Layers{1} << below(3), .mask = static_cast<Layers>(1 + below(7))};
}

Material Dice::material() {
  return {number(0, 1), one_in(4) ? 0 : number(0, 1), number(0, 0.1F), one_in(5)};
}

Walls Dice::walls() {
  const auto wall = [&] { return one_in(3) ? Wall::stop : Wall::bounce; };
  return {wall(), one_in(8) ? Wall::open : wall(), wall(), one_in(2) ? Wall::open : wall()};
}

WorldOptions Dice::world() {
  constexpr std::array rates{60.0F, 60.0F, 24.0F, 144.0F};
  return {.gravity = {0, -10},
          .bounds = Bounds{{0, 0}, {12, 12}},
          .walls = walls(),
          .material = rarely(2, material()).value_or(Material{}),
          .hz = rates.at(below(rates.size())),
          .impact_velocity = rarely(4, number(0, 2)),
          .sleep = !one_in(6)};
}

CircleOptions Dice::circle() {
  const bool locked = one_in(8);
  return {.position = place(),
          .radius = one_in(20) ? number(0.8F, 1.5F) : number(0.2F, 0.45F),
          .velocity = vector(one_in(10) ? 80 : 4),
          .angle = number(-7, 7),
          .spin = locked ? 0 : number(-5, 5),
          .density = number(0.5F, 3),
          .kind = static_cast<int>(below(4)) - 1,
          .material = rarely(4, material()),
          .filter = rarely(5, filter()).value_or(Filter{}),
          .user = one_in(4) ? user() : 0,
          .gravity_scale = one_in(8) ? number(-1, 2) : 1,
          .drag = one_in(8) ? number(0, 4) : 0,
          .lock_rotation = locked,
          .report_contacts = one_in(3)};
}

Shape Dice::shape() {
  const Vec2 at = place();
  const float thickness = one_in(2) ? 0 : number(0.02F, 0.3F);
  std::vector<Vec2> points;
  switch (below(5)) {
    case 0:
      return Box{at, at + Vec2{number(0.2F, 5), number(0.05F, 1)}};
    case 1:
      return Segment{at, at + vector(3), thickness};
    case 2:
      return Disc{at, number(0.1F, 1)};
    case 3:
      for (const float angle : {0.0F, 1.3F, 2.5F, 3.8F, 5.0F}) {
        points.push_back(at + Vec2{cosine(angle), sine(angle)} * number(0.6F, 1.2F));
      }
      return Polygon{points};
    default:
      for (std::size_t left = 1 + below(8); left > 0; --left) {
        points.push_back(at + Vec2{4 - static_cast<float>(left), number(-0.5F, 0.5F)});
      }
      return Chain{points, thickness, one_in(4)};
  }
}

ObstacleOptions Dice::obstacle() {
  const bool sensor = one_in(4);
  return {.shape = shape(),
          .velocity = one_in(6) ? vector(2) : Vec2{},
          .spin = one_in(6) ? number(-3, 3) : 0,
          .material = rarely(3, material()),
          .pivot = rarely(5, place()),
          .one_way = rarely(sensor ? 20 : 3, Vec2{number(-0.3F, 0.3F), 1}),
          .sensor = sensor,
          .filter = rarely(5, filter()).value_or(Filter{}),
          .user = user()};
}

LinkOptions Dice::link(const World& world) {
  return {.type = static_cast<LinkType>(below(3)),
          .a = circle_in(world),
          .b = one_in(3) ? LinkEnd(place()) : LinkEnd(circle_in(world)),
          .length = rarely(2, number(0.3F, 4)),
          .frequency = number(0.5F, 8),
          .damping = number(0, 1.5F),
          .user = user()};
}

Region Dice::region() {
  const Vec2 at = place();
  const std::array<Region, 3> regions{at, Box{at, at + Vec2{number(0.1F, 4), number(0.1F, 4)}},
                                      Disc{at, number(0.1F, 3)}};
  return regions.at(below(regions.size()));
}

QueryFilter Dice::query_filter(const World& world) {
  return {filter().mask, !one_in(5), !one_in(5), one_in(2), one_in(2), circle_in(world)};
}

Steering Dice::steering() {
  return {.speed = number(-5, 5),
          .acceleration = rarely(2, number(5, 50)),
          .jump = rarely(5, number(2, 8)),
          .rise_limit = rarely(5, number(1, 3)),
          .fall_limit = rarely(5, number(2, 9)),
          .drop = one_in(5)};
}

/// Most of these were once good, or will be.
template <class Id>
Id Dice::any_stale() {
  return {static_cast<std::uint32_t>(below(20)), static_cast<std::uint32_t>(below(4))};
}

CircleId Dice::circle_in(const World& world) {
  if (world.circle_count() == 0 || one_in(stale_odds)) return any_stale<CircleId>();
  // Calls that follow each other on one circle are the likeliest to interfere.
  const std::size_t choices = one_in(2) ? 3 : world.circle_count();
  return world.ids()[below(std::min(choices, world.circle_count()))];
}

ObstacleId Dice::obstacle_in(const World& world) {
  const std::vector<Obstacle> all = world.obstacles();
  return all.empty() || one_in(stale_odds) ? any_stale<ObstacleId>() : all[below(all.size())].id;
}

LinkId Dice::link_in(const World& world) {
  const std::vector<Link> all = world.links();
  return all.empty() || one_in(stale_odds) ? any_stale<LinkId>() : all[below(all.size())].id;
}

}  // namespace cairn::test

// Every list of choices is in braces, where the order of evaluation is fixed.
#include "support/arguments.hpp"

#include <algorithm>

namespace cairn::test {
namespace {

constexpr std::size_t stale_odds = 12;

}  // namespace

std::optional<float> Arguments::maybe(float low, float high) {
  return one_in(4) ? std::optional(number(low, high)) : std::nullopt;
}

/// Very rarely a value that the enumeration lacks.
template <class Enum>
Enum Arguments::one_of(Enum last) {
  const std::size_t choice = below(256);
  return static_cast<Enum>(choice == 255 ? choice : choice % (static_cast<std::size_t>(last) + 1));
}

Filter Arguments::filter() {
  return {.layers = static_cast<Layers>(below(8)), .mask = static_cast<Layers>(below(8))};
}

Material Arguments::material() {
  return {.restitution = one_in(2) ? number(0, 1) : 1,
          .friction = one_in(2) ? number(0, 2) : 0,
          .rolling_resistance = number_or(0, 0, 1),
          .absorbs = one_in(5)};
}

std::optional<Bounds> Arguments::bounds() {
  if (one_in(8)) return std::nullopt;
  return Bounds{{number_or(0, -4, 4), number_or(0, -4, 4)},
                {number_or(12, 8, 16), number_or(12, 8, 16)}};
}

Walls Arguments::walls() {
  const auto wall = [&] { return one_in(3) ? one_of(Wall::open) : Wall::bounce; };
  return {wall(), wall(), wall(), wall()};
}

WorldOptions Arguments::world() {
  return {.gravity = {number_or(0, -10, 10), number_or(-10, -30, 30)},
          .bounds = bounds(),
          .walls = walls(),
          .material = one_in(3) ? material() : Material{},
          .hz = one_in(3) ? number(10, 226) : 60,
          .impact_velocity = maybe(0, 5),
          .sleep = !one_in(8)};
}

CircleOptions Arguments::circle() {
  CircleOptions circle{.position = place(),
                       .radius = one_in(20) ? number(0.8F, 1.5F) : number(0.2F, usual_radius_),
                       .velocity = one_in(2) ? velocity(4, 100) : Vec2{},
                       .kind = static_cast<int>(below(5)) - 1};
  if (!one_in(2)) return circle;
  circle.angle = number_or(0, -9, 9);
  circle.spin = number_or(0, -30, 30);
  circle.density = number_or(1, 0.1F, 30);
  if (one_in(3)) circle.material = material();
  if (one_in(3)) circle.filter = filter();
  circle.user = user();
  circle.gravity_scale = number_or(1, -2, 2);
  circle.drag = number_or(0, 0, 9);
  circle.lock_rotation = one_in(4);
  circle.report_contacts = !one_in(3);
  return circle;
}

/// Seldom convex, and sometimes too few for any shape.
std::vector<Vec2> Arguments::scattered_points() {
  std::vector<Vec2> points(below(7));
  for (Vec2& point : points) point = place();
  return points;
}

std::vector<Vec2> Arguments::ring_around(Vec2 center) {
  std::vector<Vec2> points;
  for (const float angle : {0.0F, 1.3F, 2.5F, 3.8F, 5.0F}) {
    points.push_back(center + Vec2{cosine(angle), sine(angle)} * number(0.6F, 1.2F));
  }
  return points;
}

std::vector<Vec2> Arguments::track_through(Vec2 center) {
  std::vector<Vec2> points;
  for (std::size_t left = 2 + below(7); left > 0; --left) {
    points.push_back(center + Vec2{4 - static_cast<float>(left), number(-0.5F, 0.5F)});
  }
  return points;
}

Shape Arguments::shape() {
  const Vec2 at = place();
  const float thickness = one_in(2) ? number(0, 0.5F) : 0;
  switch (below(5)) {
    case 0:
      return Box{at, at + Vec2{number(0.1F, 6), number(0.05F, 3)}};
    case 1:
      return Segment{at, at + vector(5), thickness};
    case 2:
      return Disc{at, number(0.1F, 2)};
    case 3:
      return Polygon{one_in(3) ? scattered_points() : ring_around(at)};
    default:
      return Chain{one_in(3) ? scattered_points() : track_through(at), thickness, one_in(4)};
  }
}

ObstacleOptions Arguments::obstacle() {
  return {
      .shape = shape(),
      .velocity = one_in(5) ? velocity(2, 20) : Vec2{},
      .spin = one_in(5) ? (one_in(4) ? number(-20, 20) : number(-3, 3)) : 0,
      .material = one_in(3) ? std::optional(material()) : std::nullopt,
      .pivot = one_in(5) ? std::optional(place()) : std::nullopt,
      .one_way = one_in(4) ? std::optional(Vec2{number(-1, 1), number_or(1, -1, 1)}) : std::nullopt,
      .sensor = one_in(4),
      .filter = one_in(5) ? filter() : Filter{},
      .user = user()};
}

LinkOptions Arguments::link(const World& world) {
  return {.type = one_of(LinkType::spring),
          .a = circle_in(world),
          .b = one_in(3) ? LinkEnd(place()) : LinkEnd(circle_in(world)),
          .length = maybe(0, 6),
          .frequency = one_in(8) ? number(0, 100) : number(0.5F, 8),
          .damping = number_or(0.3F, 0, 2),
          .user = user()};
}

Region Arguments::region() {
  const Vec2 at = place();
  if (one_in(3)) return at;
  if (one_in(2)) return Box{at, at + Vec2{number(0, 6), number(0, 6)}};
  return Disc{at, number(0, 6)};
}

QueryFilter Arguments::query_filter(const World& world) {
  return {.mask = one_in(2) ? filter().mask : all_layers,
          .circles = !one_in(5),
          .obstacles = !one_in(5),
          .sensors = one_in(2),
          .walls = !one_in(2),
          .ignore = circle_in(world),
          .layers = one_in(4) ? std::optional(filter().layers) : std::nullopt};
}

Steering Arguments::steering() {
  return {.speed = number(-9, 9),
          .acceleration = maybe(0, 90),
          .jump = maybe(0, 15),
          .rise_limit = maybe(0, 9),
          .fall_limit = maybe(0, 20),
          .drop = one_in(5)};
}

/// Most of these were once good, or will be. A few have an index near the largest.
template <class Id>
Id Arguments::made_up() {
  const auto index = static_cast<std::uint32_t>(below(20));
  return {one_in(12) ? ~index : index, static_cast<std::uint32_t>(below(4))};
}

CircleId Arguments::circle_in(const World& world) {
  if (world.circle_count() == 0 || one_in(stale_odds)) return made_up<CircleId>();
  // Calls that follow each other on one circle are the likeliest to interfere.
  const std::size_t choices = one_in(2) ? 3 : world.circle_count();
  return world.ids()[below(std::min(choices, world.circle_count()))];
}

ObstacleId Arguments::obstacle_in(const World& world) {
  const std::vector<Obstacle> all = world.obstacles();
  return all.empty() || one_in(stale_odds) ? made_up<ObstacleId>() : all[below(all.size())].id;
}

LinkId Arguments::link_in(const World& world) {
  const std::vector<Link> all = world.links();
  return all.empty() || one_in(stale_odds) ? made_up<LinkId>() : all[below(all.size())].id;
}

}  // namespace cairn::test

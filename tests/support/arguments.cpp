// Every list of choices is in braces, where the order of evaluation is fixed.
#include "support/arguments.hpp"

#include <algorithm>

namespace cairn::test {
namespace {

constexpr std::size_t stale_odds = 12;

}  // namespace

std::vector<BodyId> all_ids(const World& world) {
  std::vector<BodyId> ids(world.ids().begin(), world.ids().end());
  ids.insert(ids.end(), world.body_ids().begin(), world.body_ids().end());
  return ids;
}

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

/// Mostly convex, or else a star or a jagged blob.
std::vector<Vec2> Arguments::ring_around(Vec2 center, float reach) {
  const std::size_t count = 3 + below(one_in(5) ? 18 : 5);
  const float notch = one_in(3) ? number(0.3F, 0.8F) : 1;
  const bool jagged = one_in(3);
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < count; ++i) {
    const float angle = 6.28F * static_cast<float>(i) / static_cast<float>(count);
    const float distance = (i % 2 == 0 ? 1 : notch) * (jagged ? number(0.5F, 1) : 1);
    points.push_back(center + Vec2{cosine(angle), sine(angle)} * (distance * reach));
  }
  return points;
}

/// On a coarse lattice an outline often touches itself, doubles back, or crosses at a corner.
std::vector<Vec2> Arguments::lattice_points(Vec2 center, float reach) {
  std::vector<Vec2> points(3 + below(6));
  for (Vec2& point : points) {
    const Vec2 node{static_cast<float>(below(4)), static_cast<float>(below(4))};
    point = center + (node - Vec2{1.5F, 1.5F}) * (reach / 2);
  }
  return points;
}

/// As editors write outlines: in either winding, closed, and with points that add nothing.
std::vector<Vec2> Arguments::untidy(std::vector<Vec2> points) {
  if (one_in(2)) std::ranges::reverse(points);
  if (one_in(6)) points.insert(points.begin() + 1, (points[0] + points[1]) / 2);
  if (one_in(6)) points.insert(points.begin() + 2, Vec2{points[2]});
  if (one_in(6)) points.push_back(points.front());
  return points;
}

Polygon Arguments::polygon_around(Vec2 center, float reach) {
  if (one_in(12)) return {scattered_points()};
  return {untidy(one_in(5) ? lattice_points(center, reach) : ring_around(center, reach)),
          number_or(0, 0, 0.3F) * reach};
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
  if (one_in(8)) {
    // A long and tight one puts so many pieces in a body's way that every test would be slow.
    const float from = number(-4, 4);
    return Arc{at, number(3, 9), from, from + number(-0.7F, 0.7F), thickness};
  }
  switch (below(5)) {
    case 0:
      return Box{at, at + Vec2{number(0.1F, 6), number(0.05F, 3)}, one_in(2) ? thickness : 0};
    case 1:
      return Segment{at, at + vector(5), thickness};
    case 2:
      return Disc{at, number(0.1F, 2)};
    case 3:
      return polygon_around(at, number(0.6F, 2.5F));
    default:
      return Chain{one_in(3) ? scattered_points() : track_through(at), thickness, one_in(4)};
  }
}

/// Now and then away from the origin, thin, or with no inside.
Shape Arguments::shape_of_part(float reach) {
  const Vec2 at = one_in(2) ? vector(1) * reach : Vec2{};
  const Vec2 half =
      Vec2{number(0.3F, 1.5F), one_in(6) ? number(0.03F, 0.2F) : number(0.3F, 1)} * reach;
  if (one_in(40)) return Chain{{at, at + half}, half.y};
  switch (below(6)) {
    case 0:
    case 1:
      return Box{at - half, at + half, number_or(0, 0, 0.5F) * reach};
    case 2:
      return Segment{at, at + vector(1.5F) * reach, half.y};
    case 3:
      return Disc{at, half.y};
    default:
      return polygon_around(at, 1.3F * reach);
  }
}

Part Arguments::part_of_size(float reach) {
  return {shape_of_part(reach), maybe(0.1F, 30),
          one_in(5) ? std::optional(material()) : std::nullopt};
}

Part Arguments::part() { return part_of_size(number(0.2F, usual_radius_)); }

BodyOptions Arguments::body() {
  const auto [position, radius, velocity, angle, spin, density, kind, material, filter, user,
              gravity_scale, drag, lock_rotation, report_contacts, roll] = circle();
  BodyOptions body{position,       {},       {},     velocity, angle,         spin, density,
                   kind,           material, filter, user,     gravity_scale, drag, lock_rotation,
                   report_contacts};
  // A compound may have no parts, or a shape too.
  const bool compound = one_in(3);
  for (std::size_t left = compound ? (2 + below(5)) % 6 : 0; left > 0; --left) {
    body.parts.push_back(part_of_size(radius));
  }
  if (!compound || one_in(30)) body.shape = shape_of_part(radius);
  return body;
}

Field Arguments::field() {
  Field field{.gravity = one_in(3) ? std::optional(vector(20)) : std::nullopt,
              .attraction = number_or(0, -20, 90),
              .falloff = one_of(Falloff::inverse_square),
              .drag = number_or(0, 0, 9),
              .density = number_or(0, 0, 4),
              .sliding_friction = number_or(0, 0, 20)};
  if (field.drag != 0) field.wind = vector(9);
  field.rolling_friction = field.sliding_friction * number(0, 1);
  return field;
}

ObstacleOptions Arguments::obstacle() {
  ObstacleOptions obstacle{
      .shape = shape(),
      .velocity = one_in(5) ? velocity(2, 20) : Vec2{},
      .spin = one_in(5) ? (one_in(4) ? number(-20, 20) : number(-3, 3)) : 0,
      .material = one_in(3) ? std::optional(material()) : std::nullopt,
      .pivot = one_in(5) ? std::optional(place()) : std::nullopt,
      .one_way = one_in(4) ? std::optional(Vec2{number(-1, 1), number_or(1, -1, 1)}) : std::nullopt,
      .sensor = one_in(4),
      .filter = one_in(5) ? filter() : Filter{},
      .user = user(),
      .position = one_in(8) ? std::optional(place()) : std::nullopt,
      .angle = number_or(0, -9, 9)};
  if (obstacle.sensor) {
    if (one_in(2)) obstacle.field = field();
  } else if (one_in(3)) {
    obstacle.surface_speed = number_or(0, -9, 9);
    obstacle.kick = number_or(0, 0, 20);
  }
  return obstacle;
}

LinkOptions Arguments::link(const World& world) {
  return {.type = one_of(LinkType::spring),
          .a = body_in(world),
          .b = one_in(3) ? LinkEnd(place()) : LinkEnd(body_in(world)),
          .length = maybe(0, 6),
          .frequency = one_in(8) ? number(0, 100) : number(0.5F, 8),
          .damping = number_or(0.3F, 0, 2),
          .user = user()};
}

/// Now and then anywhere in the room, or at the very centre.
Vec2 Arguments::point_near(const World& world, BodyId id) {
  if (!world.contains(id) || one_in(6)) return place();
  const Vec2 center = world.circle(id).value().position;
  return one_in(4) ? center : center + vector(2 * usual_radius_);
}

LinkOptions Arguments::link_by_points(const World& world) {
  LinkOptions options = link(world);
  if (!one_in(4)) options.a_point = point_near(world, options.a);
  const auto* other = std::get_if<BodyId>(&options.b);
  if (other != nullptr ? !one_in(4) : one_in(20)) {
    options.b_point = point_near(world, other != nullptr ? *other : options.a);
  }
  return options;
}

/// Some leave no room, some leave out how things lie, and a few are in the wrong order.
std::optional<JointLimits> Arguments::limits() {
  if (!one_in(2)) return std::nullopt;
  const float low = number(-2, 0.5F);
  return JointLimits{low, one_in(6) ? low : low + number(-0.2F, 3)};
}

std::optional<Motor> Arguments::motor() {
  if (!one_in(2)) return std::nullopt;
  return Motor{one_in(3) ? 0 : number(-9, 9),
               one_in(3) ? std::nullopt : std::optional(number(0, 90))};
}

std::optional<Spring> Arguments::spring() {
  if (!one_in(3)) return std::nullopt;
  return Spring{one_in(8) ? number(0, 100) : number(0.5F, 8), number_or(0.3F, 0, 2)};
}

JointOptions Arguments::joint(const World& world) {
  const BodyId a = body_in(world);
  JointOptions options{.type = one_of(JointType::grab),
                       .a = a,
                       .b = one_in(3) ? std::nullopt : std::optional(body_in(world)),
                       .point = point_near(world, a),
                       .axis = one_in(2) ? vector(2) : Vec2{0, 1},
                       .limits = limits(),
                       .motor = motor(),
                       .spring = spring(),
                       .break_force = maybe(0, 200),
                       .break_torque = maybe(0, 200),
                       .collide = one_in(4),
                       .user = user()};
  // Welds and grabs are seldom given what they have no use for.
  const bool is_grab = options.type == JointType::grab;
  if ((!is_grab && options.type != JointType::weld) || one_in(12)) return options;
  options.limits = std::nullopt;
  options.spring = std::nullopt;
  options.motor =
      is_grab && options.motor ? std::optional(Motor{0, options.motor->strength}) : std::nullopt;
  if (is_grab) options.b = std::nullopt;
  return options;
}

Region Arguments::region() {
  const Vec2 at = place();
  if (one_in(3)) return at;
  if (one_in(2)) return Box{at, at + Vec2{number(0, 6), number(0, 6)}, number_or(0, 0, 2)};
  return Disc{at, number(0, 6)};
}

QueryFilter Arguments::query_filter(const World& world) {
  return {.mask = one_in(2) ? filter().mask : all_layers,
          .circles = !one_in(5),
          .obstacles = !one_in(5),
          .sensors = one_in(2),
          .walls = !one_in(2),
          .ignore = body_in(world),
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

BodyId Arguments::body_in(const World& world) {
  const bool shaped = world.body_count() > 0 && (world.circle_count() == 0 || one_in(2));
  const std::span<const BodyId> ids = shaped ? world.body_ids() : world.ids();
  if (ids.empty() || one_in(stale_odds)) return made_up<BodyId>();
  // Calls that follow each other on one body are the likeliest to interfere.
  const std::size_t choices = one_in(2) ? 3 : ids.size();
  return ids[below(std::min(choices, ids.size()))];
}

BodyId Arguments::shaped_body_in(const World& world) {
  if (world.body_count() == 0 || one_in(4)) return body_in(world);
  return world.body_ids()[below(world.body_count())];
}

ObstacleId Arguments::obstacle_in(const World& world) {
  const std::vector<Obstacle> all = world.obstacles();
  return all.empty() || one_in(stale_odds) ? made_up<ObstacleId>() : all[below(all.size())].id;
}

JointId Arguments::joint_in(const World& world) {
  const std::vector<Joint> all = world.joints();
  return all.empty() || one_in(stale_odds) ? made_up<JointId>() : all[below(all.size())].id;
}

LinkId Arguments::link_in(const World& world) {
  const std::vector<Link> all = world.links();
  return all.empty() || one_in(stale_odds) ? made_up<LinkId>() : all[below(all.size())].id;
}

}  // namespace cairn::test

// Every list of choices is in braces, where the order of evaluation is fixed.
#include "fuzz/choices.hpp"

#include <array>
#include <bit>
#include <limits>

namespace cairn::fuzz {
namespace {

using Limits = std::numeric_limits<float>;

/// Each end of each supported range, and some between.
constexpr std::array extremes{0.0F, 1e-9F, 1e-6F, 1e-3F, 1e3F, 1e6F, 1e9F, 1e12F};
constexpr std::array outlandish{
    Limits::denorm_min(), 1e-30F, 1e-15F, 1e15F, 1e30F, Limits::max(), Limits::infinity(),
    Limits::quiet_NaN()};

}  // namespace

std::uint8_t Choices::byte() {
  if (empty()) return 0;
  const std::uint8_t next = bytes_.front();
  bytes_ = bytes_.subspan(1);
  return next;
}

float Choices::number(float low, float high) {
  constexpr std::uint8_t last_ordinary = 216;
  const std::uint8_t sort = byte();
  if (sort <= last_ordinary) return low + (high - low) * static_cast<float>(sort) / last_ordinary;
  const float sign = (low < 0 || sort % 8 == 0) && sort % 2 == 0 ? -1 : 1;
  if (sort < 236) return sign * extremes[below(extremes.size())];
  if (sort < 248) {
    const float extreme = extremes[below(extremes.size())];
    return sign * extreme * static_cast<float>(byte()) / 256;
  }
  if (sort < 252) return sign * outlandish[below(outlandish.size())];
  return std::bit_cast<float>(std::array{byte(), byte(), byte(), byte()});
}

template <class Enum>
Enum Choices::one_of(Enum last) {
  const std::uint8_t choice = byte();
  return static_cast<Enum>(choice == 255 ? choice : choice % (static_cast<int>(last) + 1));
}

Filter Choices::filter() { return rarely() ? Filter{byte() % 4U, byte() % 4U} : Filter{}; }

Material Choices::material() {
  return {number_or(1, 0, 1), number_or(0, 0, 2), number_or(0, 0, 1), rarely()};
}

std::optional<Bounds> Choices::bounds() {
  if (sometimes()) return std::nullopt;
  return Bounds{{number_or(0, -6, 6), number_or(0, -6, 6)},
                {number_or(12, 6, 18), number_or(12, 6, 18)}};
}

Walls Choices::walls() {
  if (!sometimes()) return {};
  return {one_of(Wall::open), one_of(Wall::open), one_of(Wall::open), one_of(Wall::open)};
}

WorldOptions Choices::world() {
  return {.gravity = {number_or(0, -10, 10), number_or(-10, -30, 30)},
          .bounds = bounds(),
          .walls = walls(),
          .material = sometimes() ? material() : Material{},
          .hz = number_or(60, 10, 226),
          .impact_velocity = maybe(0, 5),
          .sleep = !rarely(),
          .profile = true};
}

CircleOptions Choices::circle() {
  CircleOptions circle{.position = place(),
                       .radius = number(0.25F, 2),
                       .velocity = sometimes() ? vector(100) : Vec2{},
                       .kind = static_cast<int>(below(5)) - 1};
  if (!sometimes()) return circle;
  circle.angle = number_or(0, -9, 9);
  circle.spin = number_or(0, -30, 30);
  circle.density = number_or(1, 0.1F, 30);
  if (sometimes()) circle.material = material();
  circle.filter = filter();
  circle.gravity_scale = number_or(1, -2, 2);
  circle.drag = number_or(0, 0, 9);
  circle.lock_rotation = sometimes();
  circle.report_contacts = !sometimes();
  return circle;
}

std::vector<Vec2> Choices::points() {
  std::vector<Vec2> points(below(7));
  for (Vec2& point : points) point = place();
  return points;
}

Shape Choices::shape() {
  const Vec2 at = place();
  switch (below(5)) {
    case 0:
      return Box{at, at + Vec2{number(0.1F, 6), number(0.1F, 6)}};
    case 1:
      return Segment{at, place(), number_or(0, 0, 1)};
    case 2:
      return Disc{at, number(0.1F, 3)};
    case 3:
      return Polygon{points()};
    default:
      return Chain{points(), number_or(0, 0, 1), sometimes()};
  }
}

ObstacleOptions Choices::obstacle() {
  return {.shape = shape(),
          .velocity = sometimes() ? vector(20) : Vec2{},
          .spin = number_or(0, -20, 20),
          .material = sometimes() ? std::optional(material()) : std::nullopt,
          .pivot = sometimes() ? std::optional(place()) : std::nullopt,
          .one_way = sometimes() ? std::optional(vector(1)) : std::nullopt,
          .sensor = sometimes(),
          .filter = filter()};
}

LinkOptions Choices::link(const World& world) {
  return {.type = one_of(LinkType::spring),
          .a = circle_in(world),
          .b = sometimes() ? LinkEnd(place()) : LinkEnd(circle_in(world)),
          .length = maybe(0, 6),
          .frequency = number_or(2, 0, 100),
          .damping = number_or(0.3F, 0, 2)};
}

Region Choices::region() {
  const Vec2 at = place();
  if (sometimes()) return at;
  if (sometimes()) return Box{at, at + Vec2{number(0, 6), number(0, 6)}};
  return Disc{at, number(0, 6)};
}

QueryFilter Choices::query_filter(const World& world) {
  if (!sometimes()) return {};
  return {.mask = byte(),
          .circles = !sometimes(),
          .obstacles = !sometimes(),
          .sensors = !sometimes(),
          .walls = !sometimes(),
          .ignore = circle_in(world),
          .layers = sometimes() ? std::optional<Layers>(byte()) : std::nullopt};
}

Steering Choices::steering() {
  return {number(-9, 9), maybe(0, 90), maybe(0, 15), maybe(0, 9), maybe(0, 20), sometimes()};
}

template <class Thing>
decltype(Thing::id) Choices::handle_among(const std::vector<Thing>& things) {
  if (!things.empty() && !rarely()) return things[below(things.size())].id;
  return {rarely() ? ~std::uint32_t{byte()} : byte() % 8U, byte() % 4U};
}

CircleId Choices::circle_in(const World& world) { return handle_among(world.circles()); }
ObstacleId Choices::obstacle_in(const World& world) { return handle_among(world.obstacles()); }
LinkId Choices::link_in(const World& world) { return handle_among(world.links()); }

}  // namespace cairn::fuzz

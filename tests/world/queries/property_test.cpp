// Queries agree with brute force, whatever has been done to the world.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "support/generators.hpp"
#include "support/junk.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/queries/brute_force.hpp"

namespace cairn::test {
namespace {

/// Brute force knows a turned obstacle only to `float` precision, so it judges nothing closer.
constexpr double doubt = 2e-4;

/// A world takes thousands of choices, which are made from one recorded seed.
class Dice {
 public:
  int below(std::size_t count) { return static_cast<int>(random_.below(count)); }
  bool one_in(std::size_t count) { return below(count) == 0; }
  float number(float low, float high) { return random_.uniform(low, high); }
  Vec2 vector(float reach) { return {number(-reach, reach), number(-reach, reach)}; }
  float size() { return one_in(8) ? number(2, 12) : number(0.2F, 2); }
  float size_or_none() { return one_in(2) ? 0 : size(); }
  Layers layers() { return static_cast<Layers>(1 + below(7)); }
  Filter filter() { return one_in(3) ? Filter{layers(), layers()} : Filter{}; }
  template <class Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(below(items.size()))];
  }

 private:
  bench::Random random_{static_cast<std::uint64_t>(any_integer(0, 1'000'000))};
};

Shape any_shape(Dice& dice) {
  const Vec2 place = dice.vector(40);
  const float size = dice.size();
  const int kind = dice.below(6);
  if (kind == 0) return Box{place, place + Vec2{size, dice.size()}, dice.size_or_none() / 4};
  if (kind == 1) return Segment{place, place + dice.vector(3 * size), dice.size_or_none() / 4};
  if (kind == 2) return Disc{place, size};
  const bool jagged = kind == 4;
  std::vector<Vec2> points;
  for (float angle = dice.number(0, 1); angle < 6; angle += dice.number(0.3F, jagged ? 1.5F : 2)) {
    points.push_back(place + Vec2{cosine(angle), sine(angle)} *
                                 (size * (jagged ? dice.number(0.7F, 3) : 2)));
  }
  if (kind <= 4) return Polygon{points, dice.size_or_none() / 4};
  return Chain{points, dice.size_or_none() / 8, dice.one_in(2)};
}

void add_any_obstacle(World& world, Dice& dice, bool may_move) {
  ObstacleOptions options{.shape = any_shape(dice), .sensor = dice.one_in(5)};
  options.filter = dice.filter();
  if (!options.sensor && dice.one_in(6)) options.one_way = Vec2{0, 1};
  if (may_move && dice.one_in(4)) {
    options.velocity = dice.vector(8);
    options.spin = dice.number(-3, 3);
  }
  world.add_obstacle(options).value();
}

void add_any_circle(World& world, Dice& dice) {
  world
      .add({.position = dice.vector(40),
            .radius = dice.number(0.5F, 2.5F),
            .material = Material{.rolling_resistance = 1},
            .filter = dice.filter(),
            // With no weight it falls asleep where it is, and wakes when something comes.
            .gravity_scale = dice.one_in(3) ? 1.0F : 0.0F})
      .value();
}

std::vector<Part> any_parts(Dice& dice) {
  const auto sort = static_cast<std::size_t>(dice.below(junk_sorts));
  return junk_parts(sort, dice.number(1, 4));
}

void add_any_body(World& world, Dice& dice) {
  world
      .add_body({.position = dice.vector(40),
                 .parts = any_parts(dice),
                 .angle = dice.number(-3, 3),
                 .filter = dice.filter(),
                 .gravity_scale = dice.one_in(3) ? 1.0F : 0.0F})
      .value();
}

/// A circle or another body.
BodyId any_movable(const World& world, Dice& dice) {
  return dice.pick(world.body_count() > 0 && dice.one_in(2) ? world.body_ids() : world.ids());
}

Vec2 any_center(const World& world, Dice& dice) {
  return state(world, any_movable(world, dice)).position;
}

void change_anyhow(World& world, Snapshot& snapshot, Dice& dice, bool with_bodies) {
  const CircleId circle = any_movable(world, dice);
  const ObstacleId obstacle = dice.pick(world.obstacles()).id;
  std::vector<std::function<void()>> changes{
      [&] { run(world, 1); },
      [&] { run(world, 35); },
      [&] { add_any_circle(world, dice); },
      [&] { add_any_obstacle(world, dice, true); },
      [&] { world.remove(circle).value(); },
      [&] { world.remove(obstacle).value(); },
      [&] { world.set_position(circle, dice.vector(40)).value(); },
      [&] { world.set_radius(circle, dice.number(0.5F, 4)).value(); },
      [&] { world.set_velocity(circle, dice.vector(60)).value(); },
      [&] { world.set_filter(circle, dice.filter()).value(); },
      [&] { world.set_gravity({0, dice.number(-30, -10)}).value(); },
      [&] { world.drive(obstacle, {}, 0).value(); },
      [&] {
        const Vec2 target = world.obstacle(obstacle).value().position + dice.vector(3);
        world.move_to(obstacle, target, dice.number(-1, 1)).value();
      },
      [&] { world.save(snapshot).value(); },
      [&] { world.restore(snapshot).value(); },
      [&] { world.deserialize(world.serialize().value()).value(); }};
  if (with_bodies) {
    changes.insert(changes.end(), {[&] { add_any_body(world, dice); },
                                   [&] { world.set_angle(circle, dice.number(-3, 3)).value(); },
                                   [&] { world.set_spin(circle, dice.number(-30, 30)).value(); },
                                   [&] { world.add_part(circle, any_parts(dice).back()).value(); },
                                   [&] {
                                     if (world.body(circle).value().parts.size() > 1) {
                                       world.remove_part(circle, 0).value();
                                     }
                                   }});
  }
  dice.pick(changes)();
}

QueryFilter any_filter(const World& world, Dice& dice) {
  if (dice.one_in(2)) return {.sensors = true};
  return {.mask = dice.layers(),
          .circles = !dice.one_in(4),
          .obstacles = !dice.one_in(4),
          .sensors = dice.one_in(2),
          .walls = dice.one_in(2),
          .ignore = any_movable(world, dice),
          .layers = dice.one_in(2) ? std::optional(dice.layers()) : std::nullopt};
}

void check_a_find(const World& world, Dice& dice) {
  const Vec2 place = dice.one_in(2) ? dice.vector(45) : any_center(world, dice);
  const Region region = dice.pick(std::vector<Region>{
      place, Disc{place, 3 * dice.size()}, Box{{-50, -50}, place},
      Box{place, place + Vec2{dice.size_or_none(), dice.size()}, dice.size_or_none()}});
  QueryFilter filter = any_filter(world, dice);
  const std::vector<Party> found = world.find(region, filter).value();
  RC_ASSERT(std::ranges::adjacent_find(found, std::greater_equal{}) == found.end());

  filter.walls = false;
  std::vector<Party> possible;
  for (const Figure& figure : figures_of(world, filter)) {
    const double gap = figure.gap(region);
    if (gap < doubt) possible.push_back(figure.party);
    // A hairline has no inside to be deep in, but crossing it leaves no gap at all.
    if (gap < -doubt || std::abs(gap) < 1e-6) {
      RC_ASSERT(std::ranges::count(found, figure.party) == 1);
    }
  }
  for (const Party& party : found) RC_ASSERT(std::ranges::count(possible, party) > 0);
}

/// When a figure is hit beyond all doubt, at the latest.
std::optional<double> sure_hit(const Figure& figure, const Cast& cast, int one_ways_near) {
  const double start = figure.gap(Disc{cast.from, cast.radius});
  const Vec2 direction = (cast.to - cast.from) / length(cast.to - cast.from);
  if (start < doubt) {
    // Inside a figure that is cut into pieces, which way is inward depends on the cuts.
    const bool inward = start < -doubt && figure.is_one_piece() &&
                        dot(figure.normal(cast.from), direction) < -0.01F;
    return inward && !figure.one_way ? std::optional(0.0) : std::nullopt;
  }
  const bool is_hairline = figure.corners.size() == 2 && figure.radius + cast.radius == 0;
  const std::optional<double> share = figure.first_within(cast, is_hairline ? 1e-5 : -doubt);
  if (!share) return std::nullopt;
  const auto place = [&](double at) {
    return cast.from + (cast.to - cast.from) * static_cast<float>(at);
  };
  const Vec2 normal = figure.normal(place(figure.first_within(cast, doubt).value_or(0)));
  if (dot(normal, direction) > -0.05F) return std::nullopt;
  if (figure.one_way && (one_ways_near > 1 || dot(normal, *figure.one_way) < 0.1F)) {
    return std::nullopt;
  }
  return *share + 20 * doubt / length(cast.to - cast.from);
}

bool bears_out(const Figure& figure, const Cast& cast, const CastHit& hit) {
  const double gap = figure.gap(Disc{hit.position, cast.radius});
  if (!figure.is_one_piece() && figure.gap(Disc{cast.from, cast.radius}) < doubt) {
    return figure.party == hit.other && gap < doubt && dot(hit.normal, cast.to - cast.from) < 0;
  }
  if (!figure.is_convex()) {
    const auto side_bears_out = [&](const Figure& side) { return bears_out(side, cast, hit); };
    return gap > -doubt && std::ranges::any_of(figure.sides(), side_bears_out);
  }
  const bool touches = gap < doubt && (gap > -doubt || hit.fraction == 0);
  // Only the true normal leads straight away from a convex shape.
  const bool is_normal = std::abs(figure.distance(hit.point)) < doubt &&
                         std::abs(figure.distance(hit.point + hit.normal) - 1) < doubt;
  return figure.party == hit.other && touches && is_normal &&
         dot(hit.normal, cast.to - cast.from) < 0 &&
         (!figure.one_way || dot(hit.normal, *figure.one_way) > 0);
}

void check_a_cast(const World& world, Dice& dice) {
  const Vec2 from = dice.vector(45);
  const Vec2 to =
      dice.one_in(2) ? from + dice.vector(dice.one_in(2) ? 8 : 200) : any_center(world, dice);
  const Cast cast{from, to, dice.size_or_none()};
  const QueryFilter filter = any_filter(world, dice);
  const std::optional<CastHit> hit = world.cast(cast, filter).value();

  const std::vector<Figure> figures = figures_of(world, filter);
  const auto one_ways_near = std::ranges::count_if(figures, [&](const Figure& figure) {
    return figure.one_way && figure.first_within(cast, doubt);
  });
  for (const Figure& figure : figures) {
    // From inside one part of a body, the faces of the others may be inner seams.
    const auto is_part_around_start = [&](const Figure& other) {
      return &other != &figure && other.party == figure.party &&
             std::holds_alternative<BodyId>(other.party) && other.distance(cast.from) < doubt;
    };
    if (std::ranges::any_of(figures, is_part_around_start)) continue;
    if (const auto latest = sure_hit(figure, cast, static_cast<int>(one_ways_near))) {
      RC_ASSERT(hit.has_value());
      RC_ASSERT(hit.value_or(CastHit{}).fraction <= *latest);
    }
  }
  if (!hit) return;
  RC_ASSERT(length(from + (to - from) * hit->fraction - hit->position) < doubt);
  RC_ASSERT(std::ranges::any_of(
      figures, [&](const Figure& figure) { return bears_out(figure, cast, *hit); }));
}

RC_GTEST_PROP(Queries, EqualBruteForceAndChangeNothing, ()) {
  Dice dice;
  World world = make_world({.gravity = {0, -20}, .bounds = Bounds{{-48, -48}, {48, 48}}});
  const bool may_move = dice.one_in(2);
  const bool with_bodies = !dice.one_in(3);
  for (int count = 0; count < 40; ++count) {
    (with_bodies && count % 2 == 0 ? add_any_body : add_any_circle)(world, dice);
    add_any_obstacle(world, dice, may_move);
  }
  run(world, dice.below(60));
  Snapshot snapshot;
  world.save(snapshot).value();

  for (int round = 0; round < 12; ++round) {
    change_anyhow(world, snapshot, dice, with_bodies);
    const std::uint64_t hash = world.hash();
    // The first few queries after a step take another way than the later ones.
    for (int left = dice.one_in(3) ? 50 : 0; left-- > 0;) world.find(Vec2{}).value();
    for (int left = dice.below(4); left-- > 0;) {
      check_a_find(world, dice);
      check_a_cast(world, dice);
    }
    RC_ASSERT(world.hash() == hash);
  }
}

}  // namespace
}  // namespace cairn::test

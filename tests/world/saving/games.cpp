#include "world/saving/games.hpp"

#include <tuple>
#include <utility>
#include <vector>

#include "body_workloads.hpp"
#include "support/junk.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

Game empty_game(std::uint64_t seed) {
  Dice dice(seed);
  Result<World> world = World::create(dice.world());
  while (!world) world = World::create(dice.world());
  return {std::move(world).value(), {dice}};
}

/// Tries to add that many of each. Some are refused.
Game furnished(Game game, int circles, int obstacles, int links) {
  Dice& dice = game.player.dice;
  while (circles-- > 0) std::ignore = game.world.add(dice.circle());
  while (obstacles-- > 0) std::ignore = game.world.add_obstacle(dice.obstacle());
  while (links-- > 0) std::ignore = game.world.add_link(dice.link(game.world));
  return game;
}

std::vector<CircleOptions> grains(std::uint64_t seed, const bench::Lattice& lattice) {
  bench::Random random(seed);
  return bench::scatter(lattice, random);
}

/// Tries to add that many bodies.
Game littered(Game game, int bodies) {
  game.player.makes_bodies = true;
  while (bodies-- > 0) std::ignore = game.world.add_body(game.player.dice.body());
  return game;
}

/// Tries to add that many joints, and links that hold by points.
Game jointed(Game game, int joints, int links) {
  Dice& dice = game.player.dice;
  game.player.makes_joints = true;
  while (joints-- > 0) std::ignore = game.world.add_joint(dice.joint(game.world));
  while (links-- > 0) std::ignore = game.world.add_link(dice.link_by_points(game.world));
  return game;
}

Game junk_in_place_of(std::vector<CircleOptions> circles, const WorldOptions& options,
                      Player player) {
  const std::vector<BodyOptions> bodies = take_as_junk(circles);
  Game game{make_world(options, circles), std::move(player)};
  for (const BodyOptions& body : bodies) game.world.add_body(body).value();
  return littered(std::move(game), 0);
}

}  // namespace

Game played(Game game, std::size_t turns) {
  while (turns-- > 0) game.take_turn();
  return game;
}

Game lively_game(std::uint64_t seed) { return furnished(empty_game(seed), 40, 10, 6); }

Game small_game(std::uint64_t seed) { return furnished(empty_game(seed), 8, 6, 3); }

Game billiards_game(std::uint64_t seed) {
  bench::Random random(seed);
  std::vector<CircleOptions> balls = grains(seed, {64, 8, 1.5F, {}, 0.3F, 0.5F});
  for (CircleOptions& ball : balls) ball.velocity = {random.normal(30), random.normal(30)};
  return {make_world(room(12, 12, 0, elastic), balls), {Dice(seed), 3}};
}

Game drowsy_game(std::uint64_t seed) {
  Game game{make_world(room(12, 12, 10, {.rolling_resistance = 0.3F})), {Dice(seed), 1}};
  World& world = game.world;
  for (const float x : {0.5F, 4.5F, 8.5F}) {
    for (const float y : {1.0F, 5.0F}) {
      const Chain tray{{{x, y + 2}, {x, y}, {x + 2.4F, y}, {x + 2.4F, y + 2}}};
      ObstacleOptions options{.shape = tray};
      if (game.player.dice.one_in(4)) options.one_way = Vec2{0, 1};
      world.add_obstacle(options).value();
      for (CircleOptions grain : grains(seed++, {6, 3, 0.8F, {x, y}, 0.25F, 0.38F})) {
        grain.report_contacts = game.player.dice.one_in(3);
        world.add(grain).value();
      }
    }
  }
  world.add_obstacle({.shape = Box{{0, 1}, {6, 6}}, .sensor = true}).value();
  world.add_link({.type = LinkType::rope, .a = world.ids()[0], .b = world.ids()[1]}).value();
  // Some heaps are asleep by now, and others are about to be.
  run(world, 70);
  return game;
}

Game merge_game(std::uint64_t seed) {
  Game game{make_world(room(12, 12, 30), grains(seed, {80, 8, 0.7F, {3, 0}, 0.3F, 0.3F})),
            {Dice(seed), 2, 1}};
  game.world.set_pair_rule(numbered_rule(game.player.rule)).value();
  return game;
}

Game heap_game(std::uint64_t seed) {
  const std::vector<CircleOptions> heap(600, {.position = {6, 3}, .radius = 0.2F});
  return {make_world(room(12, 12, 10), heap), {Dice(seed), 5}};
}

Game crowd_game(std::uint64_t seed) {
  Game game{make_world(room(12, 12, 10), grains(seed, {3000, 75, 0.16F, {}, 0.06F, 0.078F})),
            {Dice(seed), 5}};
  run(game.world, 10);
  return furnished(std::move(game), 3, 6, 6);
}

Game junk_game(std::uint64_t seed) { return furnished(littered(empty_game(seed), 24), 10, 8, 5); }

Game small_junk_game(std::uint64_t seed) {
  return furnished(littered(empty_game(seed), 7), 3, 5, 2);
}

Game tumbling_game(std::uint64_t seed) {
  bench::Random random(seed);
  std::vector<CircleOptions> things = grains(seed, {25, 5, 2.4F, {}, 0.5F, 0.9F});
  for (CircleOptions& thing : things) {
    thing.velocity = {random.normal(20), random.normal(20)};
    thing.spin = random.normal(10);
  }
  return junk_in_place_of(things, room(12, 12, 0, elastic), {Dice(seed), 3});
}

Game stacks_game(std::uint64_t seed) {
  Game game = littered({make_world(room(12, 12, 10)), {Dice(seed), 1}}, 0);
  World& world = game.world;
  for (const Vec2 foot : {Vec2{2, 1}, Vec2{6, 1}, Vec2{10, 1}, Vec2{4, 6}, Vec2{8, 6}}) {
    ObstacleOptions shelf{.shape = Box{foot - Vec2{1.8F, 0.3F}, foot + Vec2{1.8F, 0}}};
    if (game.player.dice.one_in(4)) shelf.one_way = Vec2{0, 1};
    world.add_obstacle(shelf).value();
    for (BodyOptions crate : bench::pyramid(3, foot)) {
      crate.report_contacts = game.player.dice.one_in(3);
      world.add_body(crate).value();
    }
  }
  world.add_obstacle({.shape = Box{{0, 1}, {6, 7}}, .sensor = true}).value();
  run(world, 60);
  return game;
}

Game fruit_game(std::uint64_t seed) {
  Game game = littered(merge_game(seed), 0);
  game.player.rule = 3;
  game.world.set_pair_rule(numbered_rule(game.player.rule)).value();
  return game;
}

Game scrapheap_game(std::uint64_t seed) {
  Game game = junk_in_place_of(grains(seed, {1700, 50, 0.24F, {}, 0.11F, 0.12F}), room(12, 12, 10),
                               {Dice(seed), 5});
  run(game.world, 10);
  return furnished(std::move(game), 3, 4, 4);
}

Game jointed_game(std::uint64_t seed) {
  return jointed(furnished(littered(empty_game(seed), 14), 8, 5, 1), 16, 4);
}

Game small_jointed_game(std::uint64_t seed) {
  return jointed(furnished(littered(empty_game(seed), 4), 3, 2, 0), 6, 2);
}

Game signs_game(std::uint64_t seed) {
  Game game = littered({make_world(room(12, 12, 10)), {Dice(seed), 1}}, 0);
  World& world = game.world;
  const Box board{{-0.8F, -0.1F}, {0.8F, 0.1F}};
  for (const Vec2 at : {Vec2{2, 3}, Vec2{6, 3}, Vec2{10, 3}, Vec2{4, 8}, Vec2{8, 8}}) {
    const BodyId bracket = world.add_body({.position = at, .shape = board}).value();
    const BodyId sign = world.add_body({.position = at - Vec2{0, 1}, .shape = board}).value();
    world.add_joint({.type = JointType::weld, .a = bracket, .point = at - Vec2{0.8F, 0}}).value();
    world.add_joint({.a = sign, .b = bracket, .point = at, .motor = Motor{0, 0.1F}}).value();
  }
  run(world, 60);
  return jointed(std::move(game), 0, 0);
}

}  // namespace cairn::test

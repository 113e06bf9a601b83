#include "world/saving/games.hpp"

#include <tuple>
#include <utility>
#include <vector>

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

}  // namespace cairn::test

#include "lookahead.hpp"

#include <stdexcept>
#include <utility>

#include "engine.hpp"

namespace cairn::bench {
namespace {

/// Returns the steps that it took.
int run_to_rest(World& world) {
  constexpr int patience = 7200;
  for (int steps = 1; steps <= patience; ++steps) {
    world.step();
    if (world.at_rest()) return steps;
  }
  throw std::runtime_error("a world did not come to rest");
}

}  // namespace

Lookahead::Lookahead(std::vector<World> worlds, Move move)
    : worlds_(std::move(worlds)), move_(move) {
  for (World& world : worlds_) run_to_rest(world);
}

Lookahead Lookahead::jar() {
  std::vector<World> jars(
      10, World::create({.gravity = {0, -10}, .bounds = Bounds{{0, 0}, {3.7F, 8}}}).value());
  Random layout(1);
  const Lattice lattice{
      .count = 40, .columns = 5, .pitch = 0.74F, .min_radius = 0.16F, .max_radius = 0.36F};
  for (World& one : jars) {
    for (const CircleOptions& circle : scatter(lattice, layout)) one.add(circle).value();
  }
  return {std::move(jars), [](World& copy, Random& random) {
            copy.add({.position = {random.uniform(0.3F, 3.4F), 5}, .radius = 0.25F}).value();
          }};
}

Lookahead Lookahead::pool() {
  constexpr float radius = 0.0286F;
  World world = World::create({.bounds = Bounds{{0, 0}, {2.54F, 1.27F}},
                               .material = {.restitution = 0.95F, .friction = 0.05F}})
                    .value();
  const auto add_ball = [&](float x, float y) {
    world.add({.position = {x, 0.635F + y}, .radius = radius, .drag = 1}).value();
  };
  add_ball(0.635F, 0);
  for (int row = 0; row < 5; ++row) {
    for (int across = -row; across <= row; across += 2) {
      add_ball(1.905F + 1.735F * radius * static_cast<float>(row),
               1.001F * radius * static_cast<float>(across));
    }
  }
  return {{world}, [](World& copy, Random& random) {
            const Vec2 velocity{random.uniform(2, 8), random.uniform(-0.5F, 0.5F)};
            copy.set_velocity(copy.ids()[0], velocity).value();
          }};
}

Lookahead Lookahead::pile() {
  Workload scene = bench::pile(10'000);
  scene.world.sleep = true;
  return {{start_world(scene)}, [](World& copy, Random& random) {
            const float x = random.uniform(10, 110);
            const CastHit top = copy.cast({{x, 50}, {x, 0}, 0.25F}).value().value_or(CastHit{});
            copy.add({.position = {x, top.point.y + 1.25F}, .radius = 0.25F}).value();
          }};
}

void Lookahead::step() {
  World copy = worlds_[static_cast<std::size_t>(moves_) % worlds_.size()];
  move_(copy, random_);
  steps_taken_ += run_to_rest(copy);
  ++moves_;
}

}  // namespace cairn::bench

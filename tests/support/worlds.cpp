#include "support/worlds.hpp"

#include <vector>

namespace cairn::test {

WorldOptions room(float width, float height, float gravity, Material material) {
  return {
      .gravity = {0, -gravity}, .bounds = Bounds{{0, 0}, {width, height}}, .material = material};
}

World make_world(const WorldOptions& options, const std::vector<CircleOptions>& circles,
                 const std::vector<ObstacleOptions>& obstacles) {
  World world = World::create(options).value();
  for (const ObstacleOptions& obstacle : obstacles) world.add_obstacle(obstacle).value();
  for (const CircleOptions& circle : circles) world.add(circle).value();
  return world;
}

World world_with(const Shape& shape) { return make_world({}, {}, {{.shape = shape}}); }

Circle state(const World& world, CircleId id) { return world.circle(id).value(); }

Circle oldest(const World& world) { return world.circles().at(0); }

Circle youngest(const World& world) { return world.circles().at(world.circle_count() - 1); }

void run(World& world, int steps) {
  for (int step = 0; step < steps; ++step) world.step();
}

bool run_until_at_rest(World& world, int step_limit) {
  for (int step = 0; step < step_limit && !world.at_rest(); ++step) world.step();
  return world.at_rest();
}

}  // namespace cairn::test

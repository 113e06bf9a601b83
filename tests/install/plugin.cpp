// A shared object with Cairn inside it.
#include <cairn/cairn.hpp>

/// How far a ball falls in a second under this gravity.
extern "C" float distance_fallen(float gravity) {
  auto world = cairn::World::create({.gravity = {0, -gravity}}).value();
  const auto ball = world.add({}).value();
  for (int step = 0; step < 60; ++step) world.step();
  return -world.circle(ball).value().position.y;
}

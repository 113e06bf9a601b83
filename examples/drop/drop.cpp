// Drops a ball in a box, and says where it comes to rest.
#include <cairn/cairn.hpp>
#include <cstdio>

int main() {
  const cairn::Bounds box{{0, 0}, {100, 100}};
  auto world = cairn::World::create({.gravity = {0, -250}, .bounds = box}).value();
  const auto ball = world.add({.position = {50, 80}, .radius = 4}).value();
  while (!world.at_rest()) world.step();

  const cairn::Vec2 place = world.circle(ball).value().position;
  std::printf("The ball rests at (%.1f, %.1f).\n", place.x, place.y);
}

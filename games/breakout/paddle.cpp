#include "breakout/paddle.hpp"

#include "cairn/rules.hpp"

namespace cairn::games::breakout {

Paddle::Paddle(World& world, float x) : x_(clamp_x(x, usual_half_width, field)) { add_to(world); }

void Paddle::move(World& world, float x) {
  wide_.tick();
  const float wanted = wide_.ready() ? usual_half_width : wide_half_width;
  if (half_width_ != wanted) {
    half_width_ += half_width_ < wanted ? 1.0F : -1.0F;
    world.remove(solid_).value();
    world.remove(sensor_).value();
    add_to(world);
  }

  x_ = clamp_x(x, half_width_, field);
  world.move_to(solid_, {x_, y}).value();
  world.move_to(sensor_, {x_, y}).value();
}

void Paddle::add_to(World& world) {
  const float half_length = half_width_ - radius;
  const Segment shape{{x_ - half_length, y}, {x_ + half_length, y}, radius};

  // Solid only from above, so that it cannot crush a ball that has got past it against a wall.
  const ObstacleOptions solid{
      .shape = shape, .one_way = Vec2{0, 1}, .filter = {layer::paddle, layer::balls}};
  const ObstacleOptions sensor{
      .shape = shape, .sensor = true, .filter = {layer::paddle, layer::pickups}};
  solid_ = world.add_obstacle(solid).value();
  sensor_ = world.add_obstacle(sensor).value();
}

}  // namespace cairn::games::breakout

#include "world/saving/fixture.hpp"

#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr Material rubber{0.9F, 1.25F, 0.125F, true};

void add_scenery(World& world) {
  const auto add = [&](const ObstacleOptions& options) {
    return world.add_obstacle(options).value();
  };
  const ObstacleId spare = add({.shape = Disc{{70, 5}, 1}});
  add({.shape = Disc{{50, 5}, 2}, .material = rubber, .filter = {4, 6}, .user = ~0ULL});
  add({.shape = Polygon{{{55, 1}, {59, 1}, {58, 4}, {56, 5}}}, .velocity = {0.5F, 0.25F}});
  add({.shape = Chain{{{60, 1}, {62, 2}, {64, 1.5F}, {66, 3}}}, .one_way = Vec2{0.25F, 1}});
  add({.shape = Chain{{{60, 9}, {64, 9}, {62, 12}}, 0.25F, true},
       .spin = -1.5F,
       .pivot = Vec2{62, 10}});
  add({.shape = Disc{{20, 20}, 3}, .sensor = true});
  world.remove(spare).value();
}

}  // namespace

World empty_fixture_world() {
  World world = World::create({.gravity = {0, -10},
                               .bounds = Bounds{{-5, 0}, {80, 40}},
                               .walls = {.right = Wall::stop, .top = Wall::open},
                               .material = {0.25F, 0.5F, 0.0625F},
                               .hz = 50,
                               .impact_velocity = 0.75F})
                    .value();
  world.set_pair_rule(merge_by_tiers({.radii = {1, 2}}).value()).value();
  return world;
}

Veterans add_veterans(World& world) {
  Veterans made;
  made.sleeper = world.add({.position = {5, 1}, .kind = 5, .report_contacts = true}).value();
  made.removed = world.add({.position = {9, 1}}).value();
  made.rider = world.add({.position = {5, 2.5F}, .radius = 0.5F, .kind = 6}).value();
  made.hanging = world.add({.position = {12, 6}, .kind = 7}).value();
  made.rope =
      world.add_link({.type = LinkType::rope, .a = made.hanging, .b = Vec2{12, 10}}).value();
  made.sensor = world.add_obstacle({.shape = Box{{3, 0}, {7, 1}}, .sensor = true}).value();
  made.flipper =
      world.add_obstacle({.shape = Segment{{30, 2}, {34, 2}, 0.25F}, .pivot = Vec2{30, 2}}).value();
  world.move_to(made.flipper, flipper_position, flipper_angle).value();
  world.remove(made.removed).value();
  return made;
}

Newcomers add_newcomers(World& world) {
  Newcomers made;
  made.ornate = world
                    .add({.position = {20, 20},
                          .radius = 1.5F,
                          .velocity = {-2, 3},
                          .angle = -2.5F,
                          .density = 7,
                          .kind = -3,
                          .material = rubber,
                          .filter = {0x8000'0001, 0x7FFF'FFFF},
                          .user = 0x0123'4567'89AB'CDEF,
                          .gravity_scale = -0.5F,
                          .drag = 0.75F,
                          .lock_rotation = true,
                          .report_contacts = true})
                    .value();
  const CircleId spinner = world.add({.position = {26, 20}, .spin = 4, .kind = 1}).value();
  made.forced = world.add({.position = {40, 30}, .gravity_scale = 0}).value();
  world.add_force(made.forced, {100, 0}, 25).value();
  world.remove(world.add({.position = {70, 30}}).value()).value();

  world.add_link({.type = LinkType::rod, .a = made.ornate, .b = spinner, .user = 11}).value();
  const LinkId spare = world.add_link({.a = spinner, .b = Vec2{26, 15}}).value();
  world.add_link({LinkType::spring, spinner, Vec2{26, 25}, 4, 3.5F, 0.125F, 12}).value();
  world.remove(spare).value();

  made.lift = world.add_obstacle({.shape = Box{{40, 5}, {44, 7}}, .one_way = Vec2{0, 1}}).value();
  world.move_to(made.lift, lift_target, 0.125F).value();
  add_scenery(world);
  return made;
}

World fixture_world() {
  World world = empty_fixture_world();
  add_veterans(world);
  run(world, fixture_steps);
  add_newcomers(world);
  return world;
}

World fixture_world_in_motion() {
  World world = fixture_world();
  run(world, 3);
  return world;
}

}  // namespace cairn::test

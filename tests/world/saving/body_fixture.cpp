#include "world/saving/body_fixture.hpp"

#include "support/worlds.hpp"
#include "world/saving/fixture.hpp"

namespace cairn::test {
namespace {

constexpr Box square_of_two{{-1, -1}, {1, 1}};
constexpr Material felt{0.125F, 1.5F, 0.25F, true};

}  // namespace

VeteranBodies add_veteran_bodies(World& world) {
  const auto add = [&](const BodyOptions& options) { return world.add_body(options).value(); };
  return {
      .crate =
          add({.position = {18, 1}, .shape = square_of_two, .kind = 8, .report_contacts = true}),
      .plank = add({.position = {16.5F, 2}, .shape = Box{{0, 0}, {3, 0.5F}}, .kind = 9}),
      .loner = add({.position = {24, 1}, .shape = square_of_two, .density = 3, .kind = 10}),
      .sensor =
          world.add_obstacle({.shape = Box{{17, 0}, {19, 0.5F}, 0.25F}, .sensor = true}).value()};
}

NewBodies add_new_bodies(World& world) {
  const auto add = [&](const BodyOptions& options) { return world.add_body(options).value(); };
  const Polygon ell{{{0, 0}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}, {0, 0}}, 0.125F};
  NewBodies made;
  made.ornate = add({.position = {50, 25},
                     .parts = {{ell},
                               {Box{{-2, 0}, {0, 1}, 0.25F}, 2},
                               {Segment{{0, -1}, {2, -1}, 0.5F}, {}, Material{0.5F, 0.75F}},
                               {Disc{{3, 0}, 0.75F}}},
                     .velocity = {1, -2},
                     .angle = 2.25F,
                     .density = 5,
                     .kind = -4,
                     .material = felt,
                     .filter = {0x4000'0001, 0xBFFF'FFFF},
                     .user = 0xFEDC'BA98'7654'3210,
                     .gravity_scale = 0.5F,
                     .drag = 0.25F,
                     .lock_rotation = true,
                     .report_contacts = true});
  made.forced = add({.position = {60, 30}, .shape = square_of_two, .kind = 11, .gravity_scale = 0});
  world.add_force_at(made.forced, {100, 0}, {61, 31}).value();
  // A file lists the parts of this one and the last only once.
  add({.position = {66, 30}, .shape = square_of_two, .spin = 3, .density = 2, .kind = 12});
  world.remove(add({.position = {70, 35}, .shape = ell})).value();

  const BodyId grown = world.add({.position = {72, 20}, .kind = 13}).value();
  world.add_part(grown, {Box{{1, -0.5F}, {3, 0.5F}}}).value();
  world.set_radius(grown, 2).value();
  world.add_link({.type = LinkType::rope, .a = grown, .b = Vec2{72, 26}}).value();
  world.add_obstacle({.shape = Polygon{{{68, 0}, {78, 0}, {78, 4}, {73, 1}, {68, 4}}, 0.5F}})
      .value();
  return made;
}

World fixture_world_with_bodies() {
  World world = empty_fixture_world();
  add_veterans(world);
  add_veteran_bodies(world);
  run(world, fixture_steps);
  add_newcomers(world);
  add_new_bodies(world);
  return world;
}

}  // namespace cairn::test

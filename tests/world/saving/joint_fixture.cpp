#include "world/saving/joint_fixture.hpp"

#include "support/worlds.hpp"
#include "world/saving/fixture.hpp"

namespace cairn::test {
namespace {

BodyId add_plank(World& world, Vec2 position, float angle = 0) {
  return world
      .add_body({.position = position, .shape = Box{{0, -0.25F}, {2, 0.25F}}, .angle = angle})
      .value();
}

}  // namespace

VeteranJoints add_veteran_joints(World& world) {
  const BodyId plank = add_plank(world, {5, 10});
  const BodyId arm = add_plank(world, {15, 10});
  const Motor motor{crank_turn / (fixture_steps * world.step_duration())};
  return {.shelf = world.add_joint({.type = JointType::weld, .a = plank, .point = {5, 10}}).value(),
          .crank = world.add_joint({.a = arm, .point = {15, 10}, .motor = motor}).value()};
}

void add_new_joints(World& world) {
  const BodyId frame = add_plank(world, {30, 20}, 0.5F);
  float x = 34;
  for (const JointType type : {JointType::wheel, JointType::slider, JointType::hinge}) {
    const BodyId part = add_plank(world, {x += 4, 22}, -1);
    world
        .add_joint({.type = type,
                    .a = part,
                    .b = frame,
                    .point = {x, 21},
                    .axis = {3, 4},
                    .limits = JointLimits{-0.5F, 0.75F},
                    .motor = Motor{-2, 30},
                    .spring = Spring{4, 0.625F},
                    .break_force = 5000,
                    .break_torque = 7000,
                    .collide = true,
                    .user = 0xFEDC'BA98'7654'3210})
        .value();
  }
  world.remove(world.add_joint({.a = frame}).value()).value();
  const BodyId ball = world.add({.position = {30, 30}}).value();
  const JointId grab =
      world
          .add_joint(
              {.type = JointType::grab, .a = ball, .point = {30.5F, 30}, .motor = Motor{0, 90}})
          .value();
  world.move_to(grab, {33, 31}).value();
  world
      .add_link({.type = LinkType::spring,
                 .a = ball,
                 .b = frame,
                 .a_point = Vec2{30, 29.5F},
                 .b_point = Vec2{31, 20.5F}})
      .value();
}

World fixture_world_with_joints() {
  World world = empty_fixture_world();
  add_veteran_joints(world);
  run(world, fixture_steps);
  add_new_joints(world);
  return world;
}

}  // namespace cairn::test

#include "golden/machines.hpp"

#include <optional>

namespace cairn::test {
namespace {

BodyId add_box(World& world, Vec2 center, Vec2 half, float density = 1) {
  return world.add_body({.position = center, .shape = Box{-half, half}, .density = density})
      .value();
}

JointId join(World& world, const JointOptions& joint) { return world.add_joint(joint).value(); }

/// Planks in a level row, the first of them joined to the world. Returns the last.
BodyId add_row(World& world, JointType type, Vec2 start, int count,
               std::optional<float> break_torque = {}) {
  BodyId previous;
  for (int i = 0; i < count; ++i) {
    const Vec2 point = start + Vec2{static_cast<float>(i), 0};
    const BodyId plank = add_box(world, point + Vec2{0.5F, 0}, {0.5F, 0.1F});
    join(world, {.type = type,
                 .a = plank,
                 .b = i == 0 ? std::nullopt : std::optional(previous),
                 .point = point,
                 .break_torque = break_torque});
    previous = plank;
  }
  return previous;
}

/// Returns the axle that is driven.
JointId add_cart(World& world) {
  const BodyId chassis = add_box(world, {4, 1}, {1.5F, 0.2F}, 4);
  JointId axle;
  for (const Vec2 hub : {Vec2{5, 0.4F}, Vec2{3, 0.4F}}) {
    axle = join(world, {.type = JointType::wheel,
                        .a = world.add({.position = hub, .radius = 0.4F}).value(),
                        .b = chassis,
                        .point = hub,
                        .axis = {0, 1},
                        .limits = JointLimits{-0.2F, 0.2F},
                        .spring = Spring{6, 0.7F}});
  }
  return axle;
}

void add_pump(World& world) {
  const BodyId crank = add_box(world, {12.5F, 5}, {0.5F, 0.1F});
  const BodyId rod = add_box(world, {14.5F, 5}, {1.5F, 0.05F});
  const BodyId piston = add_box(world, {16, 5}, {0.4F, 0.4F}, 10);
  join(world, {.a = crank, .point = {12, 5}, .motor = Motor{4}});
  join(world, {.a = rod, .b = crank, .point = {13, 5}});
  join(world, {.a = piston, .b = rod, .point = {16, 5}});
  join(world, {.type = JointType::slider, .a = piston, .point = {16, 5}});
}

}  // namespace

Script workshop(World& world) {
  const JointId axle = add_cart(world);
  add_pump(world);
  add_row(world, JointType::weld, {1, 7}, 4, 40);
  const BodyId flap = add_box(world, {8.5F, 7}, {1, 0.1F});
  const JointId hinge =
      join(world,
           {.a = flap, .point = {7.5F, 7}, .limits = JointLimits{-0.6F, 0.6F}, .spring = Spring{}});
  const JointId grab = join(
      world,
      {.type = JointType::grab, .a = add_box(world, {10, 3}, {0.4F, 0.3F}), .point = {10.3F, 3}});
  return [=](World& shop, Digest& answers) {
    const float time = static_cast<float>(shop.step_count()) * shop.step_duration();
    answers(shop.set_motor(axle, Motor{shop.step_count() % 160 < 80 ? -9.0F : 6.0F, 5}));
    answers(shop.move_to(grab, {10 + 2 * sine(3 * time), 1 + 2 * cosine(2 * time)}));
    if (shop.step_count() == 150) answers(shop.set_limits(hinge, JointLimits{1, 1.5F}));
    answers(shop.joints());
  };
}

Script gorge(World& world) {
  const BodyId last = add_row(world, JointType::hinge, {2, 4}, 16);
  world
      .add_link({.type = LinkType::rope,
                 .a = last,
                 .b = Vec2{18.5F, 4},
                 .length = 1,
                 .a_point = Vec2{18, 4}})
      .value();
  const BodyId end = add_row(world, JointType::hinge, {11, 9}, 4);
  const BodyId weight = add_box(world, {15.5F, 9}, {0.5F, 0.5F}, 50);
  const JointId hook = join(world, {.a = weight, .b = end, .point = {15, 9}});
  return [=](World& site, Digest& answers) {
    if (site.step_count() == 140) answers(site.remove(hook));
    answers(site.joints(), site.links());
  };
}

}  // namespace cairn::test

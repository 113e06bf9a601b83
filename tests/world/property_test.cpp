// What holds for every scene and every sequence of calls.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "body_accuracy.hpp"
#include "cairn/cairn.hpp"
#include "support/digest.hpp"
#include "support/generators.hpp"
#include "support/junk.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr float side = 20;
constexpr int steps = 60;

Material any_material() { return {any_number(0, 1), any_number(0, 1), any_number(0, 0.1F)}; }

Vec2 any_place() { return {any_number(0, side), any_number(0, side)}; }

CircleOptions any_circle(Vec2 position, float speed) {
  return {.position = position,
          .radius = any_number(0.3F, 1.5F),
          .velocity = any_vector(speed),
          .spin = any_number(-10, 10),
          .density = any_number(0.5F, 5),
          .kind = any_integer(0, 2),
          .material = any_material()};
}

/// Up to 25 circles inside the room that do not overlap, one in each cell of a 5 × 5 grid.
std::vector<CircleOptions> any_separate_circles() {
  const float speed = *rc::gen::element(1.0F, 20.0F, 300.0F);
  std::vector<CircleOptions> circles;
  for (int cell = any_integer(1, 24); cell >= 0; --cell) {
    const int row = cell / 5;
    const Vec2 corner{4 * static_cast<float>(cell % 5), 4 * static_cast<float>(row)};
    circles.push_back(any_circle(corner + Vec2{2, 2} + any_vector(0.45F), speed));
  }
  return circles;
}

std::size_t any_sort() { return static_cast<std::size_t>(any_integer(0, junk_sorts - 1)); }

/// One that fits in the circle.
BodyOptions any_body(const CircleOptions& circle) {
  BodyOptions body = junk_for(circle, any_sort());
  body.angle = any_number(-3, 3);
  return body;
}

/// The first of the circles, and most of the others, are bodies instead.
World any_world_of_bodies(const WorldOptions& options, const std::vector<CircleOptions>& circles) {
  World world = make_world(options);
  for (const CircleOptions& circle : circles) {
    const bool is_body = world.body_count() == 0 || any_integer(0, 3) > 0;
    (is_body ? world.add_body(any_body(circle)) : world.add(circle)).value();
  }
  return world;
}

ObstacleOptions any_obstacle() {
  const Vec2 place = any_place();
  const Vec2 extent{any_number(0.1F, 5), any_number(0.1F, 5)};
  const Shape shape = *rc::gen::element<Shape>(
      Box{place, place + extent}, Segment{place, place + extent}, Segment{place, place, extent.x},
      Disc{place, extent.x}, Box{place, place + extent, extent.x / 4},
      Polygon{
          {place, place + Vec2{2 * extent.x, 0}, place + extent / 2, place + Vec2{0, 2 * extent.y}},
          extent.y / 8});
  if (*rc::gen::arbitrary<bool>()) return {.shape = shape};
  return {.shape = shape, .velocity = any_vector(10), .spin = any_number(-5, 5)};
}

RC_GTEST_PROP(AnyScene, StaysFiniteAndInsideItsWalls, ()) {
  World world = make_world({.gravity = any_vector(100),
                            .bounds = Bounds{{0, 0}, {side, side}},
                            .walls = {.bottom = *rc::gen::element(Wall::bounce, Wall::stop)},
                            .material = any_material(),
                            .hz = any_number(10, 240)});
  for (int left = any_integer(1, 30); left > 0; --left) {
    world.add(any_circle(any_place(), 300)).value();
  }
  for (int left = any_integer(0, 3); left > 0; --left) world.add_obstacle(any_obstacle()).value();

  for (int step = 0; step < steps; ++step) {
    world.step();
    RC_ASSERT(all_finite(world));
    RC_ASSERT(wall_crossing(world) <= wall_rounding);
  }
}

/// What squeezed contacts hold as springs, and may give back. Each circle counts its own dent.
float stored_energy(const World& world) {
  float stored = 0;
  for (const Circle& circle : world.circles()) {
    for (const Contact& contact : world.contacts(circle.id).value()) {
      const float dent = std::max(circle.radius - length(contact.point - circle.position), 0.0F);
      stored += dent * dot(contact.force, contact.normal) / 2;
    }
  }
  return stored;
}

RC_GTEST_PROP(AnyScene, GainsNoEnergy, ()) {
  const float gravity = *rc::gen::element(0.0F, 10.0F, 100.0F);
  const WorldOptions options = room(side, side, gravity, any_material());
  World world = make_world(options, any_separate_circles());
  float lowest = total_energy(world);
  const float allowance = 0.005F * lowest;
  for (int step = 0; step < steps; ++step) {
    world.step();
    const float energy = total_energy(world);
    RC_ASSERT(energy <= lowest + allowance);
    lowest = std::min(lowest, energy + stored_energy(world));
  }
}

RC_GTEST_PROP(AnyScene, LosesNoEnergyIfItIsElastic, ()) {
  std::vector<CircleOptions> circles = any_separate_circles();
  for (CircleOptions& circle : circles) circle.material = elastic;
  World world = make_world(room(side, side, 0, elastic), circles);
  const float before = kinetic_energy(world);
  run(world, steps);
  RC_ASSERT(std::abs(kinetic_energy(world) / before - 1) < 0.005F);
}

RC_GTEST_PROP(AnyScene, KeepsItsMomentumWhenNothingOutsideActsOnIt, ()) {
  // Half of the scenes are squeezed, so that their circles also start in overlap.
  std::vector<CircleOptions> circles = any_separate_circles();
  const float squeeze = *rc::gen::element(1.0F, 0.5F);
  for (CircleOptions& circle : circles) circle.position = circle.position * squeeze;
  World world = make_world({}, circles);

  float scale = 0;
  for (const Circle& circle : world.circles()) scale += circle.mass * length(circle.velocity);
  const Vec2 before = momentum(world);
  run(world, steps);
  RC_ASSERT(length(momentum(world) - before) <= 1e-4F * scale);
}

bool bodies_are_finite_and_inside(const World& world) {
  const std::vector<Body> bodies = world.bodies();
  return Digest()(bodies).is_finite() &&
         bench::wall_crossing(bodies, world.bounds().value_or(Bounds{})) <= wall_rounding;
}

RC_GTEST_PROP(AnySceneWithBodies, StaysFiniteAndInsideItsWalls, ()) {
  std::vector<CircleOptions> circles(static_cast<std::size_t>(any_integer(1, 16)));
  for (CircleOptions& circle : circles) circle = any_circle(any_place(), 300);
  World world =
      any_world_of_bodies({.gravity = any_vector(100),
                           .bounds = Bounds{{0, 0}, {side, side}},
                           .walls = {.bottom = *rc::gen::element(Wall::bounce, Wall::stop)},
                           .material = any_material(),
                           .hz = any_number(10, 240)},
                          circles);
  for (int left = any_integer(0, 3); left > 0; --left) world.add_obstacle(any_obstacle()).value();

  for (int step = 0; step < steps / 2; ++step) {
    world.step();
    RC_ASSERT(all_finite(world));
    RC_ASSERT(wall_crossing(world) <= wall_rounding);
    RC_ASSERT(bodies_are_finite_and_inside(world));
  }
}

/// Sums over the circles and the bodies.
struct Totals {
  double energy = 0;
  Vec2 momentum{};
  float momentum_scale = 0;

  explicit Totals(const World& world) {
    for (const std::span<const BodyId> ids : {world.ids(), world.body_ids()}) {
      for (const BodyId id : ids) {
        const Body body = world.body(id).value();
        energy +=
            body.inertia * body.spin * body.spin / 2 +
            body.mass * (dot(body.velocity, body.velocity) / 2 - dot(world.gravity(), body.center));
        momentum += body.velocity * body.mass;
        momentum_scale += body.mass * (length(body.velocity) + std::abs(body.spin));
      }
    }
  }
};

RC_GTEST_PROP(AnySceneWithBodies, NeverHasMoreEnergyThanAtFirst, ()) {
  const float gravity = *rc::gen::element(0.0F, 10.0F, 100.0F);
  const WorldOptions options = room(side, side, gravity, any_material());
  World world = any_world_of_bodies(options, any_separate_circles());
  const double first = Totals(world).energy;
  for (int step = 0; step < steps; ++step) {
    world.step();
    RC_ASSERT(Totals(world).energy <= 1.005 * first);
  }
}

RC_GTEST_PROP(AnySceneWithBodies, KeepsItsMomentumWhenNothingOutsideActsOnIt, ()) {
  std::vector<CircleOptions> circles = any_separate_circles();
  const float squeeze = *rc::gen::element(1.0F, 0.5F);
  for (CircleOptions& circle : circles) circle.position = circle.position * squeeze;
  World world = any_world_of_bodies({}, circles);

  const Totals before(world);
  run(world, steps);
  RC_ASSERT(length(Totals(world).momentum - before.momentum) <= 1e-4F * before.momentum_scale);
}

/// Joins most bodies to an earlier one, near them both, so that there are no loops. Nothing drives
/// a joint, and none has a spring.
void add_any_tree_of_joints(World& world) {
  std::vector<Circle> all = world.circles();
  for (const BodyId id : world.body_ids()) all.push_back(state(world, id));
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Circle& a = all[i];
    const Circle& b = all[static_cast<std::size_t>(any_integer(0, static_cast<int>(i) - 1))];
    const int sort = any_integer(0, 7);
    if (sort < 4) {
      JointOptions joint{.type = static_cast<JointType>(sort),
                         .a = a.id,
                         .b = b.id,
                         .point = (a.position + b.position) / 2 + any_vector(1),
                         .axis = {1, any_number(-3, 3)}};
      if (joint.type != JointType::weld && any_integer(0, 1) == 0) {
        joint.limits = {any_number(-1, 0), any_number(0, 1)};
      }
      world.add_joint(joint).value();
    } else if (sort < 6) {
      world
          .add_link({.type = sort == 4 ? LinkType::rod : LinkType::rope,
                     .a = a.id,
                     .b = b.id,
                     .a_point = a.position + any_vector(0.3F),
                     .b_point = b.position + any_vector(0.3F)})
          .value();
    }
  }
}

/// Up to nine, at the speeds of a game.
std::vector<CircleOptions> any_few_circles() {
  std::vector<CircleOptions> circles = any_separate_circles();
  circles.resize(std::min<std::size_t>(circles.size(), 9));
  for (CircleOptions& circle : circles) circle.velocity = any_vector(10);
  return circles;
}

RC_GTEST_PROP(AnySceneWithJoints, StaysInsideItsWallsAndNeverHasMoreEnergyThanAtFirst, ()) {
  const float gravity = *rc::gen::element(0.0F, 10.0F, 100.0F);
  const WorldOptions options = room(side, side, gravity, any_material());
  World world = any_world_of_bodies(options, any_few_circles());
  add_any_tree_of_joints(world);
  const double first = Totals(world).energy;
  for (int step = 0; step < steps; ++step) {
    world.step();
    RC_ASSERT(bodies_are_finite_and_inside(world));
    RC_ASSERT(Digest()(world.joints(), world.links()).is_finite());
    RC_ASSERT(Totals(world).energy <= 1.005 * first);
  }
}

RC_GTEST_PROP(AnySceneWithJoints, KeepsItsMomentumWhenNothingOutsideActsOnIt, ()) {
  World world = any_world_of_bodies({}, any_few_circles());
  add_any_tree_of_joints(world);
  const Totals before(world);
  run(world, steps);
  RC_ASSERT(length(Totals(world).momentum - before.momentum) <= 1e-4F * before.momentum_scale);
}

using Call = std::function<bool(World&)>;

/// Any call that changes a world, which tells whether it was accepted. Its handle may be stale.
Call any_call(const std::vector<CircleId>& circles, const std::vector<ObstacleId>& obstacles) {
  const CircleId circle = *rc::gen::elementOf(circles);
  const ObstacleId obstacle = *rc::gen::elementOf(obstacles);
  const Vec2 vector = any_vector(50);
  const float size = any_number(-0.5F, 3);
  switch (any_integer(0, 11)) {
    case 0:
      return [=](World& world) { return world.remove(circle).ok(); };
    case 1:
      return [=](World& world) { return world.set_position(circle, vector).ok(); };
    case 2:
      return [=](World& world) { return world.push(circle, vector).ok(); };
    case 3:
      return [=](World& world) { return world.set_radius(circle, size).ok(); };
    case 4:
      return [options = any_obstacle()](World& world) { return world.add_obstacle(options).ok(); };
    case 5:
      return [=](World& world) { return world.remove(obstacle).ok(); };
    case 6:
      return [=](World& world) { return world.drive(obstacle, vector / 10, size).ok(); };
    case 7:
      return [=](World& world) { return world.set_gravity(vector).ok(); };
    case 8:
      return [=](World& world) { return world.set_bounds(Bounds{vector / 10, {side, side}}).ok(); };
    default:
      return
          [options = any_circle(any_place(), 5)](World& world) { return world.add(options).ok(); };
  }
}

/// The same for the calls that make and change shapes.
Call any_call_on_a_shape(const std::vector<BodyId>& bodies) {
  const BodyId id = *rc::gen::elementOf(bodies);
  const Vec2 force = any_vector(50);
  const Vec2 point = any_place();
  switch (any_integer(0, 6)) {
    case 0: {
      const float reach = any_number(0.3F, 1.5F);
      return [id, part = junk_parts(any_sort(), reach).back()](World& world) {
        return world.add_part(id, part).ok();
      };
    }
    case 1:
      return
          [id, index = any_sort() % 3](World& world) { return world.remove_part(id, index).ok(); };
    case 2:
      return [=](World& world) { return world.add_force_at(id, force, point).ok(); };
    case 3: {
      // Four points taken anyhow often cross.
      const Polygon outline{
          {{-1, -1}, {1, -1}, Vec2{0, 1} + any_vector(1), Vec2{0, 1} + any_vector(1)}};
      return
          [=](World& world) { return world.add_body({.position = point, .shape = outline}).ok(); };
    }
    default:
      return [options = any_body(any_circle(point, 5))](World& world) {
        return world.add_body(options).ok();
      };
  }
}

void assert_consistent(const World& world) {
  RC_ASSERT(bodies_are_finite_and_inside(world));
  RC_ASSERT(all_finite(world));
  RC_ASSERT(wall_crossing(world) <= wall_rounding);
  const std::vector<Circle> circles = world.circles();
  RC_ASSERT(circles.size() == world.circle_count());
  std::size_t awake = 0;
  for (const Circle& circle : circles) {
    RC_ASSERT(state(world, circle.id).position == circle.position);
    RC_ASSERT(!circle.asleep || (circle.velocity == Vec2{} && circle.spin == 0));
    awake += circle.asleep ? 0 : 1;
  }
  RC_ASSERT(world.bodies().size() == world.body_count());
  for (std::size_t i = 0; i < world.body_count(); ++i) {
    const Body body = world.body(world.body_ids()[i]).value();
    RC_ASSERT(body.position == world.body_positions()[i] && body.angle == world.body_angles()[i]);
    RC_ASSERT(state(world, body.id).position == body.center);
    RC_ASSERT(!body.asleep || (body.velocity == Vec2{} && body.spin == 0));
    awake += body.asleep ? 0 : 1;
  }
  RC_ASSERT(awake == world.awake_count());
}

World merging_room(const Tiers& tiers) {
  World world = make_world(room(side, side, 30, {.rolling_resistance = 0.3F}));
  world.set_pair_rule(merge_by_tiers(tiers).value()).value();
  return world;
}

// The twin gets only the calls that were accepted, and is never read from.
void assert_any_calls_are_reproduced(const Tiers& tiers, bool with_bodies) {
  World world = merging_room(tiers);
  World twin = merging_room(tiers);
  std::vector<CircleId> circles(1);
  std::vector<ObstacleId> obstacles(1);
  for (int left = any_integer(1, 60); left > 0; --left) {
    const Call call = with_bodies && any_integer(0, 2) == 0 ? any_call_on_a_shape(circles)
                                                            : any_call(circles, obstacles);
    if (call(world)) RC_ASSERT(call(twin));

    const int pause = *rc::gen::element(0, 0, 1, 3, 45);
    run(world, pause);
    run(twin, pause);
    if (pause > 0) assert_consistent(world);

    circles.insert(circles.end(), world.ids().begin(), world.ids().end());
    circles.insert(circles.end(), world.body_ids().begin(), world.body_ids().end());
    for (const Obstacle& obstacle : world.obstacles()) obstacles.push_back(obstacle.id);
  }
  RC_ASSERT(world.hash() == twin.hash());
}

RC_GTEST_PROP(AnyCalls, LeaveAConsistentWorldThatTheAcceptedOnesReproduce, ()) {
  assert_any_calls_are_reproduced({{0.5F, 1, 1.5F}, LastTier::vanish}, false);
}

RC_GTEST_PROP(AnyCallsWithBodies, LeaveAConsistentWorldThatTheAcceptedOnesReproduce, ()) {
  assert_any_calls_are_reproduced(fruit_tiers(0.5F), true);
}

}  // namespace
}  // namespace cairn::test

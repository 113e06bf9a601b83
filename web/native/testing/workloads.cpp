// The benchmark's scenes, and its judge of bodies. The package does not have these calls.
#include "workloads.hpp"

#include "body_accuracy.hpp"
#include "body_workloads.hpp"
#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

/// What a workload of circles has.
struct CircleWorkload {
  std::string_view name;
  WorldOptions world;
  std::vector<CircleOptions> circles;
  std::vector<ObstacleOptions> obstacles;
  int steps = 0;
};

std::vector<CircleWorkload> workloads() {
  std::vector<CircleWorkload> all;
  for (const bench::Recipe& recipe : bench::recipes) {
    const bench::Workload made = recipe.make(recipe.standard_count);
    all.push_back({made.name, made.world, made.circles, made.obstacles, made.steps});
  }
  return all;
}

/// A `bench::Joining`, as far as the scenes use it.
struct Coupling {
  std::uint32_t a = 0;
  std::optional<std::uint32_t> b;
  bool is_weld = false;
  Vec2 point;
  std::optional<JointLimits> limits;
  std::optional<Motor> motor;
};

struct Launch {
  int step = 0;
  CircleOptions circle;
};

struct BodyWorkload {
  std::string_view name;
  WorldOptions world;
  std::vector<BodyOptions> bodies;
  std::vector<ObstacleOptions> obstacles;
  std::vector<Coupling> joints;
  std::vector<Launch> spawns;
  int steps = 0;
};

/// Each body has `parts` and no `shape`.
bench::Workload body_scene(std::uint32_t number) {
  const bench::Recipe& recipe = bench::body_recipes[number];
  bench::Workload made = recipe.make(recipe.standard_count);
  for (BodyOptions& body : made.bodies) {
    if (body.shape) body.parts.push_back({*body.shape});
    body.shape.reset();
  }
  return made;
}

std::vector<BodyWorkload> body_workloads() {
  std::vector<BodyWorkload> all;
  while (all.size() < bench::body_recipes.size()) {
    const bench::Workload made = body_scene(all.size());
    BodyWorkload& own = all.emplace_back(made.name, made.world, made.bodies, made.obstacles);
    own.steps = made.steps;
    for (const auto& [a, b, options] : made.joints) {
      own.joints.push_back(
          {a, b, options.type == JointType::weld, options.point, options.limits, options.motor});
    }
    for (const auto& [step, circle] : made.spawns) own.spawns.push_back({step, circle});
  }
  return all;
}

struct Stance {
  Vec2 position;
  float angle = 0;
};

struct Faults {
  std::vector<float> overlaps;  ///< In ascending order. None if nothing collides.
  float widest_gap = 0;
};

/// Of the scene of this number, with each of its bodies standing so.
Faults judge_bodies(std::uint32_t number, const std::vector<Stance>& stances) {
  const bench::Workload scene = body_scene(number);
  std::vector<Body> bodies(stances.size());
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    bodies[i].position = stances[i].position;
    bodies[i].angle = stances[i].angle;
    bodies[i].parts = scene.bodies[i].parts;
  }
  const bool collide = scene.bodies[0].filter.mask != 0;
  return {collide ? bench::overlaps(bodies, scene.joints) : std::vector<float>(),
          bench::widest_gap(scene, bodies)};
}

}  // namespace

CAIRN_RECORD(CircleWorkload, name, world, circles, obstacles, steps);
CAIRN_RECORD(Coupling, a, b, is_weld, point, limits, motor);
CAIRN_RECORD(Launch, step, circle);
CAIRN_RECORD(BodyWorkload, name, world, bodies, obstacles, joints, spawns, steps);
CAIRN_RECORD(Stance, position, angle);
CAIRN_RECORD(Faults, overlaps, widest_gap);
CAIRN_CALL(workloads, &workloads);
CAIRN_CALL(body_workloads, &body_workloads);
CAIRN_CALL(judge_bodies, &judge_bodies);

}  // namespace cairn::web

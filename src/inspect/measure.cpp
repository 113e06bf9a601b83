#include "cairn/inspect/measure.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>
#include <variant>

#include "bodies.hpp"
#include "outline.hpp"
#include "rectangles.hpp"
#include "springs.hpp"

namespace cairn::inspect {
namespace {

double squared(double x) { return x * x; }

/// The point from which heights are measured.
Vec2 ground_of(const World& world) {
  const Bounds bounds = world.bounds().value_or(Bounds{});
  const Vec2 gravity = world.gravity();
  return {gravity.x > 0 ? bounds.max.x : bounds.min.x, gravity.y > 0 ? bounds.max.y : bounds.min.y};
}

/// How far a circle or a body reaches from its centre.
float reach_of(const World& world, const Circle& circle) {
  if (world.is_circle(circle.id)) return circle.radius;
  float reach = 0;
  for (const Outline& part : outlines_of(world.body(circle.id).value())) {
    reach = std::max(reach, part.reach_from(circle.position));
  }
  return reach;
}

/// The circles that a filter meets, near the part of a lane that lies within `crowd`.
std::vector<Party> circles_along(const World& world, Bounds crowd, Bounds start, Vec2 heading,
                                 Filter filter) {
  const Vec2 way = heading * length(size_of(joined(crowd, start)));
  const Bounds lane = shared(joined(start, {start.min + way, start.max + way}), crowd);
  if (is_empty(lane)) return {};
  return world
      .find(Box{lane.min, lane.max},
            {.mask = filter.mask, .obstacles = false, .layers = filter.layers})
      .value();
}

/// However it turns, an obstacle stays within a disc about its pivot, and that sweeps a lane.
/// `crowd` holds all of the circles.
std::optional<Threat> threat_from(const Obstacle& obstacle, const World& world, Bounds crowd) {
  const Outline outline = outline_of(obstacle);
  const float reach = outline.reach_from(obstacle.position);
  const Vec2 heading = direction_of(obstacle.velocity);
  const double speed = length(obstacle.velocity);

  Threat threat{.obstacle = obstacle.id};
  float nearest = infinity;
  const Bounds start = around(obstacle.position, reach);
  for (const Party& party : circles_along(world, crowd, start, heading, obstacle.filter)) {
    const Circle circle = world.circle(std::get<CircleId>(party)).value();
    const Vec2 arm = circle.position - obstacle.position;
    const float radius = reach_of(world, circle);
    const float range = reach + radius;
    const float ahead = std::max(dot(arm, heading), 0.0F);
    if (length(arm - heading * ahead) > range) continue;

    const double until_past = speed > 0 ? (dot(arm, heading) + range) / speed
                                        : 2 * std::numbers::pi / std::abs(obstacle.spin);
    threat.seconds = std::max(threat.seconds, until_past);
    const float gap = outline.distance_to(circle.position) - radius;
    if (gap < nearest) threat.circle = circle.id;
    nearest = std::min(nearest, gap);
  }
  return threat.seconds > 0 ? std::optional(threat) : std::nullopt;
}

}  // namespace

Bounds extent(const Body& body) {
  Bounds box = nowhere;
  for (const Outline& part : outlines_of(body)) box = joined(box, part.extent());
  return box;
}

Bounds inside_walls(const World& world) {
  const Bounds box = world.bounds().value_or(everywhere);
  Walls walls = world.walls();
  if (world.y_down()) std::swap(walls.bottom, walls.top);
  const auto side = [](Wall wall, float closed, float open) {
    return wall == Wall::open ? open : closed;
  };
  return {{side(walls.left, box.min.x, -infinity), side(walls.bottom, box.min.y, -infinity)},
          {side(walls.right, box.max.x, infinity), side(walls.top, box.max.y, infinity)}};
}

Energy energy(const World& world) {
  const Vec2 ground = ground_of(world);
  const Vec2 gravity = world.gravity();
  Energy sum;
  for (const CircleId id : all_ids(world)) {
    const Circle circle = world.circle(id).value();
    const Vec2 arm = circle.position - ground;
    sum.kinetic += circle.mass / 2.0 * (squared(circle.velocity.x) + squared(circle.velocity.y)) +
                   inertia_of(world, circle) / 2 * squared(circle.spin);
    sum.potential -= double{circle.mass} * circle.gravity_scale *
                     (double{gravity.x} * arm.x + double{gravity.y} * arm.y);
  }
  sum.potential += energy_in_springs(world);
  return sum;
}

bool is_running(const Joint& joint) {
  return joint.type != JointType::grab && joint.motor && joint.motor->speed != 0 &&
         joint.motor->strength != 0.0F;
}

std::vector<Threat> threats(const World& world) {
  Bounds crowd = nowhere;
  for (std::size_t i = 0; i < world.circle_count(); ++i) {
    crowd = joined(crowd, around(world.positions()[i], world.radii()[i]));
  }
  for (const Body& body : world.bodies()) crowd = joined(crowd, extent(body));
  crowd = shared(crowd, askable);
  if (is_empty(crowd)) return {};

  std::vector<Threat> found;
  for (const Obstacle& obstacle : world.obstacles()) {
    if (obstacle.sensor || !is_driven(obstacle)) continue;
    if (const auto threat = threat_from(obstacle, world, crowd)) found.push_back(*threat);
  }
  return found;
}

}  // namespace cairn::inspect

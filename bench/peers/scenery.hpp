// A scene's walls, shapes and joints, restated for the peers.
#pragma once

#include <variant>
#include <vector>

#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// The scene's obstacles, and four thick boxes around its bounds.
std::vector<ObstacleOptions> scenery(const Workload& scene);

/// Calls `visit` with a box, a segment, a disc or a polygon. The benchmark has no chains.
template <class Visit>
void visit_plain(const Shape& shape, Visit visit) {
  if (const auto* box = std::get_if<Box>(&shape)) return visit(*box);
  if (const auto* segment = std::get_if<Segment>(&shape)) return visit(*segment);
  if (const auto* disc = std::get_if<Disc>(&shape)) return visit(*disc);
  visit(std::get<Polygon>(shape));
}

/// A body's one shape, or its parts.
std::vector<Part> parts_of(const BodyOptions& body);

/// Completes the definition of a hinge, whose members have the same names in each Box2D.
template <class Hinge>
Hinge with_limits_and_motor(Hinge hinge, const JointOptions& options) {
  constexpr float unlimited_torque = 1e8F;
  if (options.limits) {
    hinge.enableLimit = true;
    hinge.lowerAngle = options.limits->low;
    hinge.upperAngle = options.limits->high;
  }
  if (options.motor) {
    hinge.enableMotor = true;
    hinge.motorSpeed = options.motor->speed;
    hinge.maxMotorTorque = options.motor->strength.value_or(unlimited_torque);
  }
  return hinge;
}

/// An obstacle's box, segment or disc, moved so that its centre is at the origin.
Shape centered(const Shape& shape);

/// The point about which an obstacle turns.
Vec2 center_of(const Shape& shape);

/// Whether an obstacle needs a kinematic body.
inline bool is_driven(const ObstacleOptions& obstacle) {
  return obstacle.velocity != Vec2{} || obstacle.spin != 0;
}

}  // namespace cairn::bench

// A scene's walls and obstacles, restated for engines that know only bodies and shapes.
#pragma once

#include <variant>
#include <vector>

#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// The scene's obstacles, and four thick boxes around its bounds.
std::vector<ObstacleOptions> scenery(const Workload& scene);

/// Calls `visit` with a box, a segment or a disc. The benchmark's scenes have no other shapes.
template <class Visit>
auto visit_plain(const Shape& shape, Visit visit) {
  if (const auto* box = std::get_if<Box>(&shape)) return visit(*box);
  if (const auto* segment = std::get_if<Segment>(&shape)) return visit(*segment);
  return visit(std::get<Disc>(shape));
}

/// The point about which an obstacle turns.
Vec2 center_of(const Shape& shape);

/// Whether an obstacle needs a kinematic body.
inline bool is_driven(const ObstacleOptions& obstacle) {
  return obstacle.velocity != Vec2{} || obstacle.spin != 0;
}

}  // namespace cairn::bench

// A scene's walls and obstacles, restated for engines that know only bodies and shapes.
#pragma once

#include <vector>

#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// The scene's obstacles, and four thick boxes around its bounds.
std::vector<ObstacleOptions> scenery(const Workload& scene);

/// The point about which an obstacle turns.
Vec2 centre_of(const Shape& shape);

/// Whether an obstacle needs a kinematic body.
inline bool is_driven(const ObstacleOptions& obstacle) {
  return obstacle.velocity != Vec2{} || obstacle.spin != 0;
}

}  // namespace cairn::bench

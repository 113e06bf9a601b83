// Obstacles, the parts of bodies, and links, as they lie now.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "cairn/obstacle.hpp"
#include "cairn/world.hpp"

namespace cairn::inspect {

/// All points within `radius` of a path. A disc's path is one edge of no length.
struct Outline {
  std::vector<Vec2> points{};  ///< A loop ends with its first point again.
  float radius = 0;
  bool solid = false;  ///< If so, it is a loop that runs counter-clockwise, and is filled.

  [[nodiscard]] std::size_t edge_count() const { return points.size() - 1; }
  [[nodiscard]] std::pair<Vec2, Vec2> edge(std::size_t i) const {
    return {points[i], points[i + 1]};
  }
  [[nodiscard]] Bounds extent() const;
  /// How far its farthest point is from a place.
  [[nodiscard]] float reach_from(Vec2 place) const;
  /// How far a point is from the surface. Negative inside.
  [[nodiscard]] float distance_to(Vec2 point) const;
};

Outline outline_of(const Obstacle& obstacle);
/// One for each part.
std::vector<Outline> outlines_of(const Body& body);

/// Whether a link holds each of its circles and bodies by the centre.
bool holds_by_centers(const World& world, const Link& link);

/// Whether it keeps what touches it from resting.
inline bool is_driven(const Obstacle& obstacle) {
  return obstacle.velocity != Vec2{} || obstacle.spin != 0 || obstacle.surface_speed != 0 ||
         obstacle.kick != 0;
}

inline Vec2 turned(Vec2 v, float angle) {
  return v * cosine(angle) + perpendicular(v) * sine(angle);
}

/// Of unit length, or zero.
inline Vec2 direction_of(Vec2 v) { return length(v) > 0 ? v / length(v) : Vec2{}; }

}  // namespace cairn::inspect

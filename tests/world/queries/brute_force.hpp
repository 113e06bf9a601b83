// Queries answered slowly, from a world's public state and with none of the engine's geometry.
#pragma once

#include <optional>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// A convex part of something: all within `radius` of a point, a segment or a polygon.
struct Part {
  Party party;
  std::vector<Vec2> corners;
  float radius = 0;
  std::optional<Vec2> one_way{};

  /// From a point to the outline, and less than zero inside.
  [[nodiscard]] double distance(double x, double y) const;
  [[nodiscard]] double distance(Vec2 point) const { return distance(point.x, point.y); }
  /// The direction in which that distance grows.
  [[nodiscard]] Vec2 normal(Vec2 point) const;
  /// From a region to the outline, and zero or less if they overlap.
  [[nodiscard]] double gap(const Region& region) const;
  /// The first share of a cast's way at which the gap is down to `margin`.
  [[nodiscard]] std::optional<double> first_within(const Cast& cast, double margin) const;
};

/// The parts of all that a filter admits. A closed wall is a thick slab.
std::vector<Part> parts_of(const World& world, const QueryFilter& filter);

}  // namespace cairn::test

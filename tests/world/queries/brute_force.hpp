// Queries answered slowly, from a world's public state and with none of the engine's geometry.
#pragma once

#include <optional>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// A part of something: all within `radius` of a point, a segment or a polygon.
struct Figure {
  Party party;
  std::vector<Vec2> corners;
  float radius = 0;
  std::optional<Vec2> one_way{};

  /// Whether no corner is bent inward.
  [[nodiscard]] bool is_convex() const;
  /// Whether the engine keeps it whole: it is convex, and if a body's has at most eight corners.
  [[nodiscard]] bool is_one_piece() const;
  /// Each of its sides, with its radius. They are convex even if it is not.
  [[nodiscard]] std::vector<Figure> sides() const;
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

/// The figures of all that a filter admits. A closed wall is a thick slab.
std::vector<Figure> figures_of(const World& world, const QueryFilter& filter);

}  // namespace cairn::test

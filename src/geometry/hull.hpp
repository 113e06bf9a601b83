// The small convex pieces by which bodies collide.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "convex.hpp"
#include "frame.hpp"

namespace cairn {

/// Anything with more points is cut up, so that all work on two pieces is bounded.
inline constexpr std::uint32_t most_hull_points = 8;

/// Every point within `radius` of a convex polygon, a segment or a point.
struct Hull {
  std::uint32_t count = 0;
  std::uint16_t seams = 0;  ///< A bit for each face along which it was cut from another piece.
  std::uint16_t part = 0;   ///< Of its body.
  double radius = 0;
  std::array<Precise2, most_hull_points> points;   ///< Counter-clockwise.
  std::array<Precise2, most_hull_points> normals;  ///< Of the face from each point to the next.

  [[nodiscard]] std::span<const Precise2> corners() const { return {points.data(), count}; }
  [[nodiscard]] std::uint32_t face_count() const { return count > 1 ? count : 0; }
  [[nodiscard]] std::uint32_t after(std::uint32_t i) const { return i + 1 < count ? i + 1 : 0; }
  [[nodiscard]] std::uint32_t before(std::uint32_t i) const { return (i > 0 ? i : count) - 1; }
  [[nodiscard]] bool is_seam(std::uint32_t face) const { return (seams >> face & 1) != 0; }

  /// The mean of its corners.
  [[nodiscard]] Precise2 middle() const {
    Precise2 sum;
    for (const Precise2 corner : corners()) sum = sum + corner * (1.0 / count);
    return sum;
  }

  /// The least of direction · p over its corners.
  [[nodiscard]] double lowest_along(Precise2 direction) const {
    double lowest = dot(direction, points[0]);
    for (std::uint32_t i = 1; i < count; ++i) lowest = std::min(lowest, dot(direction, points[i]));
    return lowest;
  }
};

/// Of distinct points that run counter-clockwise.
Hull hull_around(std::span<const Precise2> points, double radius);
Hull hull_of(const RoundedBox& box);

/// Where a hull is in the world.
inline Hull placed(const Hull& local, const Frame& frame) {
  Hull hull = local;
  if (frame.is_identity()) return hull;
  for (std::uint32_t i = 0; i < local.count; ++i) {
    hull.points[i] = frame.position + rotated(local.points[i] - frame.pivot, frame.turn);
    hull.normals[i] = rotated(local.normals[i], frame.turn);
  }
  return hull;
}

Bounds extent(const Hull& hull);

/// A hull in the form that queries take.
class ConvexHull {
 public:
  explicit ConvexHull(const Hull& hull);
  [[nodiscard]] Convex convex() const { return {box_, std::span(faces_).first(count_)}; }

 private:
  RoundedBox box_;
  std::array<Face, most_hull_points> faces_;
  std::uint32_t count_ = 0;
};

}  // namespace cairn

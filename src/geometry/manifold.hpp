// Where two hulls touch, or would if they came straight together.
#pragma once

#include <array>
#include <cstdint>

#include "hull.hpp"
#include "tuning.hpp"

namespace cairn {

/// In sizes. Axes that differ by less are as good as each other.
inline constexpr float axis_tie = tuning::negligible / 32;

/// The direction along which two hulls are farthest apart, or overlap least.
struct Separation {
  Precise2 normal{0, 1};  ///< From a to b.
  double gap = 0;         ///< No more than their distance, and negative if they overlap.
  bool on_a = false;      ///< Which of them has the face.
  /// None if it runs between two corners, of which one at least is round.
  std::uint32_t face = no_face;
  Precise2 corner{};  ///< In that case, a's.

  static constexpr std::uint32_t no_face = most_hull_points;
};

struct Manifold {
  Precise2 normal;  ///< From a to b.
  double gap = 0;   ///< Of the axis.
  std::uint32_t count = 0;
  std::array<Precise2, 2> points{};  ///< Midway between the surfaces, in order along the tangent.
  std::array<double, 2> gaps{};
  double rounding = 0;  ///< The radius of what would roll, if anything.

  [[nodiscard]] std::uint32_t nearest() const { return count == 2 && gaps[1] < gaps[0] ? 1 : 0; }
};

/// Hulls are in the world. Differences of a small share of `size` go to b's face, so that a pair at
/// rest does not flicker between two.
Separation separating_axis(const Hull& a, const Hull& b, double size);

/// The best among the faces of one of them.
Separation separation_by_face(const Hull& a, const Hull& b, bool on_a);

/// The best among b's faces that are no seams. It has no face if all are.
Separation separation_by_outline(const Hull& a, const Hull& b);

/// It has no points if faces pass each other by, or if the hulls meet only across a seam.
Manifold manifold_of(const Hull& a, const Hull& b, const Separation& axis, double size);

inline Manifold collide(const Hull& a, const Hull& b, double size) {
  return manifold_of(a, b, separating_axis(a, b, size), size);
}

/// How far b is beyond a in a direction.
inline double gap_along(Precise2 normal, const Hull& a, const Hull& b) {
  return b.lowest_along(normal) + a.lowest_along(normal * -1) - a.radius - b.radius;
}

}  // namespace cairn

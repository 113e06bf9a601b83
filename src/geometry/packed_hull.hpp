// A hull in the form that vector code loads.
#pragma once

#include <array>
#include <cstdint>

#include "hull.hpp"

namespace cairn {

/// As it is made, it is a point.
struct PackedHull {
  struct alignas(16) Corner {
    Vec2 point{};
    Vec2 normal{};  ///< Of the face to the next corner.
  };

  /// Those beyond `count` repeat the first, so that hulls of any counts can share a loop.
  std::array<Corner, most_hull_points> corners{};
  std::uint32_t count = 1;
  float radius = 0;
};

/// A hull, as seen from a point.
inline PackedHull packed(const Hull& hull, Precise2 origin) {
  PackedHull result{.count = hull.count, .radius = static_cast<float>(hull.radius)};
  for (std::uint32_t at = 0; at < most_hull_points; ++at) {
    const std::uint32_t corner = at < hull.count ? at : 0;
    result.corners[at] = {rounded(hull.points[corner] - origin),
                          hull.count > 1 ? rounded(hull.normals[corner]) : Vec2{}};
  }
  return result;
}

}  // namespace cairn

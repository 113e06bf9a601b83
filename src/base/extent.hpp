// Upright rectangles as the extents of things.
#pragma once

#include <algorithm>

#include "cairn/math.hpp"

namespace cairn {

constexpr Bounds grown(Bounds box, float margin) {
  return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}

constexpr Bounds around(Vec2 center, float radius) { return grown({center, center}, radius); }

constexpr Bounds joined(Bounds a, Bounds b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

/// Whether a rectangle is inside another, and clear of its edges.
constexpr bool is_well_within(Bounds a, Bounds b) {
  return a.min.x > b.min.x && a.max.x < b.max.x && a.min.y > b.min.y && a.max.y < b.max.y;
}

/// Whether the rectangles share a point, edges included.
constexpr bool intersect(Bounds a, Bounds b) {
  // Counting, unlike `&&`, leaves no branch to mispredict.
  return int{a.min.x <= b.max.x} + int{b.min.x <= a.max.x} + int{a.min.y <= b.max.y} +
             int{b.min.y <= a.max.y} ==
         4;
}

}  // namespace cairn

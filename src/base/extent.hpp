// Upright rectangles as the extents of things.
#pragma once

#include <algorithm>

#include "cairn/math.hpp"

namespace cairn {

constexpr Bounds grown(Bounds box, float margin) {
  return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}

constexpr Bounds around(Vec2 centre, float radius) { return grown({centre, centre}, radius); }

constexpr Bounds joined(Bounds a, Bounds b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

/// Whether the rectangles share a point, edges included.
constexpr bool intersect(Bounds a, Bounds b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

}  // namespace cairn

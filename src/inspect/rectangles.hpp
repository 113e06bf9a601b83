// Arithmetic on upright rectangles.
#pragma once

#include <algorithm>
#include <limits>

#include "cairn/math.hpp"

namespace cairn::inspect {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// Holds no point, and adds nothing to a union.
inline constexpr Bounds nowhere{{infinity, infinity}, {-infinity, -infinity}};

/// The whole plane.
inline constexpr Bounds everywhere{nowhere.max, nowhere.min};

/// All that a query may ask about. See docs/limits.md.
inline constexpr Bounds askable{{-1e12F, -1e12F}, {1e12F, 1e12F}};

constexpr bool is_empty(Bounds box) { return box.min.x > box.max.x || box.min.y > box.max.y; }
constexpr Vec2 size_of(Bounds box) { return box.max - box.min; }
constexpr Vec2 center_of(Bounds box) { return box.min / 2 + box.max / 2; }
constexpr float longer_side(Bounds box) { return std::max(size_of(box).x, size_of(box).y); }

constexpr Bounds grown(Bounds box, float margin) {
  return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}

constexpr Bounds around(Vec2 point, float radius = 0) { return grown({point, point}, radius); }

constexpr Bounds joined(Bounds a, Bounds b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

/// A length that is wider than the gaps between floats anywhere in a rectangle.
constexpr float grain_of(Bounds box) { return longer_side(joined(box, around({}))) * 1e-5F; }

/// What two rectangles have in common, which may be `nowhere`.
constexpr Bounds shared(Bounds a, Bounds b) {
  const Bounds both{{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
                    {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
  return is_empty(both) ? nowhere : both;
}

constexpr bool intersect(Bounds a, Bounds b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

}  // namespace cairn::inspect

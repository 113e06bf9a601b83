#include "hull.hpp"

#include <algorithm>

namespace cairn {

Hull hull_around(std::span<const Precise2> points, double radius) {
  Hull hull;
  hull.count = static_cast<std::uint32_t>(points.size());
  hull.radius = radius;
  std::ranges::copy(points, hull.points.begin());
  for (std::uint32_t i = 0; i < hull.face_count(); ++i) {
    const Precise2 side = points[hull.after(i)] - points[i];
    const double size = length(side);
    hull.normals[i] = {side.y / size, -side.x / size};
  }
  return hull;
}

Hull hull_of(const RoundedBox& box) {
  const Precise2 up = perpendicular(box.axis);
  const Precise2 x = box.axis * box.half_size.x;
  const Precise2 y = up * box.half_size.y;
  return {
      .count = box.half_size.y > 0   ? 4U
               : box.half_size.x > 0 ? 2U
                                     : 1U,
      .radius = box.radius,
      .points = {box.center - x - y, box.center + x - y, box.center + x + y, box.center - x + y},
      .normals = {up * -1, box.half_size.y > 0 ? box.axis : up, up, box.axis * -1}};
}

Bounds extent(const Hull& hull) {
  const Precise2 low{hull.lowest_along({1, 0}), hull.lowest_along({0, 1})};
  const Precise2 high{-hull.lowest_along({-1, 0}), -hull.lowest_along({0, -1})};
  const Precise2 rounding{hull.radius, hull.radius};
  return {rounded(low - rounding), rounded(high + rounding)};
}

ConvexHull::ConvexHull(const Hull& hull)
    : box_{.center = hull.points[0], .half_size = {}, .radius = hull.radius} {
  if (hull.count == 2) {
    box_.center = (hull.points[0] + hull.points[1]) * 0.5;
    box_.axis = perpendicular(hull.normals[0]);
    box_.half_size.x = length(hull.points[1] - box_.center);
  }
  if (hull.count <= 2) return;
  for (count_ = 0; count_ < hull.count; ++count_) {
    const Precise2 start = hull.points[count_] - box_.center;
    const Precise2 normal = hull.normals[count_];
    faces_[count_] = {start, normal,
                      cross(normal, hull.points[hull.after(count_)] - hull.points[count_])};
    box_.half_size = {std::max(box_.half_size.x, std::abs(start.x)),
                      std::max(box_.half_size.y, std::abs(start.y))};
  }
}

}  // namespace cairn

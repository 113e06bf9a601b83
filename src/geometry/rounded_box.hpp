// The shape behind every obstacle but a polygon. A box has no rounding, a segment no height, and a
// disc neither height nor width.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "angles.hpp"
#include "precise.hpp"

namespace cairn {

/// Where a point is in relation to a surface.
struct Clearance {
  double distance = 0;  ///< Negative inside.
  Precise2 normal;      ///< Of unit length, out of the surface at its nearest point.
  bool flat = true;     ///< Whether that point is on a face, and not on a corner or a curve.
};

/// Every point within `radius` of a rectangle.
struct RoundedBox {
  Precise2 center;
  Precise2 axis{1, 0};  ///< The direction of the rectangle's own x.
  Precise2 half_size;
  double radius = 0;
};

constexpr RoundedBox disc_at(Vec2 center, float radius) {
  return {.center = precise(center), .half_size = {}, .radius = radius};
}

inline Clearance clearance(const RoundedBox& box, Precise2 point) {
  const Precise2 offset = point - box.center;
  const Precise2 local{dot(offset, box.axis), dot(offset, perpendicular(box.axis))};
  const Precise2 side{local.x < 0 ? -1.0 : 1.0, local.y < 0 ? -1.0 : 1.0};
  const Precise2 outside{std::abs(local.x) - box.half_size.x, std::abs(local.y) - box.half_size.y};
  if (outside.x > 0 && outside.y > 0) {
    const double distance = length(outside);
    const Precise2 normal = Precise2{outside.x * side.x, outside.y * side.y} * (1 / distance);
    return {distance - box.radius, rotated(normal, box.axis), false};
  }
  if (outside.x > outside.y) {
    return {outside.x - box.radius, box.axis * side.x, box.half_size.y > 0};
  }
  return {outside.y - box.radius, perpendicular(box.axis) * side.y, box.half_size.x > 0};
}

/// The smallest upright rectangle that holds the shape.
inline Bounds extent(const RoundedBox& box) {
  const double along = std::abs(box.axis.x);
  const double across = std::abs(box.axis.y);
  const Precise2 half{along * box.half_size.x + across * box.half_size.y + box.radius,
                      across * box.half_size.x + along * box.half_size.y + box.radius};
  return {rounded(box.center - half), rounded(box.center + half)};
}

}  // namespace cairn

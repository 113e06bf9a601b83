// The outline that circles, capsules, boxes and sprites share.
#pragma once

#include <algorithm>
#include <cmath>

#include "cairn/kit/draw_frame.hpp"
#include "desktop/paint/surface.hpp"

namespace cairn::desktop {

/// An item's box, in pixels.
struct RoundedBox {
  Axes axes{};
  Point half{};
  double corner = 0;
  /// What is thinner than a pixel would twinkle as it moves, so it is widened, and made fainter by
  /// this much.
  double weight = 1;

  static RoundedBox of(const kit::DrawItem& item, const Surface& surface) {
    Point exact = Point{std::abs(item.half_size.x), std::abs(item.half_size.y)} * surface.scale;
    if (item.figure == kit::Figure::capsule && exact.y == 0) exact.y = surface.ratio / 2;
    const Point half{std::max(exact.x, 0.5), std::max(exact.y, 0.5)};
    const float angle = item.figure == kit::Figure::circle ? 0 : item.angle;
    return {.axes = Axes::turned(surface.to_pixel(item.position), angle),
            .half = half,
            .corner = item.corner_radius * surface.scale,
            .weight = (exact.x / half.x) * (exact.y / half.y)};
  }

  /// How far a point on its own axes is from its edge. Negative inside.
  [[nodiscard]] double distance(Point local) const {
    const Point beyond{std::abs(local.x) - half.x + corner, std::abs(local.y) - half.y + corner};
    const bool by_a_corner = beyond.x > 0 && beyond.y > 0;
    return (by_a_corner ? std::sqrt(dot(beyond, beyond)) : std::max(beyond.x, beyond.y)) - corner;
  }
};

}  // namespace cairn::desktop

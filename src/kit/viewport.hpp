// Between the screen's points and a game's units.
#pragma once

#include <algorithm>
#include <cmath>

#include "cairn/kit/draw_list.hpp"
#include "cairn/math.hpp"

namespace cairn::kit {

constexpr Vec2 center(Bounds bounds) { return (bounds.min + bounds.max) / 2; }

constexpr Bounds around(Vec2 middle, Vec2 size) { return {middle - size / 2, middle + size / 2}; }

constexpr bool contains(Bounds bounds, Vec2 point) {
  return point.x >= bounds.min.x && point.x <= bounds.max.x && point.y >= bounds.min.y &&
         point.y <= bounds.max.y;
}

struct Viewport {
  /// The least view about the same centre that holds `wanted` and has the shape of the screen.
  constexpr Viewport(Bounds wanted, Vec2 screen_size, bool y_down) {
    const Vec2 size = wanted.max - wanted.min;
    points.scale = std::max(size.x / screen_size.x, size.y / screen_size.y);
    view = around(center(wanted), screen_size * points.scale);
    points.offset = {view.min.x, y_down ? view.max.y : view.min.y};
    points.flip_y = y_down;
  }

  /// False for a game whose view is empty or not finite. No point lies anywhere in that.
  [[nodiscard]] bool has_area() const {
    return points.scale > 0 && std::isnormal(points.scale) &&
           std::isfinite(view.min.x + view.min.y);
  }

  Bounds view;
  Transform points;  ///< From the screen's bottom left corner, with y up, to the view.
};

}  // namespace cairn::kit

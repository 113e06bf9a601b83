// The pixels that items are drawn on, and where the view lies among them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

#include "cairn/desktop/picture.hpp"
#include "cairn/math.hpp"

namespace cairn::desktop {

/// In pixels, with y down. In double precision no finite item overflows, and the edge of a huge
/// circle is still smooth.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
  friend constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
};

constexpr Point middle_of_pixel(int x, int y) { return {x + 0.5, y + 0.5}; }

/// An item's own axes, whose y points down until they are turned.
struct Axes {
  Point origin{};
  Point along{1, 0};

  /// The angle is counter-clockwise, as it is seen.
  static Axes turned(Point origin, double angle) {
    if (angle == 0) return {origin};
    return {origin, {std::cos(angle), -std::sin(angle)}};
  }

  [[nodiscard]] Point across() const { return {-along.y, along.x}; }
  [[nodiscard]] Point to_pixel(Point local) const {
    return origin + along * local.x + across() * local.y;
  }
  [[nodiscard]] Point to_local(Point pixel) const {
    return {dot(pixel - origin, along), dot(pixel - origin, across())};
  }
};

/// A rectangle of pixels, which ends before `right` and `bottom`.
struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// A part of a picture, which one thread has to itself.
struct Surface {
  Picture* picture = nullptr;
  Region clip{};
  Point middle{};       ///< Of the whole picture.
  Point view_center{};  ///< What lies there, in the view's units.
  double scale = 1;     ///< Pixels for each unit of the view.
  double ratio = 1;     ///< Pixels for each point.

  [[nodiscard]] Point to_pixel(Vec2 place) const {
    return {middle.x + (place.x - view_center.x) * scale,
            middle.y - (place.y - view_center.y) * scale};
  }

  /// The pixels within the clip that a box about the origin of some axes may touch.
  [[nodiscard]] Region around(const Axes& axes, Point half) const {
    const Point lean{std::abs(axes.along.x), std::abs(axes.along.y)};
    const Point reach{dot(half, lean), half.x * lean.y + half.y * lean.x};
    const auto held = [](double value, int low, int high) {
      return value > low ? static_cast<int>(std::min<double>(value, high)) : low;
    };
    return {held(axes.origin.x - reach.x, clip.left, clip.right),
            held(axes.origin.y - reach.y, clip.top, clip.bottom),
            held(axes.origin.x + reach.x + 1, clip.left, clip.right),
            held(axes.origin.y + reach.y + 1, clip.top, clip.bottom)};
  }

  [[nodiscard]] kit::Color& pixel(int x, int y) const { return run(x, y, 1).front(); }

  /// So many pixels, from one place rightwards.
  [[nodiscard]] std::span<kit::Color> run(int x, int y, int count) const {
    return {picture->pixels.data() + std::ptrdiff_t{y} * picture->width + x,
            static_cast<std::size_t>(count)};
  }
};

}  // namespace cairn::desktop

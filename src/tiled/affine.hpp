// Places and transforms in double precision, so that shapes which meet in the editor still meet
// when they are rounded to floats.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "cairn/math.hpp"

namespace cairn::tiled {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  /// These two go by components.
  friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
  friend Point operator/(Point a, Point b) { return {a.x / b.x, a.y / b.y}; }
};

inline Point widened(Vec2 v) { return {v.x, v.y}; }
inline Vec2 rounded(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline double length_of(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }

struct Extent {
  Point min{};
  Point max{};

  /// The smallest that holds these points.
  static Extent around(std::span<const Point> points) {
    Extent extent = points.empty() ? Extent{} : Extent{points.front(), points.front()};
    for (const Point p : points) {
      extent.min = {std::min(extent.min.x, p.x), std::min(extent.min.y, p.y)};
      extent.max = {std::max(extent.max.x, p.x), std::max(extent.max.y, p.y)};
    }
    return extent;
  }

  [[nodiscard]] Point size() const { return max - min; }
  [[nodiscard]] Point center() const { return (min + max) * 0.5; }
};

/// The same turn in radians, from -π to π.
inline float radians_of(double degrees) {
  return static_cast<float>(std::remainder(degrees, 360) * (std::numbers::pi / 180));
}

/// Takes a point p to `origin + across * p.x + down * p.y`.
struct Affine {
  Point across{1, 0};
  Point down{0, 1};
  Point origin{};

  static Affine shift(Point by) { return {.origin = by}; }
  static Affine scale(Point by) { return {{by.x, 0}, {0, by.y}}; }

  /// From +x towards +y. Quarter turns are exact, so they leave a rectangle upright.
  static Affine turn(double degrees) {
    const double rest = std::remainder(degrees, 90);
    Point across{cosine(radians_of(rest)), sine(radians_of(rest))};
    const long quarters = std::lround(std::remainder(degrees - rest, 360) / 90) + 4;
    for (long i = 0; i < quarters; ++i) across = {-across.y, across.x};
    return {across, {-across.y, across.x}};
  }

  Point operator()(Point p) const { return origin + across * p.x + down * p.y; }

  /// First `inner`, and then `outer`.
  friend Affine operator*(const Affine& outer, const Affine& inner) {
    const Affine linear{outer.across, outer.down};
    return {linear(inner.across), linear(inner.down), outer(inner.origin)};
  }
};

}  // namespace cairn::tiled

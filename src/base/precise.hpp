// Double-precision vectors, for geometry whose parts differ greatly in size.
#pragma once

#include <cmath>

#include "cairn/math.hpp"

namespace cairn {

struct Precise2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Precise2, Precise2) = default;
  friend constexpr Precise2 operator+(Precise2 a, Precise2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Precise2 operator-(Precise2 a, Precise2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Precise2 operator*(Precise2 v, double scale) {
    return {v.x * scale, v.y * scale};
  }
};

constexpr Precise2 precise(Vec2 v) { return {v.x, v.y}; }
constexpr Vec2 rounded(Precise2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
constexpr double dot(Precise2 a, Precise2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Precise2 a, Precise2 b) { return a.x * b.y - a.y * b.x; }
constexpr Precise2 perpendicular(Precise2 v) { return {-v.y, v.x}; }
inline double length(Precise2 v) { return std::sqrt(dot(v, v)); }

}  // namespace cairn

// Vectors, rectangles and angles, with the same bits on every platform.
#pragma once

#include <cmath>

namespace cairn {

/// A point or a direction, with y pointing up.
struct Vec2 {
  float x = 0;  ///< To the right.
  float y = 0;  ///< Upward.

  /// Comparison and arithmetic go by components.
  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator*(Vec2 v, float scale) { return {v.x * scale, v.y * scale}; }
  friend constexpr Vec2 operator*(float scale, Vec2 v) { return v * scale; }
  friend constexpr Vec2 operator/(Vec2 v, float divisor) { return {v.x / divisor, v.y / divisor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

/// An upright rectangle.
struct Bounds {
  Vec2 min{};  ///< The bottom left corner.
  Vec2 max{};  ///< The top right corner.

  friend constexpr bool operator==(Bounds, Bounds) = default;
};

/// The dot product.
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// The z component of the cross product: positive when `b` lies counter-clockwise of `a`.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` turned a quarter turn counter-clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// The Euclidean length.
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// The vector of length 1 along `v`, however long or short that is. Zero stays zero.
Vec2 normalize(Vec2 v);

/// The angle of the vector (x, y), from -π to π, or 0 if both are 0. Unlike the C library's, it is
/// the same on every platform.
float atan2(float y, float x);

/// The sine of an angle in radians. Unlike the C library's, it is the same on every platform.
float sine(float angle);

/// The cosine of an angle in radians. Unlike the C library's, it is the same on every platform.
float cosine(float angle);

}  // namespace cairn

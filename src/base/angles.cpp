#include "angles.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "cairn/math.hpp"

namespace cairn {
namespace {

constexpr double pi = std::numbers::pi;

/// 1 - x²/(n(n+1)) · (1 - x²/((n+2)(n+3)) · (1 - …)): the Taylor series of cos x for n = 1 and of
/// sin x / x for n = 2. Within an eighth of a turn, eight terms reach double precision.
template <int n>
double alternating_series(double x_squared) {
  if constexpr (n > 16) {
    return 1;
  } else {
    constexpr double reciprocal = 1.0 / (n * (n + 1));
    return 1 - x_squared * reciprocal * alternating_series<n + 2>(x_squared);
  }
}

}  // namespace

// IEEE 754 defines the remainder exactly, unlike the transcendental functions.
double wrapped(double angle) {
  return std::abs(angle) <= pi ? angle : std::remainder(angle, 2 * pi);
}

Precise2 direction(double angle) {
  angle = wrapped(angle);
  const int passed = int{angle >= -3 * pi / 4} + int{angle >= -pi / 4} + int{angle >= pi / 4} +
                     int{angle >= 3 * pi / 4};
  const double quarters = passed - 2;
  const double x = angle - quarters * (pi / 2);
  const std::array near{alternating_series<1>(x * x), x * alternating_series<2>(x * x)};

  // Turning that by so many quarters, with no branch to mispredict.
  static constexpr std::array<Precise2, 5> signs{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  const auto row = static_cast<std::size_t>(passed);
  return {near[row % 2] * signs[row].x, near[1 - row % 2] * signs[row].y};
}

double angle_of(Precise2 v) {
  if (v.x < 0) return (v.y < 0 ? -pi : pi) - angle_of({-v.x, v.y});
  // Three halvings leave a tangent under 0.2, for which twelve terms of the series are enough.
  double tangent = v.y / (length(v) + v.x);
  for (int halving = 1; halving < 3; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double sum = 0;
  for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - tangent * tangent * sum;
  return 8 * tangent * sum;
}

Vec2 normalize(Vec2 v) { return v == Vec2{} ? v : rounded(precise(v) * (1 / length(precise(v)))); }

float atan2(float y, float x) {
  return x == 0 && y == 0 ? 0 : static_cast<float>(angle_of({x, y}));
}

float sine(float angle) { return static_cast<float>(direction(angle).y); }
float cosine(float angle) { return static_cast<float>(direction(angle).x); }

}  // namespace cairn

#include "accuracy.hpp"

#include <algorithm>
#include <cstddef>

namespace cairn::bench {

// A plain sweep from left to right, which shares no code with the pair finder that it judges.
std::vector<float> overlaps(std::span<const Circle> circles) {
  const auto left_edge = [](const Circle& circle) { return circle.position.x - circle.radius; };
  std::vector<Circle> sorted(circles.begin(), circles.end());
  std::ranges::sort(sorted, {}, left_edge);

  std::vector<float> deepest(sorted.size());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const Circle& a = sorted[i];
    const float right_edge = a.position.x + a.radius;
    for (std::size_t j = i + 1; j < sorted.size() && left_edge(sorted[j]) <= right_edge; ++j) {
      const Circle& b = sorted[j];
      const float depth = a.radius + b.radius - length(a.position - b.position);
      const float share = depth / std::min(a.radius, b.radius);
      deepest[i] = std::max(deepest[i], share);
      deepest[j] = std::max(deepest[j], share);
    }
  }
  std::ranges::sort(deepest);
  return deepest;
}

float wall_crossing(std::span<const Circle> circles, Bounds bounds) {
  float worst = 0;
  for (const Circle& circle : circles) {
    const Vec2 low = circle.position - bounds.min;
    const Vec2 high = bounds.max - circle.position;
    worst = std::max(worst, 1 - std::min({low.x, low.y, high.x, high.y}) / circle.radius);
  }
  return worst;
}

double kinetic_energy(std::span<const Circle> circles) {
  double sum = 0;
  for (const Circle& circle : circles) {
    const float rim_speed = circle.spin * circle.radius;
    sum += circle.mass * (dot(circle.velocity, circle.velocity) / 2 + rim_speed * rim_speed / 4);
  }
  return sum;
}

}  // namespace cairn::bench

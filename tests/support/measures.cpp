#include "support/measures.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::test {
namespace {

/// Adds up in double, so that the sum's own rounding is not mistaken for the engine's.
float sum_over(const World& world, auto term) {
  double sum = 0;
  for (const Circle& circle : world.circles()) sum += static_cast<double>(term(circle));
  return static_cast<float>(sum);
}

float largest_over(const World& world, auto term) {
  float largest = 0;
  for (const Circle& circle : world.circles()) largest = std::max(largest, term(circle));
  return largest;
}

/// How far a circle's edge is past the nearest wall, as a share of its radius. Negative inside.
float depth_in_wall(const Circle& circle, Bounds bounds) {
  const Vec2 low = circle.position - bounds.min;
  const Vec2 high = bounds.max - circle.position;
  return 1 - std::min({low.x, low.y, high.x, high.y}) / circle.radius;
}

}  // namespace

float kinetic_energy(const World& world) {
  return sum_over(world, [](const Circle& circle) {
    const float rim_speed = circle.spin * circle.radius;
    return circle.mass * (dot(circle.velocity, circle.velocity) / 2 + rim_speed * rim_speed / 4);
  });
}

float total_energy(const World& world) {
  return kinetic_energy(world) - sum_over(world, [&](const Circle& circle) {
           return circle.mass * dot(world.gravity(), circle.position);
         });
}

Vec2 momentum(const World& world) {
  return {sum_over(world, [](const Circle& circle) { return circle.mass * circle.velocity.x; }),
          sum_over(world, [](const Circle& circle) { return circle.mass * circle.velocity.y; })};
}

float top_speed(const World& world) {
  return largest_over(world, [](const Circle& circle) { return length(circle.velocity); });
}

float deepest_overlap(const World& world) {
  const std::vector<Circle> circles = world.circles();
  float deepest = 0;
  for (std::size_t i = 0; i < circles.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Circle& a = circles[i];
      const Circle& b = circles[j];
      const float depth = a.radius + b.radius - length(a.position - b.position);
      deepest = std::max(deepest, depth / std::min(a.radius, b.radius));
    }
  }
  return deepest;
}

float wall_crossing(const World& world) {
  const std::optional<Bounds> bounds = world.bounds();
  if (!bounds) return 0;
  return largest_over(world, [&](const Circle& circle) { return depth_in_wall(circle, *bounds); });
}

std::size_t floating_count(const World& world) {
  std::vector<Circle> grown = world.circles();
  for (Circle& circle : grown) circle.radius *= 1.02F;

  const std::optional<Bounds> bounds = world.bounds();
  const auto floats = [&](const Circle& a) {
    if (bounds && depth_in_wall(a, *bounds) > 0) return false;
    return std::ranges::none_of(grown, [&](const Circle& b) {
      return a.id != b.id && length(a.position - b.position) < a.radius + b.radius;
    });
  };
  return static_cast<std::size_t>(std::ranges::count_if(grown, floats));
}

bool all_finite(const World& world) {
  return std::ranges::all_of(world.circles(), [](const Circle& circle) {
    return std::isfinite(circle.position.x) && std::isfinite(circle.position.y) &&
           std::isfinite(circle.velocity.x) && std::isfinite(circle.velocity.y) &&
           std::isfinite(circle.angle) && std::isfinite(circle.spin);
  });
}

std::vector<Vec2> places(const World& world) {
  std::vector<Vec2> places;
  for (const Circle& circle : world.circles()) places.push_back(circle.position);
  return places;
}

}  // namespace cairn::test

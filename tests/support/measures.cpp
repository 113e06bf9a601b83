#include "support/measures.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "accuracy.hpp"
#include "support/digest.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

/// Adds up in double, so that the sum's own rounding is not mistaken for the engine's.
float sum_over(const World& world, auto term) {
  double sum = 0;
  for (const Circle& circle : world.circles()) sum += static_cast<double>(term(circle));
  return static_cast<float>(sum);
}

}  // namespace

float kinetic_energy(const World& world) {
  return static_cast<float>(bench::kinetic_energy(world.circles()));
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
  float top = 0;
  for (const Circle& circle : world.circles()) top = std::max(top, length(circle.velocity));
  return top;
}

float deepest_overlap(const World& world) {
  const std::vector<float> depths = bench::overlaps(world.circles());
  return depths.empty() ? 0 : depths.back();
}

float wall_crossing(const World& world) {
  const std::optional<Bounds> bounds = world.bounds();
  return bounds ? bench::wall_crossing(world.circles(), *bounds) : 0;
}

std::size_t floating_count(const World& world) {
  std::vector<Circle> grown = world.circles();
  for (Circle& circle : grown) circle.radius *= 1.02F;

  const std::optional<Bounds> bounds = world.bounds();
  const auto floats = [&](const Circle& a) {
    if (bounds && bench::wall_crossing({&a, 1}, *bounds) > 0) return false;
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

bool is_sound(const World& world) {
  Digest all;
  all(world.circles(), world.obstacles(), world.links(), world.events());
  all(world.contacts(world.ids().front()), world.contacts(world.ids().back()));
  World opened = make_world({});
  const Result<std::vector<std::byte>> file = world.serialize();
  return all.is_finite() && file && opened.deserialize(file.value());
}

std::vector<Vec2> places(const World& world) {
  std::vector<Vec2> places;
  for (const Circle& circle : world.circles()) places.push_back(circle.position);
  return places;
}

}  // namespace cairn::test

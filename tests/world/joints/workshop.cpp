#include "world/joints/workshop.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace cairn::test {

BodyOptions bar(Vec2 from, Vec2 to, float mass, float thickness) {
  const Vec2 span = to - from;
  return {.position = (from + to) / 2,
          .shape = box_of(length(span), thickness),
          .angle = std::atan2(span.y, span.x),
          .density = mass / (length(span) * thickness)};
}

CircleOptions ball_of(float mass, Vec2 position, float radius, Vec2 velocity) {
  return {.position = position,
          .radius = radius,
          .velocity = velocity,
          .density = mass / (pi * radius * radius)};
}

float inertia_about(const Body& body, Vec2 point) {
  const Vec2 arm = body.center - point;
  return static_cast<float>(body.inertia) + body.mass * dot(arm, arm);
}

float widest_gap(const World& world) {
  float widest = 0;
  for (const Joint& joint : world.joints()) {
    if (joint.type == JointType::grab) continue;
    const Vec2 gap = joint.point - joint.b_point;
    const bool slides = joint.type == JointType::slider || joint.type == JointType::wheel;
    widest = std::max(widest, slides ? std::abs(cross(gap, joint.axis)) : length(gap));
  }
  for (const Link& link : world.links()) {
    if (link.type == LinkType::spring) continue;
    const float excess = length(link.a_point - link.b_point) - link.length;
    widest = std::max(widest, link.type == LinkType::rod ? std::abs(excess) : excess);
  }
  return widest;
}

float fastest_in(const World& world) {
  float fastest = 0;
  for (const Body& body : world.bodies()) fastest = std::max(fastest, length(body.velocity));
  for (const Circle& circle : world.circles()) fastest = std::max(fastest, length(circle.velocity));
  return fastest;
}

Peaks peaks_in(World& world, int steps) {
  Peaks peaks{.energy = std::numeric_limits<double>::lowest()};
  for (int step = 0; step < steps; ++step) {
    world.step();
    peaks = {std::max(peaks.energy, energy_of(world)), std::max(peaks.gap, widest_gap(world)),
             std::max(peaks.speed, fastest_in(world))};
  }
  return peaks;
}

BarChain add_chain(World& world, const std::vector<Vec2>& points, Filter filter) {
  BarChain chain;
  std::optional<BodyId> previous;
  for (std::size_t i = 1; i < points.size(); ++i) {
    BodyOptions piece = bar(points[i - 1], points[i]);
    piece.filter = filter;
    const BodyId id = chain.bars.emplace_back(add(world, piece));
    chain.hinges.push_back(join(world, {.a = id, .b = previous, .point = points[i - 1]}));
    previous = id;
  }
  return chain;
}

std::vector<Vec2> divided(Vec2 from, Vec2 to, int pieces) {
  std::vector<Vec2> points;
  for (int i = 0; i <= pieces; ++i) {
    points.push_back(from + (to - from) * (static_cast<float>(i) / static_cast<float>(pieces)));
  }
  return points;
}

void add_ragdoll(World& world, Vec2 feet, Vec2 velocity) {
  const auto bone = [&](Vec2 from, Vec2 to, float radius) {
    return add(world, {.position = feet,
                       .shape = Segment{from, to, radius},
                       .velocity = velocity,
                       .density = 100});
  };
  const auto limb = [&](BodyId parent, Vec2 from, Vec2 to, JointLimits limits) {
    const BodyId id = bone(from, to, 0.06F);
    join(world, {.a = id, .b = parent, .point = feet + from, .limits = limits});
    return id;
  };
  const BodyId trunk = bone({0, 1}, {0, 1.4F}, 0.14F);
  limb(trunk, {0, 1.55F}, {0, 1.74F}, {-0.5F, 0.5F});
  for (const float side : {-1.0F, 1.0F}) {
    const BodyId arm = limb(trunk, {0.15F * side, 1.4F}, {0.45F * side, 1.4F}, {-1.2F, 1.2F});
    limb(arm, {0.45F * side, 1.4F}, {0.75F * side, 1.4F}, {0, 2});
    const BodyId thigh = limb(trunk, {0.09F * side, 0.9F}, {0.12F * side, 0.5F}, {-0.8F, 0.8F});
    limb(thigh, {0.12F * side, 0.5F}, {0.14F * side, 0.06F}, {-2, 0});
  }
}

Car add_car(World& world, Vec2 ground) {
  Car car{add(world, bar(ground + Vec2{-1.4F, 0.9F}, ground + Vec2{1.4F, 0.9F}, 20, 0.3F)), {}};
  for (const float x : {-1.0F, 1.0F}) {
    CircleOptions tyre = ball_of(2, ground + Vec2{x, Car::wheel_radius}, Car::wheel_radius);
    tyre.material = Material{.friction = 1};
    car.axles.push_back(join(world, {.type = JointType::wheel,
                                     .a = world.add(tyre).value(),
                                     .b = car.chassis,
                                     .point = tyre.position,
                                     .axis = {0, 1},
                                     .limits = JointLimits{-0.3F, 0.3F},
                                     .spring = Spring{5, 0.7F}}));
  }
  return car;
}

}  // namespace cairn::test

// Shorthand for worlds with joints, in metres, and the mechanisms that several tests share.
#pragma once

#include <vector>

#include "cairn/cairn.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {

/// Meets nothing, so that only its joints act on it.
inline constexpr Filter untouchable{.mask = 0};

/// Earth's gravity, and nothing to land on.
inline World open_air() { return make_world({.gravity = earth}); }

inline JointId join(World& world, const JointOptions& joint) {
  return world.add_joint(joint).value();
}
inline Joint joint_in(const World& world, JointId id) { return world.joint(id).value(); }

/// A box of that mass, whose ends have their middles at the two points.
BodyOptions bar(Vec2 from, Vec2 to, float mass = 1, float thickness = 0.1F);

CircleOptions ball_of(float mass, Vec2 position, float radius, Vec2 velocity = {});

/// The moment of inertia about a point of the world.
float inertia_about(const Body& body, Vec2 point);

/// The most by which a joint or a rod is out of true, or a rope too long.
float widest_gap(const World& world);

/// The speed of the fastest centre.
float fastest_in(const World& world);

/// The most that some measures were after any of a number of steps.
struct Peaks {
  double energy = 0;
  float gap = 0;
  float speed = 0;
};

Peaks peaks_in(World& world, int steps);

/// Bars of 1 kg from each point to the next. The first is hinged to the world.
struct BarChain {
  std::vector<BodyId> bars;
  std::vector<JointId> hinges;
};

BarChain add_chain(World& world, const std::vector<Vec2>& points, Filter filter = untouchable);

/// Points that divide a line into equal pieces, both ends included.
std::vector<Vec2> divided(Vec2 from, Vec2 to, int pieces);

/// Ten capsules, 1.8 high in all, on hinges with limits.
void add_ragdoll(World& world, Vec2 feet, Vec2 velocity);

/// A chassis of 20 kg on two sprung wheels of 2 kg, which stand on y = `ground.y`.
struct Car {
  static constexpr float wheel_radius = 0.4F;
  BodyId chassis;
  std::vector<JointId> axles;
};

Car add_car(World& world, Vec2 ground);

}  // namespace cairn::test

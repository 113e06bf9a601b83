// Shorthand for worlds with bodies, in metres, and measures of them that share no code with the
// engine's.
#pragma once

#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/constants.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {

inline constexpr Vec2 earth{0, -10};

inline Box box_of(float width, float height) {
  return {{-width / 2, -height / 2}, {width / 2, height / 2}};
}

inline BodyOptions crate(Vec2 position, float width = 1, float height = 1) {
  return {.position = position, .shape = box_of(width, height)};
}

inline BodyOptions thrown(BodyOptions body, Vec2 velocity, float spin = 0) {
  body.velocity = velocity;
  body.spin = spin;
  return body;
}

Polygon regular(int corners, float radius);

/// Two wide and two high, with its corner at the origin.
inline Polygon ell() { return {{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}}; }

/// A box, a capsule, a polygon, a rounded one, an L, a star or a hammer, within `reach` of a point.
BodyOptions any_body(bench::Random& random, Vec2 position, float reach);

/// A world with Earth's gravity, unless it has its own, and a wide floor whose top is at y = 0.
World yard(WorldOptions options = {.gravity = earth});

inline BodyId add(World& world, const BodyOptions& body) { return world.add_body(body).value(); }
inline Body body_in(const World& world, BodyId id) { return world.body(id).value(); }

void add_pyramid(World& world, int base);

/// Of bodies and circles, with that of gravity measured from the origin.
double energy_of(const World& world);

/// The rectangle around a body's outline.
Bounds extent_of(const Body& body);

/// The deepest overlap of two bodies or circles, as a length.
float deepest_overlap_of_bodies(const World& world);

/// How far the body that has moved most is from where it was.
float farthest_move(const std::vector<Body>& before, const World& world);

}  // namespace cairn::test

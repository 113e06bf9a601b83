// Measurements of a world, made from its public state alone.
#pragma once

#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// How far an edge may be past a wall, as a share of its radius: rounding, and nothing more.
inline constexpr float wall_rounding = 1e-3F;

/// The energy of travel and of spin.
float kinetic_energy(const World& world);

/// Kinetic energy, plus potential energy measured from the origin.
float total_energy(const World& world);

/// The sum of mass × velocity.
Vec2 momentum(const World& world);

/// The speed of the fastest circle.
float top_speed(const World& world);

/// The deepest overlap of two circles, as a share of the smaller one's radius.
float deepest_overlap(const World& world);

/// How far the worst edge is past the bounds, as a share of its radius. All sides count as closed.
float wall_crossing(const World& world);

/// How many circles would touch neither a wall nor a circle even if all grew by 2%.
std::size_t floating_count(const World& world);

/// Whether every position, velocity, angle and spin is finite.
bool all_finite(const World& world);

/// Whether a world that has circles shows only finite numbers, and can be saved and opened again.
bool is_sound(const World& world);

/// Where the circles are, oldest first.
std::vector<Vec2> places(const World& world);

}  // namespace cairn::test

// The benchmark's scenes with bodies, in metres. All but `castle` have the sizes of scenes in
// Box2D's own benchmark. Every part of a body is convex.
#pragma once

#include <array>
#include <vector>

#include "workloads.hpp"

namespace cairn::bench {

/// Crates of side 1 that touch, with `base` in the lowest row. `foot` is the middle of its
/// underside.
std::vector<BodyOptions> pyramid(int base, Vec2 foot);

/// One island of crates, `base` wide and as deep.
Workload large_pyramid(int base);
/// `count` islands of 55 crates, twenty to a shelf.
Workload many_pyramids(int count);
/// A heavy drum on a motor turns `count` small boxes over. It has room for 2,025.
Workload tumbler(int count);
/// A fast block ploughs into a wall of `count` boxes that touch, with no gravity.
Workload smash(int count);
/// `count` uneven pentagons land on a floor of tiles, and a blade pushes through them.
Workload junkyard(int count);
/// A square net of discs on hinges, `side` each way, hung by the middle seven. Nothing collides.
Workload joint_grid(int side);
/// `count` ragdolls of ten capsules fall in heaps of five.
Workload ragdolls(int count);
/// One level of a catapult game: `towers` of five storeys, and a shot every two seconds.
Workload castle(int towers);

/// The eight scenes of bodies.
inline constexpr std::array<Recipe, 8> body_recipes{{
    {"large_pyramid", large_pyramid, 100},
    {"many_pyramids", many_pyramids, 400},
    {"tumbler", tumbler, 2'025},
    {"smash", smash, 9'600},
    {"junkyard", junkyard, 8'000},
    {"joint_grid", joint_grid, 100},
    {"ragdolls", ragdolls, 600},
    {"castle", castle, 6},
}};

}  // namespace cairn::bench

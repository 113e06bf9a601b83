// How accurate a state is, whichever engine it came from. The tests use the same measures.
#pragma once

#include <span>
#include <vector>

#include "cairn/circle.hpp"
#include "cairn/math.hpp"

namespace cairn::bench {

/// Each circle's deepest overlap with another, as a share of the smaller radius of the two, in
/// ascending order.
std::vector<float> overlaps(std::span<const Circle> circles);

/// How far the worst edge is past the bounds, as a share of its radius. All sides count as closed.
float wall_crossing(std::span<const Circle> circles, Bounds bounds);

/// The energy of travel and of spin.
double kinetic_energy(std::span<const Circle> circles);

}  // namespace cairn::bench

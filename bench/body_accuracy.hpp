// How accurate a state with bodies is, whichever engine it came from. None of Cairn's geometry is
// used. Of a body only the position, the angle and the parts are read.
//
// The size of a part is twice its area over its perimeter: a disc's radius, or half a square's
// side.
#pragma once

#include <span>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/math.hpp"
#include "workloads.hpp"

namespace cairn::bench {

/// A circle as a body of one disc.
Body as_body(const Circle& circle);

/// Each body's deepest overlap with another, as a share of the smaller size of the two parts, in
/// ascending order. Polygons must be convex. Two that one of `joints` joins do not count.
std::vector<float> overlaps(std::span<const Body> bodies, std::span<const Joining> joints = {});

/// How far apart the two halves of the scene's worst joint are, with its bodies where they are now.
float widest_gap(const Workload& scene, std::span<const Body> bodies);

/// How far the worst part is past the bounds, as a share of its size. All sides count as closed.
float wall_crossing(std::span<const Body> bodies, Bounds bounds);

/// The upright rectangle around a body.
Bounds extent(const Body& body);

}  // namespace cairn::bench

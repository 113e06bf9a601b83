// Bodies of every sort of shape. The golden scenes have them, so they may not change.
#pragma once

#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

inline constexpr std::size_t junk_sorts = 9;

/// Boxes, capsules, polygons that are convex or concave, rounded or not, and compounds. Each is
/// within `reach` of its origin.
std::vector<Part> junk_parts(std::size_t sort, float reach);

/// A body that fits in a circle, and is like it in all else.
BodyOptions junk_for(const CircleOptions& circle, std::size_t sort);

/// Takes three of every four circles, and returns bodies of each sort in their place.
std::vector<BodyOptions> take_as_junk(std::vector<CircleOptions>& circles);

/// A circle of this radius, a capsule, a concave banana, a circle again, and a pair of cherries.
Tiers fruit_tiers(float radius);

}  // namespace cairn::test

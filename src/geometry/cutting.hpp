// Cutting a polygon into convex pieces.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hull.hpp"

namespace cairn {

/// Clips ears, the smallest first, and then joins triangles for as long as they stay convex, after
/// Hertel and Mehlhorn (1983). The ring runs counter-clockwise, and none of its sides cross. If it
/// folds over itself through a corner, this gives up, and returns a point that is left.
std::optional<std::uint32_t> cut_into_hulls(std::span<const Precise2> ring, double radius,
                                            std::vector<Hull>& hulls);

}  // namespace cairn

// Mechanisms that have been put across something thin.
//
// Each body would leave the scenery on its own side, and tear the joints between the two sides
// open. So before the step the mechanism is moved as a whole, to the side where most of its mass
// is. If it has no room there, or the world holds it, only the bodies on the wrong side are put
// through, and their joints then draw them in. A surface that fits between two bodies, as the cable
// of a cable car does, is left there.
#pragma once

#include <cstdint>

#include "model.hpp"

namespace cairn {

/// Whether an obstacle lies between a body and one that is jointed to it.
bool may_straddle(const Model& model, std::uint32_t row, const ObstacleRecord& obstacle);

/// Frees each mechanism in which a body has just been placed across a fixed obstacle.
void free_straddlers(Model& model);

}  // namespace cairn

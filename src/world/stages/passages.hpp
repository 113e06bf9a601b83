// One-way obstacles: which of them are solid to which circles.
//
// Depth cannot tell a circle that is pressed into a platform from one that is nearly through it
// from below. So each ghost remembers how its circle came.
#pragma once

#include <cstdint>
#include <span>

#include "contents/contents.hpp"

namespace cairn {

/// Whether a circle is outside a surface, but for rounding.
bool is_clear(const Clearance& clearance, float radius);

/// What a one-way surface is now to a circle that has this clearance.
Passage next_passage(Passage before, const Surfaces& surfaces, Surface surface,
                     const Clearance& clearance, float radius);

/// What it is to a circle with no history. `depth` is the overlap, in radii, that still stands.
Passage first_passage(const Surfaces& surfaces, Surface surface, const Clearance& clearance,
                      float radius, float depth, double delay = 0);

/// Whether a body is partway through a one-way surface.
bool is_passing_through(std::uint32_t body, const Contents& contents);

/// Sets the passages of a new arena's ghosts from the old arena, from the contacts that have woken,
/// and from what the caller has done. `old_bodies` has one for each new circle.
void inherit_passages(const Arena& old, std::span<const std::uint32_t> old_bodies,
                      Contents& contents);

}  // namespace cairn

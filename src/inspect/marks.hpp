// Pointing out what has gone wrong in a world.
#pragma once

#include "cairn/inspect/draw.hpp"
#include "pen.hpp"

namespace cairn::inspect {

/// A ring and an arrow where each leaked circle got out, or as near to there as is in view.
void mark_leaks(Pen& pen, const World& world, const DrawOptions& options);

/// A ring around each circle of an overlap, and an edge on each body.
void mark_overlap(const Pen& pen, const World& world, const Overlap& overlap);

}  // namespace cairn::inspect

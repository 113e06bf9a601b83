// Making what is built of shaped bodies stand as it would if they were truly rigid.
//
// Contacts are springs, so a tall stack of them would sway for a long time, and a taller one would
// buckle. This follows the load from the ground up, and mends both.
//
// - A body that is pinned at two points to things that cannot move cannot move either. Whatever
//   speed it has is that of the springs, and is damped.
// - Each storey bends by its stiffness k, under a moment of M = Σ m g (height above it) for each
//   radian of tilt. By Dunkerley's formula the whole stands while Σ M / k < 1. As k goes with
//   1 / substep², that asks for a pace.
#pragma once

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// At the end of a step, once the islands have been judged. It acts only in some steps, since what
/// it mends is slow. It steadies the mechanisms in the same ones.
void brace(const Model& model, Batch& batch);

}  // namespace cairn

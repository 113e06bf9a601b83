// Moving apart overlap that no force made.
#pragma once

#include "contents/arena.hpp"

#include "contents/surfaces.hpp"
#include "machine.hpp"
#include "pace.hpp"

namespace cairn {

/// Changes positions, and no velocity or load.
void ease(Arena& arena, const Surfaces& surfaces, Machine& machine, Pacing pacing);

}  // namespace cairn

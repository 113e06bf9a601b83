// Moving apart overlap that no force made.
#pragma once

#include <cstdint>

#include "arena.hpp"
#include "machine.hpp"
#include "pace.hpp"
#include "surfaces.hpp"

namespace cairn {

/// Whether the survey found slack that should be eased in this step.
bool is_easing_due(const Contacts& contacts, std::uint64_t step_count);

/// Changes positions, and no velocity or load.
void ease(Arena& arena, const Surfaces& surfaces, Machine& machine, Pacing pacing);

}  // namespace cairn

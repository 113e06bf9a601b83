// Keeping the ghosts where their surfaces are.
#pragma once

#include "contents/arena.hpp"
#include "contents/surfaces.hpp"

namespace cairn {

/// Puts each ghost of a group against its circle, at the gap and with the motion of its surface. A
/// ghost whose corner is hidden by a face steps aside and leaves its load to that face. Give a
/// duration if a substep follows: the group's `unseen` is then right for it.
void place_ghosts(Arena& arena, const Surfaces& surfaces, std::uint32_t group,
                  float substep_duration = 0);

}  // namespace cairn

// What Tiers sounds like.
#pragma once

#include "cairn/kit/sound.hpp"
#include "tiers/rules.hpp"

namespace cairn::games::tiers {

/// Appends the sounds of the step that the rules have just taken.
void add_sounds(const Rules& rules, kit::Sounds& sounds);

}  // namespace cairn::games::tiers

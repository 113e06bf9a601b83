// What each happening sounds like.
#pragma once

#include "cairn/kit/sound.hpp"
#include "catapult/happening.hpp"

namespace cairn::games::catapult {

/// Appends the cues for one step. Of many knocks at once, only the hardest is heard.
void play(const Happenings& happenings, kit::Sounds& sounds);

}  // namespace cairn::games::catapult

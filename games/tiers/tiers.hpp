// Tiers: drop stones into a jar, where two of a kind merge into the next.
//
// Read tiers.cpp first, which joins the parts, and then rules.cpp. The rest is for show.
#pragma once

#include "cairn/kit/game.hpp"

namespace cairn::games::tiers {

class Rules;

kit::GameInfo info();

/// What a player from outside may look at. `info` must have started the game.
const Rules& rules_of(const kit::Game& game);

}  // namespace cairn::games::tiers

// Tiers: drop stones into a jar, where two of a kind merge into the next.
//
// Read tiers.cpp first, which joins the parts, and then rules.cpp. The rest is for show.
#pragma once

#include "cairn/kit/game.hpp"

namespace cairn::games::tiers {

kit::GameInfo info();

}  // namespace cairn::games::tiers

// A player of Tiers, with a pointer and one button.
#pragma once

#include "cairn/kit/game.hpp"
#include "tiers/rules.hpp"

namespace cairn::games::tiers {

/// It judges each place by what the stone would meet first, and looks no further ahead.
kit::Bot make_bot(const Rules& rules);

}  // namespace cairn::games::tiers

// What is shown around the jar: the next stone, and the chart of the chain.
#pragma once

#include "cairn/kit/game.hpp"
#include "tiers/layout.hpp"

namespace cairn::games::tiers {

/// `arrival` goes from 0 to 1 as the stone appears.
void draw_next(const kit::Canvas& canvas, Format format, int tier, float arrival);

/// The chain is lit, and its stones awake, as far as the tier `reached`.
void draw_chart(const kit::Canvas& canvas, Format format, int reached);

}  // namespace cairn::games::tiers

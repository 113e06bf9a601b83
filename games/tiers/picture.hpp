// Drawing a frame of Tiers.
#pragma once

#include "cairn/kit/game.hpp"
#include "tiers/effects.hpp"
#include "tiers/rules.hpp"

namespace cairn::games::tiers {

void draw_picture(const kit::Canvas& canvas, const Rules& rules, const Effects& effects);

}  // namespace cairn::games::tiers

// Platformer: run and jump to the cairn at the end of each level.
//
// The rules are in journey, stage and hero, and tell what happened as `News`. All else only reads.
#pragma once

#include "cairn/kit/game.hpp"

namespace cairn::games::platformer {

kit::GameInfo info();

}  // namespace cairn::games::platformer

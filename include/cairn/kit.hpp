// All that a game needs: the engine and the kit. The desktop shell has headers of its own.
#pragma once

// IWYU pragma: begin_exports
#include "cairn/cairn.hpp"
#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/clock.hpp"
#include "cairn/kit/color.hpp"
#include "cairn/kit/digest.hpp"
#include "cairn/kit/draw_list.hpp"
#include "cairn/kit/game.hpp"
#include "cairn/kit/input.hpp"
#include "cairn/kit/particles.hpp"
#include "cairn/kit/random.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/kit/scorecard.hpp"
#include "cairn/kit/sound.hpp"
#include "cairn/kit/timers.hpp"
// IWYU pragma: end_exports

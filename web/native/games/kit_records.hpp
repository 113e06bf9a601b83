// The layout of the kit's types. web/shell/calls.ts has the other half.
#pragma once

#include "cairn/kit/cabinet.hpp"
#include "records.hpp"

namespace cairn::web {

CAIRN_RECORD(kit::Screen, size, touch);
CAIRN_ENUM(kit::PointerEvent::Type, down, move, up, cancel);
CAIRN_ENUM(kit::PointerEvent::Button, primary, middle, secondary);
CAIRN_RECORD(kit::PointerEvent, type, position, button, finger);

CAIRN_ENUM(kit::Wave, sine, triangle, square, noise);
CAIRN_RECORD(kit::Cue, wave, frequency, glide_to, duration, volume, delay);

CAIRN_ENUM(kit::Phase, title, playing, paused, over);
CAIRN_ENUM(kit::Standing, playing, won, lost);
CAIRN_RECORD(kit::Outcome, standing, score, steps, hash);
CAIRN_RECORD(kit::Scorecard, best, muted);

}  // namespace cairn::web

// Drawing a frame of the sandbox.
#pragma once

#include "cairn/kit/game.hpp"
#include "sandbox/workshop.hpp"

namespace cairn::games::sandbox {

/// How much of the screen's top the title and the figures take, in points.
inline constexpr float header_height = 56;
/// How much the line of help takes, above the toolbar.
inline constexpr float help_height = 20;

void draw_picture(const kit::Canvas& canvas, const Workshop& workshop);

}  // namespace cairn::games::sandbox

// Placing labels on a picture.
#pragma once

#include "cairn/kit/draw_frame.hpp"
#include "desktop/paint/surface.hpp"
#include "desktop/paint/typesetter.hpp"

namespace cairn::desktop {

/// A text item's font size, in pixels.
double font_size(const Surface& surface, const kit::DrawItem& item);

/// False for text that is too small, too faint or too far away to be worth setting.
bool may_show(const Surface& surface, const kit::DrawItem& item);

void draw_text(const Surface& surface, const kit::DrawItem& item, const Label& label);

}  // namespace cairn::desktop

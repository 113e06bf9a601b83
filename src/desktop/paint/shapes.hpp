// Circles, capsules, boxes and polygons.
#pragma once

#include <span>

#include "cairn/kit/draw_frame.hpp"
#include "desktop/paint/surface.hpp"

namespace cairn::desktop {

/// Draws a circle, a capsule or a box.
void draw_box(const Surface& surface, const kit::DrawItem& item);

void draw_polygon(const Surface& surface, const kit::DrawItem& item, std::span<const Vec2> corners);

}  // namespace cairn::desktop

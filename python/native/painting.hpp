// Frames to pixels.
#pragma once

#include <array>

#include "cairn/kit/draw_list.hpp"
#include "codec.hpp"

namespace cairn::python {

/// A width and a height in pixels.
using Size = std::array<int, 2>;

/// Four bytes for each pixel, row by row from the top left corner.
py::object paint(const kit::DrawList& list, Size size);

/// How many points a picture has. A larger one is sharper, and has no thinner lines.
Vec2 screen_of(Size size);

}  // namespace cairn::python

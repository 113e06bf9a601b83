// From what is drawn to a shape of the engine's.
#pragma once

#include <optional>

#include "cairn/shape.hpp"
#include "tiled/affine.hpp"
#include "tiled/drawing.hpp"

namespace cairn::tiled {

/// The shape of a drawing whose own frame is taken somewhere by a transform. A point, a text and
/// whatever has no size have none. What has no area is a `Chain` with no radius.
std::optional<Shape> outline_of(const Drawing& drawing, const Affine& transform);

/// A shape of those kinds, moved without turning.
Shape shifted(Shape shape, Point by);

}  // namespace cairn::tiled

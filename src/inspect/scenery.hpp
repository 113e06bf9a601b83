// Drawing what circles meet and hang from.
#pragma once

#include "cairn/world.hpp"
#include "pen.hpp"

namespace cairn::inspect {

/// The floor of the bounds, which lies under everything.
void draw_ground(const Pen& pen, Bounds bounds);
/// `room` is what `inside_walls` gives.
void draw_walls(const Pen& pen, Bounds bounds, Bounds room);
void draw_obstacle(const Pen& pen, const Obstacle& obstacle);
void draw_link(const Pen& pen, const Link& link);
/// A dot where a link holds each of its circles and bodies.
void draw_eyelets(const Pen& pen, const Link& link);

}  // namespace cairn::inspect

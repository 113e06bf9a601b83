// Writing the arena's results back to the circles.
#pragma once

#include "contents/arena.hpp"
#include "contents/enclosure.hpp"

namespace cairn {

/// Updates the positions and angles of the awake circles among `bodies`, and keeps them inside the
/// walls.
///
/// A wall holds a circle slightly inside itself, as every contact does. Moving the circle out would
/// feed the pile energy in every step, so only its published position is moved, and the solver
/// keeps the true one.
void publish(Arena& arena, Range bodies, Enclosure enclosure, Circles& circles);

}  // namespace cairn

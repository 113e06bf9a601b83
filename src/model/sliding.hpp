// Moving a circle by hand, without crossing a fixed surface.
#pragma once

#include <optional>

#include "features.hpp"
#include "function_ref.hpp"

namespace cairn {

/// Where a circle ends that is taken towards a point, and that slides along each fixed obstacle
/// which it would go into by more than a contact yields. It tells the normal of each. None if
/// nothing is in its way.
std::optional<Precise2> slide(const Scenery& scenery, const Viewer& viewer, Precise2 to,
                              FunctionRef<void(Precise2)> meet);

/// The place inside the walls that a circle slides to, or as near to one as fixed obstacles let it.
Vec2 slide_inside_walls(const Scenery& scenery, Vec2 center, float radius, Filter filter);

/// Whether a fixed obstacle is on a circle's straight way, or has its centre inside.
bool is_obstructed(const Scenery& scenery, const Viewer& viewer, Precise2 to);

}  // namespace cairn

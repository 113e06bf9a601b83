// How much of a world there is to see.
#pragma once

#include <optional>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

/// A region that holds a world's walls, obstacles, circles and bodies, and `home` if that is given.
/// It leaves out only those that have fallen far below, which would shrink the rest to a dot.
Bounds region_for(const World& world, std::optional<Bounds> home = {});

}  // namespace cairn::games::sandbox

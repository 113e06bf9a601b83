// Finding at load what would go wrong later in a run.
#pragma once

#include <cstddef>
#include <span>

#include "cairn/result.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// Goes through the actions in the order of `schedule`, with no physics. Refuses a spawn that the
/// engine would refuse, a name that two things would have at once, and the removal of a name that
/// nothing has by then.
Status rehearse(const Scene& scene, std::span<const std::size_t> schedule);

}  // namespace cairn::scene

// Telling whether a saved world can have come from a scene.
#pragma once

#include <optional>
#include <string>

#include "cairn/world.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// Describes a difference between two worlds that stepping cannot explain, if there is one. The
/// rehearsed one has had the scene's actions up to the saved one's step, and no steps.
std::optional<std::string> first_difference(const Scene& scene, const World& rehearsed,
                                            const World& saved);

}  // namespace cairn::scene

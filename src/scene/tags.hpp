// How a saved world, which holds no names, still tells which thing has which.
//
// What a scene starts with has the same handle in every run. What an action adds does not, since
// merges and breaks free handles at times that only the physics knows. Such a thing is known by its
// user value.
#pragma once

#include <cstddef>
#include <span>

#include "cairn/result.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// Gives a user value to each named thing that an action adds without one, or changes to 0: 2^63
/// plus that action's place in `schedule`. In a scene that merges, refuses such a circle, body,
/// link or joint if it shares its own. In one whose joints can break, that goes for links and
/// joints.
Status tag_newcomers(Scene& scene, std::span<const std::size_t> schedule);

}  // namespace cairn::scene

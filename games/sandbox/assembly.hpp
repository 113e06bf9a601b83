// Things that joints hold together, and that the hand moves as one.
#pragma once

#include <vector>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

struct Assembly {
  std::vector<BodyId> members{};
  float mass = 0;
  bool anchored = false;  ///< Whether a joint other than a grab holds it to the world.
};

/// A circle or body that is in the world, and all that joints join to it, directly or not.
Assembly assembly_of(const World& world, BodyId id);

}  // namespace cairn::games::sandbox

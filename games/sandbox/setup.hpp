// What the sandbox works out from a scene before it starts.
#pragma once

#include <string>

#include "scene/playback.hpp"

namespace cairn::games::sandbox {

struct Setup {
  std::string title;
  scene::Playback start;
  Bounds home;             ///< Shows the scene, and the places where its actions will add things.
  CircleOptions newcomer;  ///< What the player adds: one like the scene's own, at rest.
};

Result<Setup> set_up(scene::Scene scene, std::string title);

}  // namespace cairn::games::sandbox

// The sandbox: any scene, as a game on the kit. docs/sandbox.md describes its controls.
#pragma once

#include <string>

#include "cairn/kit/game.hpp"
#include "cairn/result.hpp"
#include "scene/scene.hpp"

namespace cairn::games::sandbox {

/// The sandbox for a scene. Refuses what `scene::Playback::start` does.
Result<kit::GameInfo> info(scene::Scene scene, std::string title);

}  // namespace cairn::games::sandbox

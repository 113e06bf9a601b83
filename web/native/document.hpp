// Scenes arrive as tokens from web/src/engine/document.ts, so the module needs no JSON parser.
#pragma once

#include <string>

#include "scene/scene.hpp"
#include "wire.hpp"

namespace cairn::web {

/// The scene in a request, or what is wrong with it.
struct SceneRequest {
  Result<scene::Scene> scene = scene::Scene{};
};

template <>
struct Codec<SceneRequest> {
  static std::string signature() { return "Document"; }
  static void read(Reader& in, SceneRequest& request);
};

}  // namespace cairn::web

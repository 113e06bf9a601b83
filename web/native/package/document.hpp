// Scenes arrive as tokens from web/src/engine/document.ts, so the module needs no JSON parser.
#pragma once

#include <string>

#include "scene/scene.hpp"
#include "wire.hpp"

namespace cairn::web {

/// The rest of a request, so it is a call's last parameter.
struct SceneTokens {
  Reader reader{nullptr};
};

template <>
struct Codec<SceneTokens> {
  static std::string signature() { return "Document"; }
  static void read(Reader& in, SceneTokens& tokens) { tokens.reader = in; }
};

Result<scene::Scene> read_scene(SceneTokens tokens);

}  // namespace cairn::web

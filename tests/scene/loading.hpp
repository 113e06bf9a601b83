// Short ways to load a scene from text.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "scene/playback.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

inline Scene parsed(std::string_view text) { return parse(std::string(text)).value(); }

inline Playback started(std::string_view text) { return Playback::start(parsed(text)).value(); }

/// The message with which loading fails, or "accepted".
inline std::string refusal(std::string_view text) {
  Result<Scene> scene = parse(std::string(text));
  if (!scene) return scene.error().message;
  const Result<Playback> playback = Playback::start(std::move(scene).value());
  return playback ? "accepted" : playback.error().message;
}

}  // namespace cairn::scene

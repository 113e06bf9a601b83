// Short ways to load a scene from text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/playback.hpp"
#include "scene/scene.hpp"
#include "support/files.hpp"

namespace cairn::scene {

inline Scene parsed(std::string_view text) { return parse(std::string(text)).value(); }

inline Playback started(std::string_view text) { return Playback::start(parsed(text)).value(); }

inline std::string fixture(const std::string& name) {
  return test::text_in(CAIRN_FIXTURES "/" + name);
}

inline void advance(Playback& playback, int steps) {
  for (int i = 0; i < steps; ++i) {
    playback.apply_due_actions().value();
    playback.world().step();
  }
}

/// Those of the circles and then of the bodies, oldest first.
inline std::vector<std::string> names(const Playback& playback) {
  std::vector<std::string> found;
  for (const Circle& circle : playback.world().circles()) {
    found.emplace_back(playback.name_of(circle.id));
  }
  for (const Body& body : playback.world().bodies()) found.emplace_back(playback.name_of(body.id));
  return found;
}

/// The handle of what has a name, or none.
template <class Id>
Id named(const Playback& playback, std::string_view name) {
  return std::get<Id>(playback.find(name).value_or(Id{}));
}

/// The message with which loading fails, or "accepted".
inline std::string refusal(std::string_view text) {
  Result<Scene> scene = parse(std::string(text));
  if (!scene) return scene.error().message;
  const Result<Playback> playback = Playback::start(std::move(scene).value());
  return playback ? "accepted" : playback.error().message;
}

}  // namespace cairn::scene

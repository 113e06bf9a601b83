// Scenes with Tiled maps. This is a target of its own, so that a program can read scenes without
// the importer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cairn/tiled.hpp"
#include "scene/scene.hpp"

namespace cairn::scene {

/// Like `parse`, for a scene that may have the key "tiled". `path` is the scene's own.
Result<Scene> parse_with_map(std::string bytes, std::string_view path, const tiled::ReadFile& read);

/// Whether a file's text, in UTF-8, is Tiled's and not a scene.
bool is_map(std::string_view text);

/// A scene of one map, under gravity. If nothing gives any layer a role, the visible ones are
/// solid.
Result<Scene> scene_of_map(std::string_view path, const tiled::ReadFile& read,
                           std::vector<tiled::LayerRole> layers);

}  // namespace cairn::scene

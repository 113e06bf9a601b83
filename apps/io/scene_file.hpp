// Opening what `cairn run` and `cairn view` are given: a scene, or a Tiled map in place of one.
#pragma once

#include <string>
#include <vector>

#include "cairn/tiled.hpp"
#include "scene/scene.hpp"

namespace cairn::app {

struct OpenedScene {
  scene::Scene scene;
  std::vector<std::string> map_files;  ///< The map, its tilesets and its templates.
};

/// `layers` is for a map alone. Whatever goes wrong throws a `Failure` that names the file.
OpenedScene open_scene(const std::string& path, const std::vector<tiled::LayerRole>& layers);

}  // namespace cairn::app

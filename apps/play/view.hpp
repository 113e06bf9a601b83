// `cairn view`.
#pragma once

#include <string>
#include <vector>

#include "cairn/desktop/picture.hpp"
#include "cairn/tiled.hpp"

namespace cairn::app {

struct ViewOptions {
  std::string scene;
  std::vector<tiled::LayerRole> layers;  ///< For a map in place of a scene.
  desktop::Resolution size;
};

/// Shows a scene in the sandbox until its window is closed, or throws a `Failure`.
void view(const ViewOptions& options);

}  // namespace cairn::app

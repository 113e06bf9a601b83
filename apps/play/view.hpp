// `cairn view`.
#pragma once

#include <string>

#include "cairn/desktop/picture.hpp"

namespace cairn::app {

struct ViewOptions {
  std::string scene;
  desktop::Resolution size;
};

/// Shows a scene in the sandbox until its window is closed, or throws a `Failure`.
void view(const ViewOptions& options);

}  // namespace cairn::app

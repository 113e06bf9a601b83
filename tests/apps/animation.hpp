// Playing a GIF, as a viewer does.
#pragma once

#include <filesystem>
#include <vector>

#include "cairn/kit/color.hpp"

namespace cairn::app {

struct Animation {
  int hundredths = 0;                           ///< How long it lasts.
  std::vector<std::vector<kit::Color>> frames;  ///< All that shows at each, row by row.
};

/// Throws if the file is not a whole GIF.
Animation animation_in(const std::filesystem::path& gif);

}  // namespace cairn::app

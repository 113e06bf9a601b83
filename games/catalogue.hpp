// The games that come with Cairn.
#pragma once

#include <vector>

#include "cairn/kit/game.hpp"

namespace cairn::games {

/// Every game that games/CMakeLists.txt lists, in that order.
std::vector<kit::GameInfo> catalogue();

}  // namespace cairn::games

// Where things go on a screen. The jar never moves, so a pointer means the same on every screen.
#pragma once

#include <cstdint>

#include "cairn/kit/game.hpp"

namespace cairn::games::tiers {

enum class Format : std::uint8_t {
  wide,  ///< The next stone is left of the jar, and the chain is a ring on its right.
  tall,  ///< The next stone is above the jar, and the chain is a row below it.
};

struct Layout {
  Format format{};
  Bounds view{};
};

/// Whichever layout shows the jar larger.
Layout layout_for(const kit::Screen& screen);

}  // namespace cairn::games::tiers

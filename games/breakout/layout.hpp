// Where things go on a screen.
#pragma once

#include "cairn/kit/game.hpp"

namespace cairn::games::breakout {

/// The lists of levels and bricks have units of their own, in which a brick is as large as on the
/// field and text has this size.
inline constexpr float list_text_size = 6.4F;
inline constexpr float list_width = 66;
inline constexpr float list_gap = 12;

struct Layout {
  /// Has the field under the top bar, with room below it for a finger if there is one.
  Bounds view{};
  /// The field's units for each of the lists'. They grow with it, but shrink only while legible.
  float list_scale = 1;
  /// How much the key to the bricks takes under the field. None if the lists fit beside it.
  float strip_height = 0;
};

Layout layout_for(const kit::Screen& screen);

}  // namespace cairn::games::breakout

// What the rules tell the score, the effects and the sounds.
#pragma once

#include <cstdint>
#include <vector>

#include "catapult/stuff.hpp"

namespace cairn::games::catapult {

struct Happening {
  enum class Type : std::uint8_t {
    draw,  ///< The sling has been pulled a notch further.
    launch,
    split,
    knock,
    smash,
    blast,
    snip,    ///< A rope is cut.
    splash,  ///< Something has fallen out of the map.
    vanish,  ///< A spent shot is cleared away.
    cleared,
    failed,
  };

  Type type{};
  Vec2 position{};
  Stuff stuff{};
  float size = 0;  ///< The speed of a knock, the share of a draw, or else a radius.
  int points = 0;
};

using Happenings = std::vector<Happening>;

}  // namespace cairn::games::catapult

// The things that one tile or object gives.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cairn/tiled/map.hpp"
#include "tiled/drawing.hpp"
#include "tiled/traits.hpp"

namespace cairn::tiled {

/// Where a tile or an object is, and what it is made of.
struct Figure {
  Point center{};      ///< The origin of its frame, which is its body's.
  double degrees = 0;  ///< The angle of that frame.
  std::span<const Drawing> shapes{};
  Affine to_frame{};  ///< From where those are drawn.
};

/// Made once for a tile, and pressed onto the map wherever that tile is.
struct Stamp {
  std::vector<Thing<ObstacleOptions>> obstacles{};
  std::optional<Thing<BodyOptions>> body{};
};

/// Which layer, object and tile a stamp comes from.
struct Provenance {
  std::uint32_t layer = 0;
  std::uint32_t object = 0;
  std::uint32_t gid = 0;
};

/// Each shape takes the traits that its own properties leave it. Those with the role `bodies` make
/// one body, and each of the others an obstacle.
Stamp make_stamp(const Figure& figure, const Traits& traits, Provenance from, const Place& place);

/// Adds a stamp's things to a map, moved by so much, unless that would pass a limit.
void press(const Stamp& stamp, Point shift, Map& map, const Place& place);

}  // namespace cairn::tiled

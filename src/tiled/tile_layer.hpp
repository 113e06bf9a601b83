// From the cells of a layer to few things.
#pragma once

#include <cstdint>

#include "cairn/tiled/map.hpp"
#include "tiled/tilesets.hpp"
#include "tiled/traits.hpp"

namespace cairn::tiled {

/// Adds the things of the layer that has this index and these traits, in the order of reading.
///
/// Like tiles side by side make one box, if each is a box as wide as its cell. If they are as high
/// too, that box takes in the same run of each row below. How the layer is cut into chunks changes
/// nothing.
void add_tiles(std::uint32_t layer, const Traits& traits, const Tilesets& tilesets, Map& map,
               const Place& place);

}  // namespace cairn::tiled

// From the objects of a layer to those of a map, and to their things.
#pragma once

#include <cstdint>

#include "cairn/tiled/map.hpp"
#include "tiled/drawing.hpp"
#include "tiled/tilesets.hpp"
#include "tiled/traits.hpp"

namespace cairn::tiled {

/// Adds an object of the layer that has this index and these traits. The drawing's position is in
/// the map, and its gid is the map's.
void add_object(Drawing drawing, std::uint32_t layer, const Traits& traits,
                const Tilesets& tilesets, Map& map, const Place& place);

}  // namespace cairn::tiled

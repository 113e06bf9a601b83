// Custom properties.
#pragma once

#include <cstddef>

#include "cairn/tiled/map.hpp"
#include "tiled/node.hpp"

namespace cairn::tiled {

/// The properties of a map, a layer, a tileset, a tile or an object.
Properties read_properties(const Node& owner);

/// Gives `own` those of the others that it lacks.
void inherit(Properties& own, const Properties& others, const Place& place);

/// About how much memory a copy takes.
std::size_t bytes_of(const Properties& properties);

}  // namespace cairn::tiled

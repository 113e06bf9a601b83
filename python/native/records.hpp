// The codecs of the types in record_list.hpp. The package's modules have a class for each.
#pragma once

#include "cairn/cairn.hpp"
#include "cairn/inspect/measure.hpp"
#include "cairn/tiled.hpp"
#include "reflection.hpp"

namespace cairn::python {

using inspect::Energy, inspect::Overlap;
using tiled::Chunk, tiled::Layer, tiled::LayerType, tiled::Map, tiled::Object, tiled::ObjectType,
    tiled::Placed, tiled::Role, tiled::Thing, tiled::Tile, tiled::Tileset;

#define CAIRN_RECORD CAIRN_RECORD_CODEC
#define CAIRN_ENUM CAIRN_ENUM_CODEC
#include "record_list.hpp"
#undef CAIRN_RECORD
#undef CAIRN_ENUM

}  // namespace cairn::python

// The list of a map's layers, and which role each has.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cairn/tiled/load.hpp"
#include "tiled/node.hpp"

namespace cairn::tiled {

/// A layer whose contents are still to be read.
struct LayerEntry {
  Layer layer;
  Node node;
  std::optional<std::size_t> group;  ///< The index of the one that it is in.
};

/// All layers of a map with their roles, each group before what is in it. Refuses options that
/// name a layer which is not there.
std::vector<LayerEntry> list_layers(const Node& map, const Options& options);

}  // namespace cairn::tiled

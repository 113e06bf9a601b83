// The cells of a tile layer, from each of the ways in which they are written.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cairn/tiled/map.hpp"
#include "tiled/node.hpp"

namespace cairn::tiled {

/// `map` gives the size of a layer that does not state its own.
std::vector<Chunk> read_chunks(const Node& layer, const Node& map);

/// Reads decimal digits, with any blanks around them.
std::optional<std::uint32_t> gid_in(std::string_view text);

}  // namespace cairn::tiled

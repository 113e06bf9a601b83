// What both kinds of query ask of the things that an index finds.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/query.hpp"
#include "contents/circles.hpp"
#include "convex.hpp"

namespace cairn {

inline bool admits(const QueryFilter& query, Filter thing) {
  return (thing.layers & query.mask) != 0 && (!query.layers || (thing.mask & *query.layers) != 0);
}

/// The outline of the circle whose handle has this index, if there is one and the query admits it.
inline std::optional<Convex> admitted_circle(const Circles& circles, std::uint32_t index,
                                             const QueryFilter& query) {
  const std::uint32_t row = circles.slots.row(index);
  if (row == no_index || circles.id(row) == query.ignore ||
      !admits(query, circles.traits[row].filter)) {
    return std::nullopt;
  }
  return Convex{disc_at(circles.positions[row], circles.radii[row])};
}

}  // namespace cairn

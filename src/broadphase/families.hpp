// Keeping things that ignore one another out of one another's searches.
#pragma once

#include <bit>
#include <cstdint>

#include "cairn/filter.hpp"

namespace cairn {

/// A filter that meets every filter which can meet anything.
inline constexpr Filter any_filter{all_layers, all_layers};

/// A filter that meets whatever either of these meets.
constexpr Filter joined(Filter a, Filter b) { return {a.layers | b.layers, a.mask | b.mask}; }

inline constexpr std::uint32_t family_count = 8;

/// Things of one family are filed together. Those that meet their like are family 0. The rest, such
/// as sparks and debris, can lie on one spot by the thousand, and are filed by their lowest layer.
constexpr std::uint32_t family_of(Filter filter) {
  const auto lowest = static_cast<std::uint32_t>(std::countr_zero(filter.layers));
  return meets(filter, filter) ? 0 : 1 + lowest % (family_count - 1);
}

}  // namespace cairn

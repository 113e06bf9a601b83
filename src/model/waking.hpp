// Waking the sleepers that a search finds.
#pragma once

#include <cstdint>
#include <vector>

#include "model.hpp"

namespace cairn {

/// Of the sets that a search finds, the lowest wakes first, whatever order the index has them in.
template <class Search>
void wake_in_order(Model& model, Search search) {
  std::vector<std::uint32_t> sets;
  search([&](std::uint32_t set) {
    if (sets.empty() || sets.back() != set) sets.push_back(set);
  });
  sort_distinct(sets);
  for (const std::uint32_t set : sets) model.islands.wake(set, model.bodies);
}

}  // namespace cairn

// Making the grids through which the members of sets are found.
#pragma once

#include <cstdint>
#include <vector>

#include "islands.hpp"

namespace cairn {

class Sorting {
 public:
  void sort_members(IslandSet& set, const BodyTable& bodies);
  void sort_loose(Islands& islands, const BodyTable& bodies);

  RowGrid::Sorter sorter;

 private:
  void list(const IslandSet& set, const BodyTable& bodies);

  std::vector<FatDisc> discs_;
  std::vector<Filter> filters_;
  std::vector<Place> places_;
};

}  // namespace cairn

// Furnishing a new set with its members and their contacts. `numbers` are those of the entrants
// that are to be its members, in order.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "entrants.hpp"
#include "machine.hpp"
#include "model.hpp"

namespace cairn {

/// Makes the members, with the motion that they had in their old sets.
void move_in(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> numbers,
             IslandSet& set, Machine& machine);

/// Gives a large island the pairs of a scan whose order is that of its members.
void take_pairs(const Model& model, const Entrants& entrants,
                std::span<const std::uint32_t> numbers, const PairScan& scan, IslandSet& set);

/// Finds the pairs of small islands, by trying them all.
class Pairing {
 public:
  void pair_up(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> numbers,
               IslandSet& set);

 private:
  std::vector<FatDisc> discs_;
  std::vector<Edge> pairs_;
};

/// Gives the circles their contacts with the scenery.
void add_slots(const Model& model, const Entrants& entrants, std::span<const std::uint32_t> numbers,
               IslandSet& set);

}  // namespace cairn

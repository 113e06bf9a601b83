// Finding the contacts of the shaped bodies of a new set.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "entrants.hpp"
#include "machine.hpp"
#include "model.hpp"

namespace cairn {

class ShapeContactFinder {
 public:
  /// Gives the members their postures. Takes the pairs that have a shaped body out of the set's
  /// list, and makes contacts of those whose outlines are within their margins, and likewise with
  /// the scenery. `members` are the numbers of its entrants, whose old sets must still be there.
  /// If it is awake, manifolds whose bodies have not moved are kept.
  void find(Model& model, const Entrants& entrants, std::span<const std::uint32_t> members,
            IslandSet& set, bool is_awake, Machine& machine);

 private:
  /// What one band finds, with its slots counted from 0.
  struct Finds {
    Shaped shaped;
    std::vector<Surface> surfaces;
    /// New marks for members, which wait here while other bands read the old ones.
    std::vector<std::pair<std::uint32_t, Marks>> marks;
    std::vector<std::uint32_t> stale;  ///< Slots that are to be found anew, in vectors.
  };

  void take_pairs(IslandSet& set);
  /// Puts what the bands have found into the set.
  void gather(IslandSet& set) const;

  std::vector<Edge> pairs_;               ///< Each in the order of a `ShapeContact`.
  std::vector<float> gaps_;               ///< For each pair.
  std::vector<std::uint32_t> pair_ends_;  ///< For each member, as is the next.
  std::vector<float> leeways_;
  std::vector<Finds> finds_;
};

}  // namespace cairn

// The working space of bracing.hpp.
#pragma once

#include <cstdint>
#include <vector>

#include "lists.hpp"
#include "precise.hpp"

namespace cairn {

struct Structure {
  /// Springs at some points, and their stiffness against turning together, × substep².
  struct Springs {
    double stiffness = 0;
    Precise2 first_moment{};
    double second_moment = 0;
  };

  /// One body at first, and at a root all that stands together on a storey.
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t storey = no_index;  ///< How many loaded contacts are between it and the scenery.
    bool is_held = false;
    double mass = 0;
    double moment = 0;   ///< Σ mass × the potential of gravity.
    double bending = 0;  ///< Σ M / k, over substep², on the worst way up from here.
    Springs under{};
  };

  /// A loaded contact, as the body that was reached later sees it.
  struct Bearing {
    std::uint32_t body = 0;
    std::uint32_t other = no_index;  ///< None for the scenery.
    Springs springs{};
  };

  std::vector<Node> nodes;
  std::vector<std::uint32_t> order;  ///< From the ground up.
  std::vector<Bearing> bearings;     ///< Likewise.
};

}  // namespace cairn

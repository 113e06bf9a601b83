// Bending a mechanism at its hinges, so that it fits where it has been put.
#pragma once

#include <cstdint>
#include <vector>

#include "model.hpp"

namespace cairn {

/// A body of a mechanism, in a list where it comes after the one that it hangs on.
struct Bone {
  std::uint32_t row = 0;
  std::uint32_t parent = no_index;     ///< In that list. None for the world.
  const JointRecord* joint = nullptr;  ///< To that. None for the first of a free mechanism.
  Placement now{};
  Placement folded{};
};

/// The angle to try after another: 0, a little, as much the other way, and so on.
double next_swing(double swing);

/// Of a body that stood so.
Collider collider_at(const Model& model, std::uint32_t row, const Placement& placement);

/// How much deeper than any contact gets a body would be in the scenery, if it stood so.
double excess_depth(const Model& model, std::uint32_t row, const Placement& placement);

/// Carries each bone that has a joint along with its parent, and swings it about a hinge by as
/// little as takes it clear of the scenery. Returns how ill they all fit then, which may be 0.
double fold(const Model& model, std::vector<Bone>& bones);

}  // namespace cairn

// The shortest straight move that frees a concave body from what it has been put into.
//
// Its centre says little of where such a body is: that of a horseshoe on a peak lies under the
// peak. So a few ways are followed until all of its hulls are clear.
#pragma once

#include <optional>

#include "collider.hpp"
#include "function_ref.hpp"

namespace cairn {

/// Visits at least the hulls that a body touches, each after its own, and both in the world.
using Surroundings = FunctionRef<void(const Collider&, HullPairs)>;

/// What a move costs for each unit of its length. Infinite if it is not allowed, and then
/// for all longer ones too.
using Toll = FunctionRef<double(Precise2)>;

/// The cheapest move that it finds, if any costs less than `most`.
std::optional<Precise2> find_escape(const Collider& body, double size, double most,
                                    Surroundings surroundings, Toll toll);

}  // namespace cairn

// Passing the hits of one moment through the joints of their bodies.
//
// A jointed body answers an impulse as its whole mechanism does: by (M + Jᵀ W J)⁻¹ in place of M⁻¹.
// The part of that among the bodies that are hit is all that `Clash` needs to know.
#pragma once

#include "function_ref.hpp"
#include "moment.hpp"

namespace cairn {

/// Solves the moment's clash, and bends the paths of all the bodies of its mechanisms. Those
/// that were not hit themselves are listed in `ImpactSpace::carried`.
///
/// Returns the share of the clash's jolts that is to be given. It is less than 1 if a joint broke
/// on the way, and what still closes is then another hit.
double transmit(const Moment& moment, FunctionRef<void()> solve_clash);

}  // namespace cairn

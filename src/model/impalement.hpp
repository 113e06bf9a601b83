// Bodies that have been put, or have grown or merged, across something thin.
//
// Such a body has hulls on both sides of it. If each took its own shortest way out, they would hold
// the body there. So it leaves as a whole: by the way that escape.hpp finds, or else on the side
// where its centre is.
//
// `own` is a hull of the body and `other` what it meets, both in the world. `nearest` is their
// manifold.
#pragma once

#include "collider.hpp"
#include "function_ref.hpp"
#include "manifold.hpp"

namespace cairn {

/// The gap up to which `severs` may hold.
double severing_gap(const Collider& body, double size);

/// Whether `other` lies between a hull and the next, where it may only touch each. They are a `gap`
/// apart along a `normal`.
bool severs(const Collider& body, const Hull& own, const Hull& other, Precise2 normal, double gap,
            double size);

/// What is to stand for `nearest`. No way leads through a face that `is_inside` some further mass.
Manifold way_off(const Collider& body, const Hull& own, const Hull& other, const Manifold& nearest,
                 double size, FunctionRef<bool(Precise2)> is_inside);

/// The same where `other` is of a body. Two of like size part along the line between their centres.
Manifold way_apart(const Collider& a, const Collider& b, const Hull& own, const Hull& other,
                   const Manifold& nearest, double size);

}  // namespace cairn

// Bodies that have been put, or have grown or merged, across something thin.
//
// Such a body has hulls on both sides of it. If each took its own shortest way out, they would hold
// the body there. So it leaves as a whole, on the side where its centre is.
//
// `own` is a hull of the body and `other` what it meets, both in the world. `nearest` is their
// manifold.
#pragma once

#include "collider.hpp"
#include "function_ref.hpp"
#include "manifold.hpp"

namespace cairn {

/// Whether `other` lies between a hull and the next, where it may only touch each. They are a `gap`
/// apart along a `normal`.
bool severs(const Collider& body, const Hull& own, const Hull& other, Precise2 normal, double gap,
            double size);

/// Whether the centre of a body lies in its hollow, and in or beyond what it is on, as that of a
/// horseshoe on a peak does. The centre then tells nothing of which side the body is on.
/// `is_beyond(point)` tells whether it is so as seen from a point that is free.
bool is_draped(const Collider& body, FunctionRef<bool(Precise2)> is_beyond);

/// What is to stand for `nearest`. No way leads through a face that `is_inside` some further mass.
Manifold way_off(const Collider& body, const Hull& own, const Hull& other, const Manifold& nearest,
                 double size, FunctionRef<bool(Precise2)> is_inside);

/// The same where `other` is of a body. Two of like size part along the line between their centres.
Manifold way_apart(const Collider& a, const Collider& b, const Hull& own, const Hull& other,
                   const Manifold& nearest, double size);

}  // namespace cairn

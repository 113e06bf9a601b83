// Keeping the speed of pinched circles sane.
//
// A driven obstacle never yields, so where it closes on another surface it would squirt out what is
// between them at any speed. Those circles still go wherever they must, but they keep no more speed
// than a few times the obstacle's, or than the fastest in their island had already.
#pragma once

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// At the end of a substep. Until the last, it looks only at the bodies that are restless.
void restrain_pinched(const Model& model, const Batch& batch);

}  // namespace cairn

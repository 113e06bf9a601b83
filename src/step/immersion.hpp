// Fields, as they act on a batch: each substep has its own kick for each body that is in one.
#pragma once

#include "batch.hpp"
#include "model.hpp"

namespace cairn {

/// Lists the bodies that may be in a field within the step.
void find_immersed(const Model& model, Batch& batch);

/// Notes what acts on them beside the fields, once that is in their kicks.
void keep_dry_kicks(Batch& batch);

/// Mends their kicks and their forecasts for the substep that begins.
void apply_fields(Model& model, Batch& batch);

}  // namespace cairn

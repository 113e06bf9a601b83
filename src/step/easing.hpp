// Reviewing the contacts at the end of a step, and moving apart overlap that no force made.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "machine.hpp"
#include "model.hpp"

namespace cairn {

/// Fills in the bodies' reports.
void review_contacts(Model& model, Batch& batch, Machine& machine);

/// Sums the reports up for each island. Returns whether any is to be eased, and leaves an `excess`
/// in the reports of all the bodies of those, and of no others.
bool judge_islands(Batch& batch);

/// Changes positions, and no velocity or load.
void ease_overlaps(const Model& model, Batch& batch, Machine& machine);

}  // namespace cairn

// The mechanisms' part in the stages of a step.
#pragma once

#include "batch.hpp"
#include "event_log.hpp"
#include "model.hpp"

namespace cairn {

/// Ahead of a substep's contacts, so that they see what the joints will do.
void anticipate_joints(const Model& model, Batch& batch);

/// After them. The joints have the last word, so no contact opens one.
void solve_joints(const Model& model, Batch& batch);

/// Closes the joints that hits have opened.
void mend_joints(const Model& model, Batch& batch);

/// The same after easing, which holds its bodies back by itself.
void mend_eased_joints(Batch& batch);

/// Writes back the joints' loads and angles.
void store_joints(Batch& batch);

/// Damps the mechanisms that rest on fixed scenery, as `brace` does for stacks.
void steady_mechanisms(const Scenery& scenery, float interval, Batch& batch);

/// Tells of the joints that broke in this step, and removes them.
void remove_broken_joints(Model& model, const Batches& batches, EventLog& events);

}  // namespace cairn

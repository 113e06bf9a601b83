// Stopping the bodies that a step takes out of the supported ranges. docs/limits.md states them.
//
// Calls keep what goes into a world in range, but a step can take it anywhere, and extremes that
// meet can overflow. A body to which that happens is lost: it is put back where it began the step,
// and to sleep, and so is all that is linked to it.
#pragma once

#include <cstdint>
#include <vector>

#include "batch.hpp"
#include "event_log.hpp"
#include "island_builder.hpp"
#include "model.hpp"

namespace cairn {

struct Runaways {
  std::vector<std::uint32_t> ends;  ///< In the events, of each run of lost bodies that are linked.
  std::vector<bool> stopped;        ///< By row. Empty if none is.
};

/// After the last movement of the step: lists as `restless` the bodies that are off their margins
/// or may be out of range, and counts those that are leaving.
void find_restless(Batch& batch, const Kernels& kernels);

/// After that, and before anything reads where the step ended.
void stop_runaways(Model& model, const Batches& batches, Runaways& runaways, EventLog& events);

/// After publishing.
void put_runaways_to_sleep(Model& model, const Runaways& runaways, IslandBuilder& builder,
                           Machine& machine, EventLog& events);

}  // namespace cairn

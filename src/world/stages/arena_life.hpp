// For how long an arena serves.
#pragma once

#include "contents/contents.hpp"
#include "machine.hpp"

namespace cairn {

/// Between steps: whether it is likely to serve for the whole of the next one.
bool arena_will_last(const Contents& contents, Machine& machine);

/// Between substeps: whether so many circles are off their leashes, or about to be, that sweeping
/// them would cost more than a new arena.
bool arena_is_outrun(const Contents& contents, Machine& machine);

}  // namespace cairn

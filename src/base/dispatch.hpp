// Choosing among the compiled copies of a vector kernel. Highway's own dispatch is one choice for
// the whole process; this one is for each world.
//
// Highway compiles a kernel's file once for each of its targets. Each pass adds an overload that
// takes `Target<HWY_TARGET>`, so no list of targets is written down.
#pragma once

#include <hwy/detect_targets.h>

#include <cstdint>

#include "instruction_set.hpp"

namespace cairn {

template <std::int64_t bit>
struct Target {};

/// Highway gives a faster target a lower bit.
constexpr std::int64_t fastest_of(std::int64_t targets) { return targets & -targets; }

/// Calls `visit` with the `Target` of an instruction set.
template <std::int64_t targets = HWY_TARGETS>
auto dispatch(InstructionSet set, auto visit) {
  constexpr std::int64_t first = fastest_of(targets);
  if constexpr (targets != first) {
    if (set.target != first) return dispatch<targets - first>(set, visit);
  }
  return visit(Target<first>{});
}

}  // namespace cairn

// What a world computes with. None of it affects a result.
#pragma once

#include "instruction_set.hpp"
#include "kernels.hpp"
#include "profiler.hpp"
#include "workers.hpp"

namespace cairn {

struct Machine {
  Machine(InstructionSet set, int threads, bool profile)
      : workers(threads), instruction_set(set), kernels(kernels_for(set)), profiler(profile) {}

  Workers workers;
  InstructionSet instruction_set;
  Kernels kernels;
  Profiler profiler;
};

}  // namespace cairn

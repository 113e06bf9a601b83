// What a world computes with. None of it affects a result.
#pragma once

#include "instruction_set.hpp"
#include "kernels.hpp"
#include "workers.hpp"

namespace cairn {

struct Machine {
  Machine(InstructionSet set, int threads)
      : workers(threads), instruction_set(set), kernels(kernels_for(set)) {}

  Workers workers;
  InstructionSet instruction_set;
  Kernels kernels;
};

}  // namespace cairn

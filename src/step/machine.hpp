// What a world computes with. None of it affects a result.
#pragma once

#include "instruction_set.hpp"
#include "kernels.hpp"
#include "profiler.hpp"
#include "workers.hpp"

namespace cairn {

struct Machine {
  Machine(InstructionSet set, int thread_count, bool profile)
      : workers(thread_count),
        threads(thread_count),
        instruction_set(set),
        kernels(kernels_for(set)),
        profiler(profile) {}

  [[nodiscard]] bool is_like(const Machine& other) const {
    return threads == other.threads && instruction_set.target == other.instruction_set.target &&
           profiler.enabled() == other.profiler.enabled();
  }

  Workers workers;
  int threads;
  InstructionSet instruction_set;
  Kernels kernels;
  Profiler profiler;
};

}  // namespace cairn

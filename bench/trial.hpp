// Measuring the time and memory of one world.
#pragma once

#include <functional>
#include <vector>

#include "arguments.hpp"
#include "cairn/world.hpp"

namespace cairn::bench {

/// A world, and the steps of it that are to be timed.
struct Run {
  World world;
  int steps = 0;
};

/// Sets up a run, which may take steps that are not timed.
using Trial = std::function<Run()>;

struct Cost {
  double milliseconds = 0;  ///< A step.
  double bytes = 0;  ///< How far peak resident memory rose, the scene's description included.
};

/// Each trial's median cost over interleaved rounds. Every run has a process of its own, because a
/// peak cannot be reset and memory that an earlier run had freed would hide a later one's needs.
std::vector<Cost> measure(const std::vector<Trial>& trials, const Options& options);

}  // namespace cairn::bench

// Where a world's time goes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cairn {

/// The wall time spent in one stage of the step.
struct StageTime {
  std::string_view name{};  ///< For people. The stages may change from release to release.
  double seconds = 0;       ///< Over all steps.
};

/// Totals over all steps since the world was made with `WorldOptions::profile`.
struct Profile {
  std::vector<StageTime> stages{};  ///< In the order of a step.
  std::uint64_t steps = 0;          ///< How many the totals cover.
  std::uint64_t substeps = 0;       ///< Of the island that had most, over all steps.
  std::uint64_t searches = 0;       ///< Steps in which contacts were found anew.
  std::uint64_t contacts = 0;       ///< Pairs near enough to be solved, counted once in each step.
  std::uint64_t impacts = 0;        ///< Those that were reported as events.
};

}  // namespace cairn

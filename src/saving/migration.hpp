// Carrying on from a world that was saved under other rules.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "machine.hpp"
#include "model.hpp"

namespace cairn {

/// The groups that sleep, as the world's part of a file lists them.
struct Sleepers {
  std::vector<std::uint32_t> rows{};
  std::vector<std::uint32_t> ends{};          ///< Of each group, in `rows`.
  std::vector<std::uint32_t> group_of_row{};  ///< None for one that is awake.
};

/// Gives islands to a model that has only the world's part.
void start_afresh(Model& model, std::span<const Vec2> velocities, const Sleepers& sleepers,
                  Machine& machine);

}  // namespace cairn

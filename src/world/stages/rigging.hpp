// Putting the awake links to the solver.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/contents.hpp"
#include "tethers.hpp"

namespace cairn {

/// Linked circles sleep and wake together, so a link with one end awake has both in the arena.
class Rigging {
 public:
  Rigging(const Circles& circles, Links& links, const Arena& arena)
      : circles_(circles), links_(links), arena_(arena) {}

  /// Lists the awake links and reviews them. Returns the substeps a second that they need.
  float survey(Pacing pacing);

  [[nodiscard]] std::span<Tether> tethers() { return tethers_; }

 private:
  const Circles& circles_;
  Links& links_;
  const Arena& arena_;
  std::vector<std::uint32_t> awake_;
  std::vector<Tether> tethers_;
};

}  // namespace cairn

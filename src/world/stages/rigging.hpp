// Putting the awake links to the solver, in runs.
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
  float review_awake_links(Pacing pacing);
  void lay_run(std::uint32_t first);
  void extend_run(std::uint32_t body, std::uint32_t run);
  [[nodiscard]] std::uint32_t body_of(CircleId id) const;

  const Circles& circles_;
  Links& links_;
  const Arena& arena_;
  std::vector<Tether> loose_;          ///< Those in no run yet. The others have no tie.
  std::vector<std::uint32_t> order_;   ///< The awake links.
  std::vector<std::uint32_t> place_;   ///< In `loose_`, of each awake link.
  std::vector<std::uint32_t> run_of_;  ///< The latest run to pass through each body.
  std::vector<Tether> tethers_;
};

}  // namespace cairn

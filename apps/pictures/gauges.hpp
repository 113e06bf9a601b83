// The figures of a world, step after step.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cairn/inspect/measure.hpp"

namespace cairn::app {

/// Keeps what it knows of the sleepers until one comes or goes, as they cost a step nothing either.
class Gauges {
 public:
  /// Call this at the start and after each step.
  void observe(const World& world);

  [[nodiscard]] inspect::Energy energy() const { return energy_; }
  [[nodiscard]] const std::optional<inspect::Overlap>& worst_overlap() const { return overlap_; }

 private:
  [[nodiscard]] bool has_same_sleepers(const World& world) const;
  void measure_sleepers(const World& world);

  std::vector<CircleId> awake_;
  std::size_t count_ = 0;  ///< Of circles and bodies.
  std::optional<inspect::Overlap> sleepers_overlap_;
  std::optional<inspect::Overlap> overlap_;
  inspect::Energy energy_;
};

}  // namespace cairn::app

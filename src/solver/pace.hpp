// How many substeps a step gets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hasher.hpp"

namespace cairn {

/// Chooses the number of substeps from the world's state alone. A contact's depth goes with the
/// square of the substep, so the count rises at once with the root of the strain. It falls only
/// after a calm spell, because every change makes a pile settle anew.
class Pace {
 public:
  explicit Pace(float step_duration);

  [[nodiscard]] std::uint32_t substeps() const { return substeps_; }
  [[nodiscard]] float substep_duration() const {
    return step_duration_ / static_cast<float>(substeps_);
  }

  /// Asks for at least this many substeps in the next step.
  void demand(float substeps);

  /// Decides the next step, given the strain of each batch under the present count.
  void decide(std::span<const float> strain);

  void hash(Hasher& hasher) const { hasher.add(substeps_, calm_steps_, calm_peak_, demanded_); }

 private:
  [[nodiscard]] float governing_strain(std::span<const float> strain);

  float step_duration_;
  float most_substeps_;
  std::uint32_t substeps_ = 1;
  std::uint32_t calm_steps_ = 0;
  float calm_peak_ = 0;
  float demanded_ = 0;
  std::vector<float> sorted_;
};

}  // namespace cairn

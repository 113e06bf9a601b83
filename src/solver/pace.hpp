// How many substeps a step gets.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cairn {

/// What the kernels need to know of the pace.
struct Pacing {
  float step_duration = 0;
  float substep_duration = 0;
  float depth_limit = 0;    ///< In radii: the depth of a resting contact whose strain is 1.
  float overlap_limit = 0;  ///< In radii: what lifting aims for. Crowds are given no leniency here.
  float total_weight = 0;   ///< Of the circles that are awake.
};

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

  [[nodiscard]] Pacing pacing(std::size_t batch_count, float total_weight) const;

  /// Asks for at least this many substeps in the next step.
  void demand(float substeps);

  /// Decides the next step, given the strain of each batch under the present count. While a driven
  /// obstacle is among the circles, there is a most that their load may ask for.
  void decide(std::span<const float> strain, std::optional<float> most_when_stirred = {});

  [[nodiscard]] bool is_sound() const {
    return substeps_ >= 1 && static_cast<float>(substeps_) <= most_substeps_ &&
           std::ranges::all_of(calms_, [&](const Calm& calm) {
             return calm.peak >= 0 && calm.peak <= most_substeps_;
           });
  }
  static void fields(auto& self, auto& archive) {
    archive(self.substeps_);
    for (auto& calm : self.calms_) archive(calm.steps, calm.peak);
  }

 private:
  /// The highest need over the latest steps.
  struct Calm {
    std::uint32_t steps = 0;
    float peak = 0;
  };

  void change_to(float substeps);
  [[nodiscard]] float governing_strain(std::span<const float> strain, bool stirred);

  float step_duration_;
  float most_substeps_;
  std::uint32_t substeps_ = 1;
  std::array<Calm, 2> calms_{};
  float demanded_ = 0;
  std::vector<float> sorted_;
};

}  // namespace cairn

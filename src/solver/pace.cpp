#include "pace.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "tuning.hpp"

namespace cairn {
namespace {

/// How far above the need a new count is set. Less, and the load's ripples change it again.
constexpr float headroom = 1.05F;

/// Up to this many batches, the very worst contact sets the pace. Beyond, one batch in
/// `batches_per_outlier` may exceed the limit, by at most the factor `outlier_strain`: the worst of
/// a great many contacts is a freak, and serving it would slow them all.
constexpr std::size_t batches_without_outliers = 600;
constexpr std::size_t batches_per_outlier = 50;
constexpr float outlier_strain = 5;

}  // namespace

Pace::Pace(float step_duration)
    : step_duration_(step_duration),
      most_substeps_(std::ceil(step_duration * tuning::highest_substep_rate)) {}

void Pace::demand(float substeps) { demanded_ = std::max(demanded_, substeps); }

float Pace::governing_strain(std::span<const float> strain) {
  if (strain.empty()) return 0;
  const float worst = std::ranges::max(strain);
  if (strain.size() <= batches_without_outliers) return worst;
  sorted_.assign(strain.begin(), strain.end());
  const auto outliers = (strain.size() - batches_without_outliers) / batches_per_outlier;
  const auto nth = sorted_.begin() + static_cast<std::ptrdiff_t>(outliers);
  std::ranges::nth_element(sorted_, nth, std::greater{});
  return std::max(*nth, worst / outlier_strain);
}

void Pace::decide(std::span<const float> strain) {
  const auto present = static_cast<float>(substeps_);
  const float for_load = present * std::sqrt(governing_strain(strain));
  const float wanted = std::clamp(std::max(for_load * headroom, demanded_), 1.0F, most_substeps_);
  const bool too_few = std::max(for_load, demanded_) > present;
  demanded_ = 0;

  calm_peak_ = std::max(calm_peak_, wanted);
  const bool calm = static_cast<float>(++calm_steps_) * step_duration_ >= tuning::calm_time;
  if (!too_few && !calm) return;
  if (too_few || calm_peak_ * headroom < present) {
    substeps_ = static_cast<std::uint32_t>(std::ceil(calm_peak_));
  }
  calm_steps_ = 0;
  calm_peak_ = 0;
}

}  // namespace cairn

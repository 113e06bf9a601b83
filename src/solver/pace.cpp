#include "pace.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "tuning.hpp"

namespace cairn {
namespace {

/// How far above the need a new count is set. Less, and the load's ripples change it again.
constexpr float headroom = 1.05F;

/// The count falls once the need has stayed under a share of it for a while. A large saving is
/// taken soon. A small one waits for longer than a tall pile takes to ring once, or the count would
/// follow the ringing and keep it going.
struct Spell {
  float seconds;
  float share;
};
constexpr std::array spells{Spell{0.3F, 0.75F}, Spell{1.0F, 1.0F}};

/// A substep of about this many batches costs next to nothing, so small worlds, where each circle
/// is in plain view, are held to a tighter limit. More, and a single jar gets slow.
constexpr float nearly_free_batches = 8;

/// Up to this many batches, the very worst contact sets the pace. Beyond, one batch in
/// `batches_per_outlier` may exceed the limit, by at most the factor `outlier_strain`: the worst of
/// a great many contacts is a freak, and serving it would slow them all.
constexpr std::size_t batches_without_outliers = 600;
constexpr std::size_t batches_per_outlier = 25;
constexpr float outlier_strain = 5;

/// Where an obstacle ploughs through a crowd, the worst contacts are those that it crushes, and no
/// number of substeps relieves them. Fewer, and the load that it bears is soft too.
constexpr std::size_t stirred_batches_per_outlier = 10;

/// Over this many further batches the limit itself loosens, by up to this factor. Lifting still
/// brings a resting crowd within the strict limit. More, and a crowd is visibly soft when it lands.
constexpr float batches_in_a_crowd = 1600;
constexpr float crowd_leniency = 2.2F;

}  // namespace

Pace::Pace(float step_duration)
    : step_duration_(step_duration),
      most_substeps_(std::ceil(step_duration * tuning::highest_substep_rate)) {}

Pacing Pace::pacing(std::size_t batch_count, float total_weight) const {
  const float strictness = 1 + nearly_free_batches / static_cast<float>(batch_count + 2);
  const float crowd =
      (static_cast<float>(batch_count) - batches_without_outliers) / batches_in_a_crowd;
  const float leniency = 1 + (crowd_leniency - 1) * std::clamp(crowd, 0.0F, 1.0F);
  return {step_duration_, substep_duration(), tuning::resting_depth * leniency / strictness,
          tuning::resting_depth / strictness, total_weight};
}

void Pace::demand(float substeps) { demanded_ = std::max(demanded_, substeps); }

float Pace::governing_strain(std::span<const float> strain, bool stirred) {
  if (strain.empty()) return 0;
  const float worst = std::ranges::max(strain);
  if (strain.size() <= batches_without_outliers) return worst;
  sorted_.resize(strain.size());
  std::ranges::copy(strain, sorted_.begin());
  const auto outliers = (strain.size() - batches_without_outliers) /
                        (stirred ? stirred_batches_per_outlier : batches_per_outlier);
  const auto nth = sorted_.begin() + static_cast<std::ptrdiff_t>(outliers);
  std::ranges::nth_element(sorted_, nth, std::greater{});
  return stirred ? *nth : std::max(*nth, worst / outlier_strain);
}

void Pace::decide(std::span<const float> strain, std::optional<float> most_when_stirred) {
  const auto present = static_cast<float>(substeps_);
  const float for_load =
      std::min(present * std::sqrt(governing_strain(strain, most_when_stirred.has_value())),
               most_when_stirred.value_or(most_substeps_ + 1));
  const float wanted = std::clamp(std::max(for_load * headroom, demanded_), 1.0F, most_substeps_);
  const bool too_few = std::max(for_load, demanded_) > present;
  demanded_ = 0;

  if (too_few) return change_to(wanted);
  for (std::size_t index = 0; index < spells.size(); ++index) {
    Calm& calm = calms_[index];
    calm.peak = std::max(calm.peak, wanted);
    if (static_cast<float>(++calm.steps) * step_duration_ < spells[index].seconds) continue;
    if (std::ceil(calm.peak) < present * spells[index].share) return change_to(calm.peak);
    calm = {};
  }
}

void Pace::change_to(float substeps) {
  substeps_ = static_cast<std::uint32_t>(std::ceil(substeps));
  calms_ = {};
}

}  // namespace cairn

#include "pace.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "tuning.hpp"

namespace cairn {

float most_substeps(float step_duration) { return std::ceil(step_duration * tuning::highest_rate); }

void Pace::decide(float for_load, float for_motion, float step_duration) {
  const auto change_to = [this](float count) {
    *this = {.substeps = static_cast<std::uint32_t>(std::ceil(count))};
  };
  const auto present = static_cast<float>(substeps);
  // With 1 first, a need that has overflowed into NaN is passed over.
  const float wanted = std::min(std::max({1.0F, for_load * tuning::headroom, for_motion}),
                                most_substeps(step_duration));
  if (for_load > present || for_motion > present) return change_to(wanted);

  for (const bool is_long : {false, true}) {
    Calm& calm = calms[is_long ? 1 : 0];
    calm.peak = std::max(calm.peak, wanted);
    const float seconds = static_cast<float>(++calm.steps) * step_duration;
    if (seconds < (is_long ? tuning::long_calm : tuning::short_calm)) continue;
    if (std::ceil(calm.peak) < present * (is_long ? 1 : tuning::large_saving)) {
      return change_to(calm.peak);
    }
    calm = {};
  }
}

Allowance allowance_for(std::uint32_t contact_count) {
  const auto count = static_cast<float>(contact_count);
  const float strict =
      tuning::resting_depth * (count + tuning::few_contacts) / (count + 3 * tuning::few_contacts);
  const float crowds = std::clamp((count / tuning::crowd - 1) / 2, 0.0F, 1.0F);
  return {.depth = strict * (1 + (tuning::crowd_leniency - 1) * crowds), .overlap = strict};
}

float depth_among_joints(std::uint32_t contact_count, std::uint32_t jointed,
                         std::uint32_t members) {
  const float depth = allowance_for(contact_count).depth;
  const float share = static_cast<float>(std::min(jointed, contact_count)) /
                      (static_cast<float>(members) + tuning::few_contacts / 4);
  return depth + (tuning::resting_depth * tuning::crowd_leniency - depth) * share;
}

float governing_strain(std::span<float> strains, std::uint32_t contact_count, bool stirred) {
  const float worst = std::ranges::max(strains);
  if (contact_count <= tuning::crowd) return worst;

  const std::size_t outliers =
      (contact_count - tuning::crowd) * (stirred ? 2 : 1) / tuning::contacts_per_outlier;
  const auto nth =
      strains.begin() + static_cast<std::ptrdiff_t>(std::min(outliers, strains.size() / 2));
  std::ranges::nth_element(strains, nth, std::greater{});
  return stirred ? *nth : std::max(*nth, worst / (tuning::crowd_leniency * tuning::crowd_leniency));
}

}  // namespace cairn

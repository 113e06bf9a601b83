#include "pace.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "tuning.hpp"

namespace cairn {
namespace {

/// None up to `least` contacts, and all of it from three times as many.
float leniency_for(std::uint32_t contact_count, std::uint32_t least) {
  const float times = static_cast<float>(contact_count) / static_cast<float>(least);
  const float share = std::clamp((times - 1) / 2, 0.0F, 1.0F);
  return 1 + (tuning::leniency - 1) * share;
}

}  // namespace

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
  return {.depth = strict * leniency_for(contact_count, tuning::crowd), .overlap = strict};
}

float hidden_depth_for(std::uint32_t contact_count) {
  return allowance_for(contact_count).overlap * leniency_for(contact_count, tuning::pile);
}

float depth_among_joints(std::uint32_t contact_count, std::uint32_t jointed,
                         std::uint32_t members) {
  const float depth = allowance_for(contact_count).depth;
  const float share = static_cast<float>(std::min(jointed, contact_count)) /
                      (static_cast<float>(members) + tuning::few_contacts / 4);
  return depth + (tuning::resting_depth * tuning::leniency - depth) * share;
}

float governing_strain(std::span<float> strains, std::uint32_t contact_count, bool stirred) {
  const float worst = std::ranges::max(strains);
  if (contact_count <= tuning::crowd) return worst;

  const std::size_t outliers =
      (contact_count - tuning::crowd) * (stirred ? 3 : 2) / (2 * tuning::contacts_per_outlier);
  // A heap of the worst few, with the least of them on top.
  const std::span few = strains.first(std::min(outliers, strains.size() / 2) + 1);
  std::ranges::make_heap(few, std::greater{});
  for (const float strain : strains.subspan(few.size())) {
    if (strain <= few[0]) continue;
    std::ranges::pop_heap(few, std::greater{});
    few.back() = strain;
    std::ranges::push_heap(few, std::greater{});
  }
  return stirred ? few[0] : std::max(few[0], worst / (tuning::leniency * tuning::leniency));
}

}  // namespace cairn

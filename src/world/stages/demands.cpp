#include "stages/demands.hpp"

#include <algorithm>
#include <cmath>

#include "tuning.hpp"

namespace cairn {
namespace {

/// Speed alone asks for at most this many substeps a second. Sweeping is exact at any speed, so the
/// substeps only keep the sweeps short, and beyond this they cost more than they save.
constexpr float highest_rate_for_speed = 480;

/// Whatever that costs, an obstacle whose tip moves far turns by at most this many radians in a
/// substep. The contact pass takes its course as straight, and with more it would miss a hit.
constexpr float longest_swing = 0.05F;

float substeps_for_turning(const ObstacleRecord& obstacle, float smallest_radius, float duration) {
  const auto swing = static_cast<float>(obstacle.swing_speed() * duration);
  const float most = std::max(duration * highest_rate_for_speed,
                              std::abs(obstacle.spin) * duration / longest_swing);
  return std::min(swing / smallest_radius, most);
}

}  // namespace

float substeps_for_motion(const Contents& contents, Needs needs) {
  const Arena& arena = contents.arena;
  if (arena.circle_count == 0) return 0;

  const float duration = contents.settings.step_duration;
  const float sag = tuning::gravity_sag * arena.smallest_radius;
  // With 0 first, a demand that has overflowed into NaN is passed over.
  float substeps =
      std::max({0.0F, duration * std::sqrt(needs.acceleration / sag), duration * needs.link_rate,
                std::min(arena.mean_travel, duration * highest_rate_for_speed)});
  for (const ObstacleId id : contents.surfaces.driven()) {
    const ObstacleRecord& obstacle = contents.surfaces.obstacle(id);
    if (obstacle.sensor) continue;
    substeps = std::max(substeps, substeps_for_turning(obstacle, arena.smallest_radius, duration));
  }
  return substeps;
}

}  // namespace cairn

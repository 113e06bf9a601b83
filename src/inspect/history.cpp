#include "history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <ranges>

namespace cairn::inspect {
namespace {

/// A circle that stays within this many radii is still. The engine lets it wander 0.005, but a
/// jitter of less can keep it awake, because the engine also looks a step ahead.
constexpr float still_spread = 0.002F;
}  // namespace

bool is_finite(const Sample& sample) {
  return std::isfinite(sample.position.x + sample.position.y + sample.velocity.x +
                       sample.velocity.y + sample.angle + sample.spin) &&
         std::isnormal(sample.radius) && sample.radius > 0;
}

// Walks back from the last frame, and ends each history where its circle is first missing.
std::vector<History> histories_in(std::span<const Frame> frames) {
  std::vector<History> histories;
  const Frame& last = frames.back();
  for (const Sample& sample : last.circles) {
    if (sample.gone || !sample.asleep) histories.push_back({sample.id, {{last.time, &sample}}});
  }
  std::ranges::sort(histories, {}, &History::id);

  double later = last.time;
  for (const Frame& frame : std::views::reverse(frames)) {
    if (!(frame.time < later) || !std::isfinite(later - frame.time)) continue;
    for (const Sample& sample : frame.circles) {
      const auto history = std::ranges::lower_bound(histories, sample.id, {}, &History::id);
      if (history == histories.end() || history->id != sample.id || !is_finite(sample)) continue;
      if (history->entries.back().time == later) history->entries.push_back({frame.time, &sample});
    }
    later = frame.time;
  }
  for (History& history : histories) std::ranges::reverse(history.entries);
  return histories;
}

Motion motion_of(const History& history) {
  const Sample& last = history.last();
  float farthest = 0;
  for (const History::Entry& entry : history.entries) {
    farthest = std::max(farthest, length(entry.sample->position));
  }
  const float grain = std::numeric_limits<float>::epsilon() * farthest / last.radius;
  Motion motion{.still = still_spread + 4 * grain};
  double turned = 0;
  const History::Entry* later = &history.entries.back();
  for (const History::Entry& entry : std::views::reverse(history.entries)) {
    const Sample& sample = *entry.sample;
    if (sample.asleep) break;
    // The spin tells how many whole turns lie between two angles.
    const double expected = (sample.spin + later->sample->spin) / 2 * (later->time - entry.time);
    const double seen = later->sample->angle - sample.angle;
    turned -= expected + std::remainder(seen - expected, 2 * std::numbers::pi);
    motion.center.push_back({entry.time, (sample.position - last.position) / last.radius,
                             sample.velocity / last.radius});
    motion.rim.push_back({entry.time, {static_cast<float>(turned), 0}, {sample.spin, 0}});
    later = &entry;
  }
  std::ranges::reverse(motion.center);
  std::ranges::reverse(motion.rim);
  return motion;
}

}  // namespace cairn::inspect

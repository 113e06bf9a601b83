// Naming the way in which each circle fails to rest.
#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "cairn/inspect/rest.hpp"
#include "history.hpp"
#include "track.hpp"

namespace cairn::inspect {
namespace {

/// A circle that stays within this many radii, and turns, does so in place.
constexpr float in_place_spread = 0.1F;
/// A velocity goes nowhere if the circle covers less than this share of the distance.
constexpr float nowhere_share = 0.1F;
/// Slower than this many radii a second, such a velocity is only the solver's residue.
constexpr float least_stuck_speed = 0.05F;

/// How long "recently" is, in seconds. Shorter takes a pause for stillness; longer, a circle that
/// has stopped is still blamed.
constexpr double recent_seconds = 2;
/// A shorter record, in seconds, shows only a quick cycle or a velocity that goes nowhere.
constexpr double least_seconds = 0.5;
constexpr std::size_t least_points = 8;

// How much of its speed a circle keeps from one quarter of the record to the last. In a gas, many
// circles slow down by chance, so a small loss counts only if most circles share it.
constexpr float sure_slowing = 0.3F;
constexpr float shared_slowing = 0.88F;

Track last_share(Track track, double share) {
  return last_seconds(track, duration_of(track) * share);
}

Track recent(Track track) {
  return last_seconds(track, std::min(recent_seconds, duration_of(track) / 2));
}

std::pair<Track, Track> last_two_quarters(Track track) {
  const Track half = last_share(track, 0.5);
  const Track late = last_share(track, 0.25);
  return {half.first(half.size() - late.size() + 1), late};
}

/// The mean speed in the last quarter of a track, as a share of that in the quarter before.
float slowing_of(Track track) {
  const auto [early, late] = last_two_quarters(track);
  const float early_speed = mean_speed(early);
  return early_speed > 0 ? mean_speed(late) / early_speed : 1;
}

bool goes_nowhere(Track track, float still) {
  const float spread = spread_of(track);
  const float onward = length(mean_velocity(track));
  if (onward > least_stuck_speed && spread < nowhere_share * onward * duration_of(track)) {
    return true;
  }
  // A velocity that keeps changing its direction should at least show from one point to the next.
  const double stride = mean_speed(track) * finest_spacing(track);
  return stride > still && spread < nowhere_share * stride;
}

/// The pattern in a track, in radii. `common_slowing` is that of the typical moving circle.
Finding pattern_of(Track track, float still, float common_slowing) {
  const Track lately = recent(track);
  const Track half = last_share(track, 0.5);
  const auto as = [&](Fault fault, Vec2 velocity = {}) {
    return Finding{.fault = fault, .speed = mean_speed(lately), .velocity = velocity};
  };
  const auto drift_in = [&](Track part) {
    const bool telling = duration_of(part) >= least_seconds && spread_of(part) > still;
    return telling ? steady_drift(part) : std::nullopt;
  };
  if (track.size() < least_points) return as(Fault::unknown);

  const std::optional<Cycle> cycle = find_cycle(track, still / 2);
  if (!cycle && goes_nowhere(lately, still)) return as(Fault::stuck, mean_velocity(lately));
  if (const auto drift = drift_in(half)) {
    // It may be gathering speed, so the latest that can be measured is told.
    return as(Fault::creeping, drift_in(lately).value_or(*drift));
  }
  if (cycle) {
    Finding finding = as(Fault::periodic);
    finding.period = cycle->period;
    finding.amplitude = cycle->amplitude;
    finding.half_life = cycle->half_life;
    return finding;
  }
  if (duration_of(track) < least_seconds) return as(Fault::unknown);
  if (spread_of(lately) <= still) return as(Fault::kept_awake);

  const float slowing = slowing_of(track);
  if (slowing < sure_slowing || std::max(slowing, common_slowing) < shared_slowing) {
    Finding finding = as(Fault::settling);
    finding.half_life = half_life_of(slowing, duration_of(track) / 4);
    return finding;
  }
  if (const auto drift = drift_in(lately)) return as(Fault::creeping, *drift);
  return as(Fault::irregular);
}

/// The pattern of the centre, or of the rim if that says more, in the world's units.
Finding pattern_of(const Motion& motion, float radius, float common_slowing) {
  Finding finding = pattern_of(motion.center, motion.still, common_slowing);
  if (finding.fault > Fault::creeping && spread_of(recent(motion.center)) < in_place_spread) {
    const Finding turning = pattern_of(motion.rim, motion.still, common_slowing);
    const bool says_more = turning.fault <= Fault::creeping || finding.fault == Fault::kept_awake;
    if (says_more && turning.fault < finding.fault) {
      finding = turning;
      finding.in_place = true;
      finding.velocity = {};
    }
  }
  finding.spin = mean_velocity(recent(motion.rim)).x;
  finding.speed *= radius;
  finding.velocity = finding.velocity * radius;
  finding.amplitude *= radius;
  return finding;
}

Finding departure_of(const History& history) {
  auto first = history.entries.end() - 1;
  while (first != history.entries.begin() && first[-1].sample->gone) --first;
  return {.fault = Fault::left,
          .speed = is_finite(history.last()) ? length(history.last().velocity) : 0,
          .time = first->time,
          .position = first->sample->position};
}

/// Blames the moving obstacle that touched a circle last, if one has since a time.
void blame_driver(const History& history, double since, Finding& finding) {
  const auto touch =
      std::find_if(history.entries.rbegin(), history.entries.rend(),
                   [](History::Entry entry) { return entry.sample->driver.has_value(); });
  if (touch == history.entries.rend() || touch->time < since) return;
  finding.fault = Fault::driven;
  finding.driver = touch->sample->driver;
  finding.time = touch->time;
  finding.position = touch->sample->position;
  finding.velocity = {};
  finding.half_life = 0;
}

bool has_left(const History& history) { return history.last().gone || !is_finite(history.last()); }

/// How the circles that move slow down together: by their median, or by their energy if that keeps
/// more. In a small gas, most circles can lose speed to one.
float common_slowing_of(std::span<const History> histories) {
  const auto squared_speed = [](const Point& point) { return dot(point.velocity, point.velocity); };
  std::vector<float> slowings;
  double early_energy = 0;
  double late_energy = 0;
  for (const History& history : histories) {
    if (has_left(history)) continue;
    const Motion motion = motion_of(history);
    if (!(spread_of(recent(motion.center)) > motion.still)) continue;
    const float slowing = slowing_of(motion.center);
    if (!std::isfinite(slowing)) continue;
    slowings.push_back(slowing);
    // A sample has no mass, so its area stands in. The speeds are in radii.
    const double weight = std::pow(history.last().radius, 4.0);
    const auto [early, late] = last_two_quarters(motion.center);
    early_energy += weight * mean_of(early, squared_speed);
    late_energy += weight * mean_of(late, squared_speed);
  }
  if (slowings.empty()) return 0;
  std::ranges::sort(slowings);
  const double by_energy = early_energy > 0 ? std::sqrt(late_energy / early_energy) : 1;
  return std::max(slowings[(slowings.size() - 1) / 2], static_cast<float>(by_energy));
}

}  // namespace

std::string_view name(Fault fault) {
  constexpr std::array<std::string_view, 9> names{"left",     "driven",     "stuck",
                                                  "periodic", "creeping",   "irregular",
                                                  "settling", "kept_awake", "unknown"};
  return names[static_cast<std::size_t>(fault)];
}

std::vector<Finding> diagnose(std::span<const Frame> frames) {
  if (frames.empty()) return {};
  const std::vector<History> histories = histories_in(frames);
  const float common_slowing = common_slowing_of(histories);
  const double now = frames.back().time;

  std::vector<Finding> findings;
  for (const History& history : histories) {
    Finding& finding = findings.emplace_back();
    if (has_left(history)) {
      finding = departure_of(history);
    } else {
      finding = pattern_of(motion_of(history), history.last().radius, common_slowing);
      finding.position = history.last().position;
      blame_driver(history, now - (now - frames.front().time) / 4, finding);
    }
    finding.circle = history.id;
  }
  std::ranges::sort(findings, {}, [](const Finding& finding) {
    return std::tuple(finding.fault, std::isnan(finding.speed) ? 0 : -finding.speed,
                      finding.circle);
  });
  return findings;
}

}  // namespace cairn::inspect

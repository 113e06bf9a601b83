// Finding a period by comparing a track with itself at each lag. Unlike a spectrum, that takes a
// bounce or a jitter as readily as a smooth swing.
#include <algorithm>
#include <cmath>

#include "track.hpp"

namespace cairn::inspect {
namespace {

// A mismatch is 0 at a perfect period, 1 for unrelated points, and 2 for opposite ones.

/// Higher takes wandering for a cycle; lower misses a cycle under noise.
constexpr float worst_mismatch = 0.25F;
/// The same, where the window holds the cycle fewer than four times and chance matches are likely.
constexpr float worst_rare_mismatch = 0.04F;
/// A lag counts only after one with this mismatch, since a smooth track matches itself at first.
constexpr float departure = 0.8F;
/// The shortest lag that comes this near to the best is the period, and the best is a multiple.
constexpr float near_tie = 0.1F;

constexpr std::size_t fewest_points = 12;
/// The last resort, for a quick motion that has only just begun.
constexpr std::size_t short_window = 48;
/// A cycle is dying away if its amplitude falls to this share within a window.
constexpr float fading_ratio = 0.85F;

/// The variance of some vectors about their mean.
template <class Value>
double variance(std::size_t count, Value value) {
  Vec2 mean;
  for (std::size_t i = 0; i < count; ++i) mean += value(i) / static_cast<float>(count);
  double sum = 0;
  for (std::size_t i = 0; i < count; ++i) sum += dot(value(i) - mean, value(i) - mean);
  return sum / static_cast<double>(count);
}

/// The variance of evenly spaced places about the straight course that fits them best.
double variance_about_course(Track window) {
  const auto count = static_cast<float>(window.size());
  const auto offset = [&](std::size_t i) { return static_cast<float>(i) - (count - 1) / 2; };
  Vec2 slope;
  for (std::size_t i = 0; i < window.size(); ++i) {
    slope += window[i].place * (12 * offset(i) / (count * (count * count - 1)));
  }
  return variance(window.size(),
                  [&](std::size_t i) { return window[i].place - slope * offset(i); });
}

/// By lag. A drift adds the same to each difference, and so drops out of their variance.
std::vector<float> mismatches_of(Track window) {
  const double scale = 2 * variance_about_course(window);
  std::vector<float> mismatches(scale > 0 ? window.size() / 2 + 2 : 0);
  for (std::size_t lag = 1; lag < mismatches.size(); ++lag) {
    const auto difference = [&](std::size_t i) { return window[i + lag].place - window[i].place; };
    mismatches[lag] = static_cast<float>(variance(window.size() - lag, difference) / scale);
  }
  return mismatches;
}

struct Dip {
  float lag = 0;
  float mismatch = 0;
};

/// The local minima, each refined by the parabola through it and its neighbours.
std::vector<Dip> dips_in(std::span<const float> mismatches) {
  std::vector<Dip> dips;
  bool departed = false;
  for (std::size_t lag = 2; lag + 1 < mismatches.size(); ++lag) {
    const float before = mismatches[lag - 1];
    const float here = mismatches[lag];
    const float after = mismatches[lag + 1];
    departed = departed || before >= departure;
    if (!departed || here >= before || here > after) continue;
    const float shift = (before - after) / (2 * (before - 2 * here + after));
    dips.push_back(
        {static_cast<float>(lag) + shift, std::max(here - (before - after) * shift / 4, 0.0F)});
  }
  return dips;
}

/// In points of the window.
std::optional<float> period_of(Track window) {
  const std::vector<Dip> dips = dips_in(mismatches_of(window));
  if (dips.empty()) return std::nullopt;
  const float best = std::ranges::min(dips, {}, &Dip::mismatch).mismatch;
  const Dip first =
      *std::ranges::find_if(dips, [&](Dip dip) { return dip.mismatch <= best + near_tie; });
  const bool rare = 4 * first.lag > static_cast<float>(window.size());
  if (first.mismatch > (rare ? worst_rare_mismatch : worst_mismatch)) return std::nullopt;

  // Each later match divides the error by the number of cycles that it spans.
  float period = first.lag;
  bool confirmed = rare;
  for (const Dip dip : dips) {
    const float cycles = std::round(dip.lag / period);
    const bool matches =
        std::abs(dip.lag / period - cycles) < 0.1F && dip.mismatch < 2 * worst_mismatch;
    if (cycles < 2 || !matches) continue;
    period = dip.lag / cycles;
    confirmed = true;
  }
  return confirmed ? std::optional(period) : std::nullopt;
}

/// Leaves only what repeats. Of a steady motion, that is no more than its rounding.
void remove_drift(std::span<Point> points, float period) {
  const float cycles = std::max(std::floor(static_cast<float>(points.size()) / 2 / period), 1.0F);
  const auto lag = static_cast<std::size_t>(std::lround(cycles * period));
  const std::size_t pairs = points.size() - lag;
  Vec2 drift;
  for (std::size_t i = 0; i < pairs; ++i) {
    drift += (points[i + lag].place - points[i].place) / static_cast<float>(lag * pairs);
  }
  for (std::size_t i = 0; i < points.size(); ++i) points[i].place -= drift * static_cast<float>(i);
}

/// Half the distance between the extremes of some points.
float half_width(Track points) {
  const auto farthest_from = [&](Vec2 from) {
    return std::ranges::max(points, {}, [&](const Point& to) { return length(to.place - from); })
        .place;
  };
  const Vec2 one_end = farthest_from(points.back().place);
  return length(farthest_from(one_end) - one_end) / 2;
}

/// The mean amplitude of the whole cycles in some points, counted from the end.
float amplitude_of(Track points, std::size_t cycle) {
  const std::size_t count = points.size() / cycle;
  float sum = 0;
  for (std::size_t i = 1; i <= count; ++i) sum += half_width(points.last(i * cycle).first(cycle));
  return sum / static_cast<float>(count);
}

std::optional<Cycle> cycle_in(Track track, double spacing, std::size_t length, float least) {
  std::vector<Point> points = resampled(track, spacing, length);
  const Track window = points;
  if (window.size() < fewest_points || spread_of(window) < 2 * least) return std::nullopt;
  const std::optional<float> period = period_of(window);
  if (!period) return std::nullopt;

  remove_drift(points, *period);
  const auto cycle = static_cast<std::size_t>(std::ceil(*period - 0.05F));
  const std::size_t part = std::max(cycle, window.size() / 4);
  // Whole cycles lie between the two parts, so that both end in the same phase.
  const auto lag = static_cast<std::size_t>(
      std::floor(static_cast<float>(window.size() - part) / *period) * *period);
  const float early = amplitude_of(window.first(window.size() - lag).last(part), cycle);
  const float late = amplitude_of(window.last(part), cycle);
  if (late < least) return std::nullopt;
  const double between = spacing * static_cast<double>(lag);
  return Cycle{.period = *period * static_cast<float>(spacing),
               .amplitude = late,
               .half_life = late < fading_ratio * early ? half_life_of(late / early, between) : 0};
}

}  // namespace

std::optional<Cycle> find_cycle(Track track, float least_amplitude) {
  if (track.size() < fewest_points) return std::nullopt;
  const double finest = finest_spacing(track);
  for (double spacing = finest;; spacing *= 2) {
    if (auto cycle = cycle_in(track, spacing, window_length, least_amplitude)) return cycle;
    if (spacing * window_length >= duration_of(track)) break;
  }
  const std::optional<Cycle> brief = cycle_in(track, finest, short_window, least_amplitude);
  return brief && 4 * brief->period <= finest * short_window ? brief : std::nullopt;
}

}  // namespace cairn::inspect

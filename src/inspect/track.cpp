#include "track.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rectangles.hpp"

namespace cairn::inspect {
namespace {

/// Forgives the rounding of times.
constexpr double spacing_slack = 1.01;

/// A drift is judged on the mean places in this many stretches. Fewer let a random walk pass;
/// more let noise hide a slow creep.
constexpr std::size_t stretches = 6;
/// The cosine of the most that a stretch may turn from the whole way.
constexpr float least_straightness = 0.9F;
/// The speed of a stretch, as a share of the mean. A roll from rest on a slope stays within these.
constexpr float least_pace = 0.6F;
constexpr float most_pace = 1.5F;
/// A drift whose last stretch is slower than this share of its first is coming to a stop.
constexpr float least_persistence = 0.75F;

/// Where a track is at a time that it covers.
Point point_at(Track track, double time) {
  const auto after = std::ranges::lower_bound(track, time, {}, &Point::time);
  if (after == track.begin()) return track.front();
  if (after == track.end()) return track.back();
  const Point& before = after[-1];
  const auto share = static_cast<float>((time - before.time) / (after->time - before.time));
  return {time, before.place + (after->place - before.place) * share,
          before.velocity + (after->velocity - before.velocity) * share};
}

}  // namespace

double finest_spacing(Track track) {
  double finest = duration_of(track);
  for (std::size_t i = 1; i < track.size(); ++i) {
    finest = std::min(finest, track[i].time - track[i - 1].time);
  }
  return finest;
}

Track last_seconds(Track track, double seconds) {
  const auto after = std::ranges::upper_bound(track, track.back().time - seconds, {}, &Point::time);
  return {after == track.begin() ? after : after - 1, track.end()};
}

float spread_of(Track track) {
  Bounds box = nowhere;
  for (const Point& point : track) box = joined(box, around(point.place));
  return length(size_of(box));
}

std::vector<Point> resampled(Track track, double spacing, std::size_t most) {
  std::size_t first = track.size() - 1;
  while (first > 0 && track[first].time - track[first - 1].time <= spacing * spacing_slack) --first;
  const Track dense = track.subspan(first);
  const double fitting = duration_of(dense) / spacing + spacing_slack;

  std::vector<Point> points(static_cast<std::size_t>(std::min(fitting, static_cast<double>(most))));
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto back = static_cast<double>(points.size() - 1 - i);
    points[i] = point_at(dense, track.back().time - back * spacing);
  }
  return points;
}

std::optional<Vec2> steady_drift(Track track) {
  constexpr std::size_t points_in_stretch = window_length / stretches;
  const double stretch = duration_of(track) / stretches;
  std::array<Vec2, stretches> places{};
  for (std::size_t i = 0; i < stretches * points_in_stretch; ++i) {
    const double time =
        track.front().time + (static_cast<double>(i) + 0.5) * stretch / points_in_stretch;
    places[i / points_in_stretch] += point_at(track, time).place / points_in_stretch;
  }

  const Vec2 stride = (places.back() - places.front()) / (stretches - 1);
  if (stride == Vec2{}) return std::nullopt;
  for (std::size_t i = 1; i < stretches; ++i) {
    const Vec2 leg = places[i] - places[i - 1];
    const float pace = dot(leg, stride) / dot(stride, stride);
    const bool straight = dot(leg, stride) >= least_straightness * length(leg) * length(stride);
    if (!straight || pace < least_pace || pace > most_pace) return std::nullopt;
  }
  const float last_leg = length(places[stretches - 1] - places[stretches - 2]);
  if (last_leg < least_persistence * length(places[1] - places[0])) return std::nullopt;
  return stride / static_cast<float>(stretch);
}

float half_life_of(float ratio, double seconds) {
  return ratio > 0 ? static_cast<float>(seconds) / -std::log2(ratio) : 0;
}

}  // namespace cairn::inspect

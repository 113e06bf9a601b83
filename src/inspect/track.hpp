// One circle's motion through time, in its own radii, so that no length is absolute.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "cairn/math.hpp"

namespace cairn::inspect {

/// How many evenly spaced points are searched for a pattern at a time.
inline constexpr std::size_t window_length = 256;

struct Point {
  double time = 0;
  Vec2 place{};
  Vec2 velocity{};
};

/// Points in order of time, of which there is at least one.
using Track = std::span<const Point>;

inline double duration_of(Track track) { return track.back().time - track.front().time; }

/// The shortest time between two points.
double finest_spacing(Track track);

/// The end of a track that covers so many seconds, or all of it.
Track last_seconds(Track track, double seconds);

/// The diagonal of the rectangle that holds a track.
float spread_of(Track track);

/// Up to `most` evenly spaced points that end with the track. They stop short of a wider gap.
std::vector<Point> resampled(Track track, double spacing, std::size_t most);

/// The mean over time of some quantity of the points.
template <class Quantity>
auto mean_of(Track track, Quantity quantity) {
  if (track.size() == 1) return quantity(track.front());
  decltype(quantity(track.front())) mean{};
  for (std::size_t i = 1; i < track.size(); ++i) {
    const auto weight =
        static_cast<float>((track[i].time - track[i - 1].time) / duration_of(track));
    mean += (quantity(track[i - 1]) + quantity(track[i])) * (weight / 2);
  }
  return mean;
}

inline Vec2 mean_velocity(Track track) {
  return mean_of(track, [](const Point& point) { return point.velocity; });
}

inline float mean_speed(Track track) {
  return mean_of(track, [](const Point& point) { return length(point.velocity); });
}

/// The velocity of a track that goes one way throughout, and does not slow down.
std::optional<Vec2> steady_drift(Track track);

struct Cycle {
  float period = 0;
  float amplitude = 0;  ///< At the end of the track.
  float half_life = 0;  ///< Zero unless it is dying away.
};

/// The quickest motion that repeats up to the end of a track, with at least this amplitude.
std::optional<Cycle> find_cycle(Track track, float least_amplitude);

/// The half-life of something that falls to `ratio` of itself in `seconds`.
float half_life_of(float ratio, double seconds);

}  // namespace cairn::inspect

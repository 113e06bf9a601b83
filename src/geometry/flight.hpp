// Hulls that move and turn, and when they first touch.
#pragma once

#include <cstdint>
#include <optional>

#include "function_ref.hpp"
#include "manifold.hpp"

namespace cairn {

/// A frame whose pivot follows a parabola, and which spins steadily. Times are seconds from now.
struct Flight {
  Frame start;
  Precise2 velocity{};
  Precise2 acceleration{};
  double spin = 0;

  [[nodiscard]] Frame frame_at(double time) const {
    return {start.pivot, start.position + (velocity + acceleration * (time / 2)) * time,
            turned(start.turn, spin * time)};
  }

  [[nodiscard]] Flight from(double time) const {
    return {frame_at(time), velocity + acceleration * time, acceleration, spin};
  }

  /// Of the matter at a point of the world, now.
  [[nodiscard]] Precise2 velocity_at(Precise2 point) const {
    return velocity + perpendicular(point - start.position) * spin;
  }
};

/// The fastest that two things close, at the points of their manifold that are within a gap.
double closing_speed(const Manifold& manifold, const Flight& a, const Flight& b, double within);

/// What is to come of a moment at which two hulls touch.
enum class Verdict : std::uint8_t {
  hit,
  go_on,
  ignore,  ///< For the rest of the flight.
};

/// Takes the time, the manifold and the closing speed.
using Judge = FunctionRef<Verdict(double, const Manifold&, double)>;

struct TimeOfImpact {
  std::optional<double> time;
  std::uint32_t advances = 0;  ///< That it took to find.
};

/// The first time before `end` at which two hulls touch and `judge` calls it a hit. If that is too
/// much work to find, it is a time up to which there is none.
TimeOfImpact time_of_impact(const Hull& a, const Flight& flight_a, const Hull& b,
                            const Flight& flight_b, double end, double size, Judge judge);

}  // namespace cairn

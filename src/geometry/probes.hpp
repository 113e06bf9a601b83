// What queries ask of a convex shape, in closed form. Edges count, and a shape may have no area.
#pragma once

#include <optional>

#include "convex.hpp"

namespace cairn {

/// Whether a shape has a point within `radius` of `center`.
bool touches(const Convex& shape, Precise2 center, double radius);

/// Whether a shape shares a point with an upright rectangle.
bool touches(const Convex& shape, Bounds box);

/// A circle, or with no radius a point, that goes straight.
struct Probe {
  Precise2 from;
  Precise2 travel;
  double radius = 0;

  [[nodiscard]] Precise2 at(double time) const { return from + travel * time; }
  /// Whether it hits at once a surface that it starts on. Moving along the surface does not.
  [[nodiscard]] bool presses_on(Precise2 normal) const {
    return dot(travel, normal) < 0 || (travel.x == 0 && travel.y == 0);
  }
};

/// The rectangle around a probe's way between two times.
Bounds extent(const Probe& probe, double begin = 0, double end = 1);

/// The times between which a probe's square may overlap a rectangle. `begin > end` if it never
/// does.
struct Crossing {
  double begin = 0;
  double end = 1;
};
Crossing crossing(const Probe& probe, Bounds box);

struct Arrival {
  double time = 0;      ///< From 0 to 1.
  Clearance clearance;  ///< Of the centre at that time. At 0, it may be less than the radius.
};

/// When a probe first hits a shape.
std::optional<Arrival> arrival(const Probe& probe, const Convex& shape);

}  // namespace cairn

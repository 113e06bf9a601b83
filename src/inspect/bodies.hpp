// Treating circles and other bodies alike.
#pragma once

#include <cstddef>
#include <vector>

#include "cairn/inspect/measure.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {

/// The handles of the circles, and then those of the other bodies.
inline std::vector<BodyId> all_ids(const World& world) {
  std::vector<BodyId> ids(world.ids().begin(), world.ids().end());
  ids.insert(ids.end(), world.body_ids().begin(), world.body_ids().end());
  return ids;
}

inline std::size_t count_all(const World& world) {
  return world.circle_count() + world.body_count();
}

/// About the centre of a circle, or of the body that reads as it.
inline double inertia_of(const World& world, const Circle& circle) {
  return world.is_circle(circle.id) ? circle.mass * (double{circle.radius} * circle.radius) / 2
                                    : world.body(circle.id).value().inertia;
}

/// The rectangle around a circle, or around the body that reads as it. That copies the parts.
inline Bounds extent_of(const World& world, const Circle& circle) {
  return world.is_circle(circle.id) ? around(circle.position, circle.radius)
                                    : extent(world.body(circle.id).value());
}

}  // namespace cairn::inspect

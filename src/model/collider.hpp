// A body as the narrow phase sees it, and the pairs of hulls that may meet.
#pragma once

#include <vector>

#include "flight.hpp"
#include "island_set.hpp"

namespace cairn {

/// A body at one moment, and its flight from then.
struct Collider {
  const Solid* solid = nullptr;  ///< None for a circle.
  float reach = 0;
  const Finish* finishes = nullptr;  ///< Of its parts.
  Flight flight;

  [[nodiscard]] float size() const { return solid != nullptr ? solid->size : reach; }
  [[nodiscard]] float arm() const { return solid != nullptr ? solid->arm : 0; }
  [[nodiscard]] Precise2 center() const { return flight.start.position; }
  [[nodiscard]] bool is_convex() const { return solid == nullptr || solid->is_convex(); }

  [[nodiscard]] Collider from(double time) const {
    return {solid, reach, finishes, flight.from(time)};
  }

  /// Visits at least the hulls that a probe in the world touches, in its own frame.
  template <class Visit>
  void for_each_hull(const Probe& probe, const Visit& visit) const {
    if (solid == nullptr) return visit(hull_of(disc_at({}, reach)));
    solid->hulls.follow(flight.start.to_local(probe), visit);
  }

  /// Visits at least those that are within a distance of a hull that is in the world.
  void for_each_hull(const Hull& other, double within, FunctionRef<void(const Hull&)> visit) const;
};

/// A member of a set that stands as it does between substeps.
Collider collider_of(const IslandSet& set, std::uint32_t member);

/// The same, at a place and with a `Shift::rim_turn`, and with a velocity there.
Collider collider_of(const IslandSet& set, std::uint32_t member, Precise2 position, double rim_turn,
                     Vec2 velocity);

Flight flight_of(const Scenery& scenery, Surface surface, double time);

/// If the surface is an arc, whose inside pushes a body along this normal.
std::optional<Chord> chord_for(const Collider& body, const Scenery& scenery, Surface surface,
                               Precise2 normal, double time, Substep substep);

/// Takes a hull of each, in their own frames.
using HullPairs = FunctionRef<void(const Hull&, const Hull&)>;

/// Visits at least the pairs that come `within` a distance in the course of a `duration`.
void for_each_pair(const Collider& a, const Collider& b, double within, double duration,
                   HullPairs visit);

/// The same with a surface, from a time of the step.
void for_each_pair(const Collider& a, const Scenery& scenery, Surface surface, double time,
                   double within, double duration, HullPairs visit);

/// Replaces `found` with the walls and solid obstacles that may come so near, in order of rank.
void list_surfaces(const Collider& body, Filter filter, const Scenery& scenery, double within,
                   double duration, std::vector<Surface>& found);

/// Whether a body is `within` a distance of an obstacle at a time of the step.
bool is_near(const Collider& body, const Scenery& scenery, Surface surface, double time,
             double within);

}  // namespace cairn

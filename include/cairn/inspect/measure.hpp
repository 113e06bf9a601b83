// Figures that sum up a world as it is now. Wherever this says a circle, it may be any body.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// The smallest upright rectangle that holds a body's parts where they are now.
[[nodiscard]] Bounds extent(const Body& body);

/// The part of the plane that the closed walls leave. It is infinite wherever there is none.
[[nodiscard]] Bounds inside_walls(const World& world);

/// In mass × length² / s².
struct Energy {
  double kinetic = 0;  ///< Of moving and of spinning.
  /// In springs, and in height above the lowest corner of the bounds, or with none the origin.
  double potential = 0;
};

/// The energy of all the circles and bodies.
[[nodiscard]] Energy energy(const World& world);

/// A circle that lies partly inside something that should keep it out. A body's depth is that of
/// its deepest convex piece, and its radius is that of a circle of its area.
struct Overlap {
  CircleId circle{};  ///< The one that is inside.
  Party other{};      ///< What it is inside.
  float depth = 0;    ///< In units of length.
  float share = 0;    ///< The depth as a share of the radius, or of the smaller of two.
};

/// The overlap with the largest share, if there is any. Walls and obstacles count. Sensors do not,
/// nor what a filter, a joint, a link or a one-way obstacle lets through.
[[nodiscard]] std::optional<Overlap> worst_overlap(const World& world);
/// The same, among the overlaps that any of these circles has a part in.
[[nodiscard]] std::optional<Overlap> worst_overlap(const World& world,
                                                   std::span<const CircleId> circles);

/// Whether a joint has a motor that drives it, and so keeps its bodies awake. A brake does not.
[[nodiscard]] bool is_running(const Joint& joint);

/// A moving obstacle that may yet hit a circle. `World::at_rest` knows nothing of these.
struct Threat {
  ObstacleId obstacle{};  ///< The one that moves.
  CircleId circle{};      ///< The nearest that is in its way.
  double seconds = 0;     ///< If no circle has been hit by then, none will be.
};

/// The threats to circles that stay where they are, from obstacles that keep their motion.
[[nodiscard]] std::vector<Threat> threats(const World& world);

}  // namespace cairn::inspect

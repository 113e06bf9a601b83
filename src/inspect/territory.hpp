// How far a world reaches, and what has left it.
#pragma once

#include <vector>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// The rectangle that holds all that a circle could meet but other circles: the bounds, the
/// obstacles, and the reach of links from their fixed points.
class Territory {
 public:
  explicit Territory(const World& world);

  /// Empty in a world that has only circles.
  [[nodiscard]] Bounds extent() const { return extent_; }

  /// Whether a circle is wholly outside, with nothing to bring it back: no velocity, gravity or
  /// link to a fixed point.
  [[nodiscard]] bool has_lost(const Circle& circle) const;

 private:
  void tie_down(const World& world);

  Vec2 gravity_;
  Bounds extent_;
  std::vector<bool> tied_;  ///< By the index of a circle's handle.
};

/// The part of the plane that the closed walls leave to circles.
Bounds inside_walls(const World& world);

}  // namespace cairn::inspect

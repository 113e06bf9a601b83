// Picking up, dragging and throwing a circle.
#pragma once

#include <array>
#include <optional>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

/// The circle whose edge is nearest to a point, or deepest beyond it, if one is within reach.
std::optional<CircleId> circle_near(const World& world, Vec2 point, float reach);

/// Where a circle goes that is asked for at a point: clear of the walls, and nowhere if the point
/// is beyond one.
std::optional<Vec2> place_to_add(const World& world, Vec2 point, float radius);

/// A hold on one circle. Once that has left the world, the calls do nothing.
class Hand {
 public:
  Hand(const Circle& circle, Vec2 pointer);

  /// Follows the pointer. Call it once a tick.
  void follow(const World& world, Vec2 pointer);
  /// Steers the circle through the next step, so that it pushes others and stops at obstacles.
  Status pull(World& world) const;
  /// Puts the circle under the pointer at once, for when there are no steps.
  Status carry(World& world) const;
  /// Gives the circle the pointer's velocity. One that was only clicked is left as it is.
  Status release(World& world) const;

  [[nodiscard]] CircleId circle() const { return circle_; }

 private:
  CircleId circle_;
  float radius_;
  Vec2 start_;                   ///< Where the pointer was at first.
  Vec2 offset_;                  ///< From the pointer to the circle's centre.
  std::array<Vec2, 5> trail_{};  ///< Where the centre was wanted in each recent tick, latest first.
  bool moved_ = false;
};

}  // namespace cairn::games::sandbox

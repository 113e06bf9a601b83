// Picking up, dragging and throwing a circle or a body.
#pragma once

#include <array>
#include <optional>

#include "cairn/world.hpp"

namespace cairn::games::sandbox {

/// The circle or body under a point, or failing that one within reach of it.
std::optional<BodyId> body_near(const World& world, Vec2 point, float reach);

/// Where something goes that is asked for at a point: clear of the walls, and nowhere if the point
/// is beyond one. `extent` is its rectangle if it were at the origin.
std::optional<Vec2> place_to_add(const World& world, Vec2 point, Bounds extent);

/// A hold on one point of a circle or body. Once that has left the world, the calls do nothing.
class Hand {
 public:
  /// `scale` is the size of the view, from which its strength follows.
  Hand(const Body& body, Vec2 pointer, float scale);

  /// Follows the pointer. Call it once a tick.
  void follow(const World& world, Vec2 pointer);
  /// Pulls it with a grab through the next step, so that it pushes others and stops at obstacles.
  Status pull(World& world);
  /// Puts it under the pointer at once, with all that is joined to it, for when there are no steps.
  Status carry(World& world) const;
  /// Lets go, and gives it the pointer's velocity. One that was only clicked is left as it is.
  Status release(World& world) const;

  [[nodiscard]] BodyId held() const { return held_; }

 private:
  Status add_grab(World& world, const Body& body);

  BodyId held_;
  Vec2 start_;  ///< Where the pointer was at first.
  Vec2 grip_;   ///< The point that is held, in the body's own frame.
  float scale_;
  std::array<Vec2, 5> trail_{};  ///< Where that point was wanted in each recent tick, latest first.
  JointId grab_{};               ///< None until the first step, so that a click changes nothing.
  bool moved_ = false;
};

}  // namespace cairn::games::sandbox

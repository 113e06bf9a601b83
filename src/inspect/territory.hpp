// How far a world reaches, and what has left it.
#pragma once

#include <optional>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// The rectangle that holds all that a circle could meet but other circles: the bounds, the
/// obstacles, and the fixed points of links and joints.
class Territory {
 public:
  explicit Territory(const World& world);

  /// Catches up with the world, and reads only the obstacles that have reached new ground. What
  /// they have left stays inside, until the bounds or the walls change.
  void follow(const World& world);

  /// Empty in a world that has only circles.
  [[nodiscard]] Bounds extent() const { return extent_; }

  /// Whether a circle or a body is wholly outside, with nothing to bring it back: no velocity,
  /// gravity, link or joint. Where there are only circles, any that falls is lost.
  [[nodiscard]] bool has_lost(const World& world, const Circle& circle) const;

 private:
  void take_in(const Obstacle& obstacle);
  void take_in_outliers(const World& world);
  void tie_down(const World& world);
  [[nodiscard]] bool is_leaving(const World& world, const Circle& circle) const;

  std::optional<Bounds> bounds_;
  Bounds room_;
  Bounds ground_;  ///< Around the bounds, and all that obstacles have covered of the room.
  Bounds extent_;
  Vec2 gravity_;
  std::vector<bool> tied_;  ///< By the index of a circle's handle.
};

}  // namespace cairn::inspect

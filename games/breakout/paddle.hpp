// The paddle: an obstacle that balls bounce off, and a sensor of the same shape for pickups.
#pragma once

#include "breakout/field.hpp"
#include "cairn/kit/timers.hpp"
#include "cairn/world.hpp"

namespace cairn::games::breakout {

class Paddle {
 public:
  static constexpr float y = 16;  ///< Of its centre.
  static constexpr float radius = 2.4F;
  static constexpr float usual_half_width = 16;
  static constexpr float wide_half_width = 25;
  static constexpr float wide_seconds = 15;
  /// The height of the centre of a ball that sits on it.
  static constexpr float seat = y + radius + ball_radius;

  Paddle(World& world, float x);

  /// Sends it to `x` in the world's next step, or as near to that as the walls allow.
  void move(World& world, float x);
  /// Makes it wide for `wide_seconds` from now.
  void widen() { wide_.start(); }

  [[nodiscard]] float x() const { return x_; }
  [[nodiscard]] float half_width() const { return half_width_; }
  /// Counts down for as long as it is to be wide.
  [[nodiscard]] kit::Cooldown wide() const { return wide_; }
  [[nodiscard]] ObstacleId solid() const { return solid_; }

  /// How far from its centre a ball can sit and still touch it.
  [[nodiscard]] float reach() const { return half_width_ + ball_radius; }

 private:
  void add_to(World& world);

  float x_;
  float half_width_ = usual_half_width;
  kit::Cooldown wide_{kit::steps_in(wide_seconds, hz)};
  ObstacleId solid_{};
  ObstacleId sensor_{};
};

}  // namespace cairn::games::breakout

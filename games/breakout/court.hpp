// One level in play. The world finds every bounce and catch; the court says what follows from them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "breakout/happening.hpp"
#include "breakout/level.hpp"
#include "breakout/paddle.hpp"
#include "cairn/kit/random.hpp"
#include "cairn/world.hpp"

namespace cairn::games::breakout {

/// The balls gain `speed_gain` units a second at every so many returns, so many times in a life.
inline constexpr int returns_per_speed_up = 8;
inline constexpr int most_speed_ups = 4;
inline constexpr float speed_gain = 10;

/// For a crack. A smash scores this times its place in the streak, up to `best_streak` times.
inline constexpr int brick_points = 10;
inline constexpr int best_streak = 5;
inline constexpr int pickup_points = 50;

inline constexpr float pickup_speed = 55;

/// A ball that has bounced so often off nothing but walls and stones may be in a loop. Fewer, and
/// good bank shots go astray; more, and the player waits.
inline constexpr std::uint64_t most_idle_bounces = 8;

class Court {
 public:
  Court(const Level& level, float paddle_x, std::uint64_t seed);

  /// Puts a ball into play.
  CircleId add_ball(Vec2 position, Vec2 heading);
  /// Sends a new ball up from a place on the paddle, from -1 at its left end to 1 at its right.
  void serve(float offset, Happenings& happenings);
  /// Takes the paddle to `paddle_x`, and lets one step pass.
  void step(float paddle_x, Happenings& happenings);
  /// Takes away all balls and pickups, and goes back to the speed of a serve.
  void end_rally();

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Paddle& paddle() const { return paddle_; }
  /// Those that are left, stones included.
  [[nodiscard]] std::span<const Brick> bricks() const { return bricks_; }
  [[nodiscard]] std::vector<Circle> balls() const { return circles_on(layer::balls); }
  /// The kind of each is its `Prize`.
  [[nodiscard]] std::vector<Circle> pickups() const { return circles_on(layer::pickups); }

  /// Where a ball sits at a place on the paddle.
  [[nodiscard]] Vec2 seat(float offset) const;
  /// That of every ball.
  [[nodiscard]] float speed() const;
  [[nodiscard]] bool is_cleared() const;
  /// Whether this is a brick that is left and can be broken.
  [[nodiscard]] bool is_breakable(const Party& party) const;
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void follow_impacts(Happenings& happenings);
  void return_ball(const Impact& impact, Happenings& happenings);
  void hit_brick(const Impact& impact, Happenings& happenings);
  void bounce_idly(const Impact& impact, Happenings& happenings);
  void drop(Prize prize, Vec2 position);
  void pick_up(CircleId id, Happenings& happenings);
  void steer(CircleId ball, float turn = 0);
  [[nodiscard]] std::vector<Circle> circles_on(Layers layers) const;

  World world_;  ///< A ball's `user` value counts its idle bounces.
  Paddle paddle_;
  std::vector<Brick> bricks_;
  kit::Random random_;
  float serve_speed_;
  int returns_ = 0;
  int streak_ = 0;
};

}  // namespace cairn::games::breakout

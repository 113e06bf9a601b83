// The hero: when it may jump, and how high. `cairn::Mover` does the moving.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "cairn/kit/digest.hpp"
#include "cairn/kit/input.hpp"
#include "cairn/kit/timers.hpp"
#include "cairn/mover.hpp"
#include "platformer/news.hpp"

namespace cairn::games::platformer {

enum class Action : std::uint8_t { left, right, jump, drop };

// Lengths are in widths of the hero, and times in seconds.

inline constexpr float step_seconds = 1.0F / 60;
inline constexpr float hero_radius = 0.5F;
inline constexpr float gravity = 42;
/// Gravity is so much stronger on the way down. At 1 a jump floats; at 2 it is hard to aim.
inline constexpr float fall_gravity_scale = 1.4F;
inline constexpr float run_speed = 8.5F;
/// Less feels like ice. More, and boulders seem weightless, for this is also how hard it pushes.
inline constexpr float ground_acceleration = 70;
inline constexpr float air_acceleration = 55;
inline constexpr float jump_height = 3.2F;  ///< With the button held.
inline constexpr float spring_height = 7;
/// How long after running off an edge it can still jump. Much longer can be seen.
inline constexpr int coyote_steps = kit::steps_in(0.1F);
/// How long a press waits for the ground. Much longer gives jumps that the player has forgotten.
inline constexpr int buffer_steps = kit::steps_in(0.12F);

/// Only the hero is on this layer, so that balls collect no gems.
inline constexpr Layers hero_layer = 2;

/// The upward speed that gravity takes so much height to stop.
inline float speed_to_rise(float height) { return std::sqrt(2 * gravity * height); }

class Hero {
 public:
  /// Adds the hero to a world, standing on a place.
  Hero(World& world, Vec2 feet);

  /// Call this just before the world's step.
  void act(World& world, const kit::Input& input, News& news);
  /// Call this just after it.
  void observe(const World& world, News& news);

  /// Throws it to `spring_height` in the next step, whatever the player holds.
  void spring() { flight_ = Flight::loaded; }

  [[nodiscard]] const Circle& body() const { return body_; }
  [[nodiscard]] Vec2 feet() const { return body_.position - Vec2{0, hero_radius}; }
  [[nodiscard]] const std::optional<Ground>& ground() const { return ground_; }
  [[nodiscard]] bool is_sprung() const { return flight_ == Flight::loaded; }
  /// How hard the player steers, from -1 for left to 1 for right.
  [[nodiscard]] float effort() const { return effort_; }

  void add_to(kit::Digest& digest) const;

 private:
  /// Why it is in the air. Only a jump ends early when the button is let go.
  enum class Flight : std::uint8_t { none, jump, loaded, thrown };

  [[nodiscard]] bool is_on_platform(const World& world) const;
  /// The upward speed with which it leaves in this step, if it does.
  std::optional<float> take_off(News& news);

  Mover mover_;
  Circle body_;
  std::optional<Ground> ground_;
  kit::Cooldown coyote_{coyote_steps};
  kit::Cooldown buffer_{buffer_steps};
  Flight flight_ = Flight::none;
  float effort_ = 0;
};

}  // namespace cairn::games::platformer

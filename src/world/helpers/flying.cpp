// In the air, where gravity moves a character and steering only changes its sideways speed.
#include <algorithm>
#include <cmath>

#include "helpers/course.hpp"

namespace cairn {
namespace {

/// A surface whose normal points down by more than this sine is a ceiling, and no wall.
constexpr float least_overhang = 0.01F;

struct Drift {
  float speed = 0;    ///< To the right, in all.
  float carried = 0;  ///< As in `Memory`.
};

/// Cuts a sideways speed down to what the wall or steep slope on one side leaves room for. If it
/// ran into the slope instead, the contact would turn that speed into height. `side` is 1 or -1.
Drift kept_clear(const Feeler& feeler, Drift drift, float side, float unsteered, float rise) {
  const float towards = drift.speed * side;
  // Steering may not brake a slide either, but what gravity does to it is the engine's business.
  const float sliding = std::min(unsteered * side, 0.0F);
  if (towards <= sliding) return drift;
  const float reach = (std::max(towards, 0.0F) + std::abs(rise)) * feeler.duration +
                      footing_tolerance * feeler.body.radius;
  const std::optional<Obstruction> wall = feeler.feel({}, feeler.right * side, reach);
  if (!wall) return drift;
  const Vec2 normal = wall->hit.normal;
  if (feeler.is_walkable(normal) || dot(normal, feeler.up) < -least_overhang) return drift;

  const float room =
      std::max(wall->distance, 0.0F) / feeler.duration +
      dot(feeler.up * rise - wall->hit.velocity, normal) / std::abs(dot(normal, feeler.right));
  const float most = room >= 0 ? room : sliding;
  if (towards <= most) return drift;
  return {most * side, dot(wall->hit.velocity, feeler.right)};
}

/// If the character lands on a slope within the step, the rest of its fall would become a slide.
/// Returns the change of velocity, along the slope, with which it ends where walking would take it.
Vec2 against_sliding(const Feeler& feeler, Vec2 mean_velocity, float speed) {
  const float mean_speed = length(mean_velocity);
  if (mean_speed == 0) return {};
  const std::optional<Obstruction> ahead =
      feeler.feel({}, mean_velocity / mean_speed, mean_speed * feeler.duration);
  if (!ahead || !feeler.is_walkable(ahead->hit.normal)) return {};
  const Vec2 normal = ahead->hit.normal;
  const Vec2 relative = mean_velocity - ahead->hit.velocity;
  const float closing = -dot(relative, normal) * feeler.duration;
  const float gap = std::max(ahead->distance, 0.0F) * -dot(mean_velocity, normal) / mean_speed;
  if (dot(relative, feeler.up) >= 0 || closing <= gap) return {};
  const float walking = speed - dot(ahead->hit.velocity, feeler.right);
  return along(normal) * ((walking - dot(relative, along(normal))) * (1 - gap / closing));
}

}  // namespace

Course fly(const Feeler& feeler, Vec2 velocity, float carried, const Steering& steering,
           Stance stance) {
  float rise = dot(velocity, feeler.up);
  if (steering.rise_limit) rise = std::min(rise, *steering.rise_limit);
  const float kick = feeler.gravity * feeler.duration;
  float loss = kick;
  if (steering.fall_limit) {
    rise = std::max(rise, -*steering.fall_limit);
    loss = std::min(kick, rise + *steering.fall_limit);
  }
  const float mean_rise = rise - loss / 2;

  const float unsteered = dot(velocity, feeler.right);
  Drift drift{carried + steered(unsteered - carried, steering, feeler.duration), carried};
  for (const float side : {-1.0F, 1.0F}) {
    drift = kept_clear(feeler, drift, side, unsteered, mean_rise);
  }

  Vec2 start = feeler.right * drift.speed + feeler.up * rise;
  if (stance != Stance::dropping) {
    start += against_sliding(feeler, start - feeler.up * (loss / 2), drift.speed);
  }
  return {.velocity = start,
          .gravity_share = loss == kick ? 1 : loss / kick,
          .memory = {.stance = stance,
                     .speed = drift.speed - drift.carried,
                     .carried = drift.carried,
                     .expected_velocity = start - feeler.up * loss}};
}

}  // namespace cairn

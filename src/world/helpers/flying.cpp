// In the air, where gravity moves a character and steering only changes its sideways speed.
#include <algorithm>
#include <cmath>
#include <limits>

#include "helpers/course.hpp"

namespace cairn {
namespace {

/// A surface whose normal points down by more than this sine is a ceiling, and no wall.
constexpr float least_overhang = 0.01F;

struct Drift {
  float speed = 0;    ///< To the right, in all.
  float carried = 0;  ///< As in `Memory`.
};

/// The speed towards a wall or a steep slope with which the character just meets it. With more, the
/// contact would turn that speed into height.
float room_beside(const Scout& scout, const Obstruction& wall, float rise) {
  const Vec2 normal = wall.surface.normal;
  return std::max(wall.distance, 0.0F) / scout.duration +
         dot(scout.up * rise - wall.surface.velocity, normal) / std::abs(dot(normal, scout.right));
}

/// The same for ground or a ceiling, which stops it only where it closes in on the other. With
/// more, it would drive itself deeper into the wedge in every step.
float room_in_wedge(const Scout& scout, const Obstruction& first, float side, float reach) {
  const float free = std::max(first.distance, 0.0F);
  const float upness = dot(first.surface.normal, scout.up);
  const Vec2 onward = scout.along(first.surface.normal) * (upness > 0 ? side : -side);
  const std::optional<Obstruction> second =
      scout.feel(scout.right * (side * free), onward, reach, Among::everything);
  if (!second || dot(second->surface.normal, scout.up) * upness >= 0) {
    return std::numeric_limits<float>::infinity();
  }
  return (free + std::max(second->distance, 0.0F) * std::abs(upness)) / scout.duration +
         dot(first.surface.velocity, scout.right) * side;
}

/// Cuts a sideways speed down to what there is room for on one side, which is 1 or -1.
Drift kept_clear(const Scout& scout, Drift drift, float side, float unsteered, float rise) {
  const float towards = drift.speed * side;
  // Steering may not brake a slide either, but what gravity does to it is the engine's business.
  const float sliding = std::min(unsteered * side, 0.0F);
  if (towards <= sliding) return drift;
  const float near = footing_tolerance * scout.size;
  const float reach = near + (std::max(towards, 0.0F) + std::abs(rise)) * scout.duration;
  std::optional<Obstruction> wall = scout.feel({}, scout.right * side, reach);
  const float carried = wall ? dot(wall->surface.velocity, scout.right) : drift.carried;
  // A body counts only once it is touched, so that it takes the first blow.
  if (!wall) wall = scout.feel({}, scout.right * side, near, Among::everything);
  if (!wall) return drift;

  const Vec2 normal = wall->surface.normal;
  const bool turns_aside = scout.is_walkable(normal) || dot(normal, scout.up) < -least_overhang;
  const float room =
      turns_aside ? room_in_wedge(scout, *wall, side, reach) : room_beside(scout, *wall, rise);
  const float most = room >= 0 ? room : sliding;
  if (towards <= most) return drift;
  return {most * side, carried};
}

}  // namespace

Course with_landing(const Scout& scout, Course course) {
  const Vec2 mean_velocity = (course.velocity + course.memory.expected_velocity) / 2;
  const float mean_speed = length(mean_velocity);
  if (mean_speed == 0) return course;
  const std::optional<Obstruction> ahead =
      scout.feel({}, mean_velocity / mean_speed, mean_speed * scout.duration);
  if (!ahead || !scout.is_walkable(ahead->surface.normal)) return course;

  const Vec2 normal = ahead->surface.normal;
  const Vec2 relative = mean_velocity - ahead->surface.velocity;
  const float closing = -dot(relative, normal) * scout.duration;
  const float gap = ahead->distance * -dot(mean_velocity, normal) / mean_speed;
  if (closing <= std::max(gap, 0.0F) || gap < -footing_tolerance * scout.size) return course;

  const float speed = dot(relative, scout.right);
  const float share_landed = 1 - std::max(gap, 0.0F) / closing;
  const Vec2 change =
      scout.along(normal) * ((speed - dot(relative, scout.along(normal))) * share_landed);
  const Vec2 unlanded = course.memory.expected_velocity + change;
  course.velocity += change;
  course.memory = {
      .stance = Stance::grounded,
      .speed = speed,
      .carried = dot(ahead->surface.velocity, scout.right),
      .expected_velocity = unlanded - normal * dot(unlanded - ahead->surface.velocity, normal),
      .reach = clinging_reach * scout.size + std::abs(speed) * scout.duration / 2};
  return course;
}

Course fly(const Scout& scout, Vec2 velocity, float carried, const Steering& steering) {
  float rise = dot(velocity, scout.up);
  if (steering.rise_limit) rise = std::min(rise, *steering.rise_limit);
  const float kick = scout.gravity * scout.duration;
  float loss = kick;
  if (steering.fall_limit) {
    rise = std::max(rise, -*steering.fall_limit);
    loss = std::min(kick, rise + *steering.fall_limit);
  }
  const float mean_rise = rise - loss / 2;

  const float unsteered = dot(velocity, scout.right);
  Drift drift{carried + steered(unsteered - carried, steering, scout.duration), carried};
  for (const float side : {-1.0F, 1.0F}) {
    drift = kept_clear(scout, drift, side, unsteered, mean_rise);
  }

  const Vec2 start = scout.right * drift.speed + scout.up * rise;
  return {.velocity = start,
          .gravity_share = loss == kick ? 1 : loss / kick,
          .memory = {.stance = Stance::airborne,
                     .speed = drift.speed - drift.carried,
                     .carried = drift.carried,
                     .expected_velocity = start - scout.up * loss}};
}

}  // namespace cairn

// On the ground. There a character has no weight and no friction: it is sent straight to where it
// belongs at the end of the step, so neither a slope nor a material can move it.
#include <algorithm>
#include <cmath>

#include "helpers/course.hpp"

namespace cairn {
namespace {

/// A change of velocity that makes this many sizes in a step is not worth keeping a pile awake for.
constexpr float negligible_travel = 1e-4F;

/// The ground at the end of a stride. Over a crest and down a stair the character stays on it at
/// any speed, but down round a ledge only if its weight would keep it there.
std::optional<Footing> footing_after(const Scout& scout, const Stride& stride) {
  const float reach = std::abs(stride.distance) * (1 + 1 / scout.least_cosine) + scout.step_height;
  const auto footing = scout.footing(stride.end, reach, stride.ground);
  if (!footing) return scout.footing(stride.end, scout.step_height, Among::everything);
  const float free_fall = scout.gravity * scout.duration * scout.duration / 2;
  const bool falls_away = -dot(footing->shift, scout.up) > free_fall + walking_skin * scout.size;
  const bool descends = dot(footing->ground.normal, scout.right) * stride.distance > 0;
  if (falls_away && descends && stride.ground == Among::scenery &&
      scout.overhangs(stride.end + footing->shift)) {
    return std::nullopt;
  }
  return footing;
}

/// The straight way that a character goes in a step. It is put at the start.
struct Leg {
  Vec2 start;
  Vec2 end;
  float drop = 0;  ///< How far it is above the ground at the end.
};

/// Where the character is put at the start of a stride. It makes up a small gap as it goes.
Vec2 start_of(const Scout& scout, const Stride& stride, float small) {
  return stride.climbs || -dot(stride.start, scout.up) > small ? stride.start : Vec2{};
}

/// The straight way over a crest leads through it, so the character is first raised to the line of
/// the ground beyond. Where that line is lower, as down a stair, it keeps its height for this step.
Leg leg_to(const Footing& next, const Scout& scout, const Stride& stride, Vec2 start) {
  const Vec2 normal = next.ground.normal;
  const Vec2 end = stride.end + next.shift;
  const float rise = dot(end - stride.start, normal) / dot(normal, scout.up);
  const float drop = -dot(next.shift, scout.up);
  const float tolerance = footing_tolerance * scout.size;
  const bool slides = std::abs(dot(next.shift, scout.right)) > tolerance;
  if (drop > tolerance && (slides || rise < -tolerance)) return {start, stride.end, drop};
  if (rise <= walking_skin * scout.size) return {start, end};

  const auto ceiling = scout.feel(stride.start, scout.up, rise, Among::everything);
  return {stride.start + scout.up * (ceiling ? std::max(ceiling->distance, 0.0F) : rise), end};
}

/// How an obstacle underfoot moves a character.
struct Ride {
  Vec2 velocity{};
  Vec2 arm{};  ///< From the pivot to the character's foot.
  float spin = 0;
  float belt = 0;  ///< As for `stride`.

  [[nodiscard]] bool is_still() const { return velocity == Vec2{} && spin == 0; }

  /// How far it takes the character in a step, from a place at this offset.
  [[nodiscard]] Vec2 carry(Vec2 offset, float duration) const {
    if (spin == 0) return velocity * duration;
    const float turn = spin * duration;
    const float half_sine = sine(turn / 2);
    return velocity * duration + perpendicular(arm + offset) * sine(turn) -
           (arm + offset) * (2 * half_sine * half_sine);
  }
};

/// Whatever of the ground's velocity the obstacle's own motion does not explain is its surface's.
Ride ride_on(const Scout& scout, const Footing& footing) {
  const Ground& ground = footing.ground;
  const auto* id = std::get_if<ObstacleId>(&ground.other);
  if (id == nullptr) return {};
  const Drive deck = scout.drive_of(*id);
  const Vec2 own = deck.velocity + perpendicular(ground.point - deck.pivot) * deck.spin;
  const float belt = dot(ground.velocity - own, scout.along(ground.normal));
  const bool runs = std::abs(belt) * scout.duration > negligible_travel * scout.size;
  return {deck.velocity, scout.body.position - deck.pivot + footing.foot, deck.spin,
          runs ? belt : 0};
}

}  // namespace

std::optional<Course> walk(const Scout& scout, const Footing& footing, const Gait& gait) {
  const float duration = scout.duration;
  const Ride ride = ride_on(scout, footing);
  const Stride step = stride(scout, footing, gait, ride.belt);

  Leg leg{start_of(scout, step, tuning::blind_travel * scout.size / 2), step.end};
  if (step.distance != 0) {
    const std::optional<Footing> next = footing_after(scout, step);
    if (!next) return std::nullopt;
    leg = leg_to(*next, scout, step, leg.start);
  } else if (ride.is_still() && leg.start == Vec2{} &&
             dot(leg.end, footing.ground.normal) >= -2 * walking_skin * scout.size) {
    // Near enough. Staying exactly still lets it sleep.
    leg.end = {};
  }

  const Vec2 carry = ride.carry(leg.end, duration);
  const Vec2 velocity = (leg.end - leg.start + carry) / duration;
  const float reach = clinging_reach * scout.size + length(carry) + std::abs(step.distance) / 2;
  return Course{.hoist = leg.start,
                .velocity = velocity,
                .acceleration = step.push,
                .memory = {.stance = Stance::grounded,
                           .speed = step.speed,
                           .carried = dot(footing.ground.velocity, scout.right),
                           .expected_velocity = velocity,
                           .reach = reach + leg.drop}};
}

// A body can give way, so here the character keeps its weight and rests on a real contact. A pair
// of forces does the work of friction.
Course balance(const Scout& scout, const Footing& footing, BodyId support, Gait gait) {
  const Circle& body = scout.body;
  const auto [other, point, normal, ground_velocity] = footing.ground;
  // A light body bears only part of the grip, and no push drives it back harder than gravity could.
  const float firmness = std::min(scout.mass_ratio(support), 1.0F);
  gait.thrust = std::min(gait.thrust, scout.gravity * std::max(scout.mass_ratio(support), 1.0F));
  // Its weight presses it in, so the edge of whatever is level with its support is a stair.
  Footing pressed = footing;
  if (dot(footing.shift, scout.up) > -footing_tolerance * scout.size) {
    pressed.shift = scout.up * (-walking_skin * scout.size);
  }
  const Stride step = stride(scout, pressed, gait, 0);

  const Vec2 tangent = scout.along(normal);
  const float skip = dot(body.velocity, normal) - std::max(dot(ground_velocity, normal), 0.0F);
  const Vec2 change = tangent * (step.speed + dot(ground_velocity - body.velocity, tangent)) -
                      normal * std::max(skip, 0.0F);
  const bool negligible = length(change) * scout.duration < negligible_travel * scout.size;
  Vec2 velocity = negligible ? body.velocity : body.velocity + change;
  // It crosses to a stair as it would from an obstacle: in a straight line, and with no weight.
  if (step.climbs) velocity = ground_velocity + (step.end - step.start) / scout.duration;

  const bool grips = !step.climbs && -dot(footing.shift, normal) <= footing_tolerance * scout.size;
  const Vec2 grip = grips ? tangent * (scout.gravity * dot(scout.up, tangent)) : Vec2{};
  // A ball takes the reaction at its centre, or it would roll away from under the character.
  const bool is_ball = scout.world.is_circle(support);
  return {.hoist = start_of(scout, step, clinging_reach * scout.size),
          .velocity = velocity,
          .gravity_share = step.climbs ? 0.0F : 1,
          .acceleration = grip + step.push,
          .support = support,
          .foothold = is_ball ? scout.world.circle(support).value().position : point,
          .firmness = firmness,
          .memory = {.stance = Stance::grounded,
                     .speed = step.speed,
                     .carried = dot(ground_velocity, scout.right),
                     .expected_velocity = velocity,
                     .reach = std::max(clinging_reach * scout.size, scout.step_height),
                     .lifted = dot(ground_velocity, scout.up)}};
}

// A body as heavy as the character carries it at once. A lighter one needs time, as friction would,
// or a crumb that shot from under its feet would take it along. A light ball rolls, and never
// carries it fully.
Vec2 velocity_taken(const Scout& scout, const Ground& ground, BodyId support,
                    const Memory& memory) {
  const Vec2 tangent = scout.along(ground.normal);
  if (scout.world.is_circle(support)) {
    const float slipping = std::max(1 - scout.mass_ratio(support), 0.0F);
    return ground.velocity - tangent * (slipping * dot(ground.velocity, tangent));
  }
  const Vec2 before = scout.right * memory.carried + scout.up * memory.lifted;
  const float slip = dot(before - ground.velocity, tangent);
  const float caught_up =
      scout.mass_ratio(support) * std::abs(slip) + scout.gravity * scout.duration;
  return ground.velocity + tangent * (slip - std::clamp(slip, -caught_up, caught_up));
}

}  // namespace cairn

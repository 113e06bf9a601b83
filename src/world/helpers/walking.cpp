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

Vec2 carried_by(const Memory& memory, const Scout& scout) {
  return scout.right * memory.carried + scout.up * memory.lifted;
}

/// Friction between a character's feet and a body. `slip` is the speed along the ground that the
/// character lacks, and `share` is M / (M + m), with M the mass of the body at the foothold.
///
/// Equal and opposite impulses of m × share × slip would end the slip if the body were free. What
/// slips all the same shows a load that lasts, or a body that is held, so it is summed into a grip
/// that is kept from step to step, as a solver's warm start is.
Traction traction_for(float slip, float share, Vec2 ground_velocity, const Scout& scout,
                      const Traction& before) {
  const float sticking = share * slip / scout.duration;
  const float grip = before.grip + std::clamp(sticking, -scout.gravity, scout.gravity);
  // More would take the character past even a body that does not give way at all.
  const float most =
      (std::abs(slip) + length(ground_velocity - before.ground_velocity)) / scout.duration;
  const float acceleration = std::clamp(grip + sticking, -most, most);
  return {acceleration, acceleration - sticking, ground_velocity};
}

/// Gives a course on a body the velocity of its gait, and the friction that holds it to that.
void plant_feet(Course& course, const Scout& scout, const Footing& footing, BodyId support,
                float slip, const Traction& before) {
  const auto [other, point, normal, ground_velocity] = footing.ground;
  const Vec2 tangent = scout.along(normal);
  const float stepping =
      course.memory.speed + dot(ground_velocity - course.velocity, tangent) - slip;
  const float skip =
      std::max(dot(course.velocity, normal) - std::max(dot(ground_velocity, normal), 0.0F), 0.0F);
  const Vec2 change = tangent * stepping - normal * skip;
  const bool changes = length(change) * scout.duration >= negligible_travel * scout.size;
  if (changes) course.velocity += change;

  // A ball takes the reaction at its centre, or it would roll away from under the character.
  const Vec2 foothold =
      scout.world.is_circle(support) ? scout.world.circle(support).value().position : point;
  const float mass = scout.mass_at(support, {other, foothold, tangent});
  const Traction traction =
      traction_for(slip, mass / (mass + scout.body.mass), ground_velocity, scout, before);
  const float hold = traction.acceleration -
                     dot(scout.pull_of_fields(course.velocity, scout.gravity_scale), tangent);
  const bool touches = -dot(footing.shift, normal) <= footing_tolerance * scout.size;
  const float weight = touches ? scout.gravity : 0;
  // As it runs over a crest, the body bears only part of its weight.
  const float borne = changes ? std::max(weight - skip / scout.duration, 0.0F) : weight;
  const float slope = dot(scout.up, tangent);

  course.acceleration = tangent * (hold + weight * slope);
  course.reaction = Reaction{support, foothold, tangent * -(hold + borne * slope)};
  course.memory.expected_velocity =
      course.velocity + tangent * (traction.acceleration * scout.duration);
  course.memory.traction = traction;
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

// A body can give way, so here the character keeps its weight and rests on a real contact. Only a
// change of gait is free. All else that keeps its feet in place is a pair of forces, so a character
// that stands still adds no momentum to what it stands on.
Course balance(const Scout& scout, const Footing& footing, BodyId support, Gait gait,
               const Memory& memory) {
  const Circle& body = scout.body;
  // No push drives a light body back harder than gravity could.
  const float firmness = std::min(scout.mass_ratio(support), 1.0F);
  gait.thrust = std::min(gait.thrust, scout.gravity * std::max(scout.mass_ratio(support), 1.0F));
  // Its weight presses it in, so the edge of whatever is level with its support is a stair.
  Footing pressed = footing;
  if (dot(footing.shift, scout.up) > -footing_tolerance * scout.size) {
    pressed.shift = scout.up * (-walking_skin * scout.size);
  }
  const Stride step = stride(scout, pressed, gait, 0);

  Course course{.hoist = start_of(scout, step, clinging_reach * scout.size),
                .velocity = body.velocity,
                .gravity_share = 1,
                .is_idle = gait.wanted_speed == 0,
                .memory = {.stance = Stance::grounded,
                           .speed = step.speed,
                           .reach = std::max(clinging_reach * scout.size, scout.step_height)}};
  Vec2 carried = velocity_taken(scout, footing.ground, support, memory);
  if (course.is_idle && body.asleep) {
    course.memory.traction = memory.traction;
  } else if (step.climbs) {
    // It crosses to a stair as it would from an obstacle: in a straight line, and with no weight.
    course.velocity = carried + (step.end - step.start) / scout.duration;
    course.gravity_share = 0;
    course.acceleration = -scout.pull_of_fields(course.velocity, 0);
    course.memory.expected_velocity = course.velocity;
  } else {
    if (memory.stance == Stance::grounded) carried = carried_by(memory, scout);
    const Vec2 tangent = scout.along(footing.ground.normal);
    // It slips by what the ground has gained on it, and by as much of a push as it withstands.
    const float pushed = dot(body.velocity - memory.expected_velocity, tangent);
    const float withstood =
        std::clamp(step.speed - gait.speed, std::min(-pushed, 0.0F), std::max(-pushed, 0.0F));
    const float slip = dot(footing.ground.velocity - carried, tangent) + withstood;
    plant_feet(course, scout, footing, support, slip, memory.traction);
    carried = course.memory.expected_velocity - tangent * step.speed;
  }
  course.acceleration += step.push;
  if (course.reaction) course.reaction->acceleration -= step.push * firmness;
  course.memory.carried = dot(carried, scout.right);
  course.memory.lifted = dot(carried, scout.up);
  return course;
}

// A body as heavy as the character gives it its speed at once. A lighter one needs time, or a jump
// from a crumb that shot from under its feet would take the character along.
Vec2 velocity_taken(const Scout& scout, const Ground& ground, BodyId support,
                    const Memory& memory) {
  const Vec2 tangent = scout.along(ground.normal);
  const float slip = dot(carried_by(memory, scout) - ground.velocity, tangent);
  const float caught_up =
      scout.mass_ratio(support) * std::abs(slip) + scout.gravity * scout.duration;
  return ground.velocity + tangent * (slip - std::clamp(slip, -caught_up, caught_up));
}

}  // namespace cairn

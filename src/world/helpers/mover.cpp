// The mover's public calls: what a character stands on, and which kind of course follows from that.
#include "cairn/mover.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "float_mode.hpp"
#include "helpers/course.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// In radians. Nearer to upright, the ground under a character is too far below it to search for.
constexpr float highest_slope_limit = 1.5F;

/// The character's circle, if the mover is sound and the world can be asked about it.
Result<Circle> body_of(const World& world, const Mover& mover) {
  const Status status = first_failure(validate_quantity("slope_limit", mover.slope_limit),
                                      validate_gravity_scale(mover.gravity_scale),
                                      validate_magnitude("gravity_scale", mover.gravity_scale));
  if (!status) return status.error();
  if (mover.slope_limit < 0 || mover.slope_limit > highest_slope_limit) {
    return refusal(ErrorCode::out_of_range, "slope_limit", "must be from 0 to 1.5 radians");
  }
  // Inside a pair rule, even a query for nothing is refused.
  if (const auto asked = world.find(Vec2{}, {.circles = false, .obstacles = false}); !asked) {
    return asked.error();
  }
  return world.circle(mover.circle);
}

Status validate(const Steering& steering) {
  return first_failure(validate_quantity("speed", steering.speed),
                       validate_magnitude("acceleration", steering.acceleration.value_or(0)),
                       validate_magnitude("jump", steering.jump.value_or(0)),
                       validate_magnitude("rise_limit", steering.rise_limit.value_or(0)),
                       validate_magnitude("fall_limit", steering.fall_limit.value_or(0)));
}

/// The character's memory, or none if it is farther on than a step could have taken it.
Memory recall(const Mover& mover, const Scout& scout) {
  const auto memory = std::bit_cast<Memory>(mover.memory);
  const float speed = length(memory.expected_velocity) + length(scout.body.velocity);
  const float distance = length(scout.body.position - memory.origin);
  return distance <= scout.body.radius + speed * scout.duration ? memory : Memory{};
}

/// Whether a push off the ground outweighs the character. Glancing off something pushes it too, but
/// only by turning the speed that it has.
bool is_lifted(const Scout& scout, const Ground& ground, const Memory& memory, float push) {
  constexpr float rounding = 1e-4F;  // In radii a step.
  const float weight = scout.gravity * scout.duration * dot(scout.up, ground.normal);
  const Vec2 now = scout.body.velocity - ground.velocity;
  const Vec2 expected = memory.expected_velocity - ground.velocity;
  return push > weight + rounding * scout.body.radius / scout.duration &&
         dot(now, now) - dot(expected, expected) > push * push / 2;
}

/// Whether the character is moving off the ground below it, and not just along it.
bool is_leaving(const Scout& scout, const Ground& ground, const Memory& memory) {
  const float tolerance = footing_tolerance * scout.body.radius;
  const float escape_speed =
      std::sqrt(2 * scout.gravity * tolerance) + walking_skin * scout.body.radius / scout.duration;
  const float parting_speed = dot(scout.body.velocity - ground.velocity, ground.normal);
  const float push = dot(scout.body.velocity - memory.expected_velocity, ground.normal);
  // A circle underfoot springs, and so adds speed of its own.
  const bool firm = !std::holds_alternative<CircleId>(ground.other);
  if (firm && parting_speed > 0 && is_lifted(scout, ground, memory, push)) return true;
  const bool meant_to = memory.stance != Stance::grounded && push < parting_speed;
  if (meant_to) return parting_speed > escape_speed;
  // Otherwise it takes a push. Glancing off something turns at most half of its own speed upward.
  return std::min(parting_speed, push) > escape_speed + std::abs(memory.speed) / 2;
}

/// What the character is on or in, whether that bears it or not. Of what it touches, scenery
/// counts before circles.
std::optional<Footing> underfoot(const Scout& scout, const Memory& memory) {
  const float near = footing_tolerance * scout.body.radius;
  if (auto scenery = scout.footing({}, near)) return scenery;
  return scout.footing({}, near + memory.reach, Among::everything);
}

/// Whether the ground is a one-way obstacle that the character drops through, or fell short of.
bool is_passing_through(const Scout& scout, const Footing& footing, const Memory& memory) {
  if (memory.stance == Stance::grounded) return false;
  const bool sunk =
      dot(footing.shift, footing.ground.normal) > footing_tolerance * scout.body.radius;
  // If its fall was checked, the obstacle hides solid ground just below its own top.
  const bool held_up = dot(scout.body.velocity - memory.expected_velocity, scout.up) >
                       scout.gravity * scout.duration / 4;
  return (sunk || memory.stance == Stance::dropping) && !held_up &&
         scout.is_one_way(footing.ground.other);
}

bool bears(const Scout& scout, const Footing& footing, const Memory& memory) {
  return !is_leaving(scout, footing.ground, memory) && !is_passing_through(scout, footing, memory);
}

/// The character's own speed along the ground: what it had, and what pushes have added.
float speed_on(const Ground& ground, const Scout& scout, const Memory& memory) {
  const float pushed = dot(scout.body.velocity - memory.expected_velocity, along(ground.normal));
  if (memory.stance == Stance::grounded) return memory.speed + pushed;
  return memory.speed + pushed + memory.carried - dot(ground.velocity, scout.right);
}

Course course_on(const Footing& footing, const Scout& scout, const Steering& steering,
                 const Memory& memory) {
  const Ground& ground = footing.ground;
  const float speed = speed_on(ground, scout, memory);
  const float carried = dot(ground.velocity, scout.right);
  const float climb = speed * dot(along(ground.normal), scout.up);
  const auto take_off = [&](float sideways, float rise, Stance stance) {
    const Vec2 velocity = ground.velocity + scout.right * sideways + scout.up * rise;
    return fly(scout, velocity, carried, steering, stance);
  };
  if (steering.drop && scout.is_one_way(ground.other)) {
    Course course = take_off(speed, std::min(climb, 0.0F), Stance::dropping);
    course.drops = true;
    return course;
  }
  if (steering.jump) return take_off(speed, std::max(climb, *steering.jump), Stance::airborne);

  const float next_speed = steered(speed, steering, scout.duration);
  if (std::holds_alternative<CircleId>(ground.other)) return balance(scout, footing, next_speed);
  if (const std::optional<Course> course = walk(scout, footing, next_speed)) return *course;
  return take_off(speed * dot(ground.normal, scout.up), climb, Stance::airborne);
}

Course course_in_the_air(const std::optional<Footing>& footing, const Scout& scout,
                         const Steering& steering, const Memory& memory) {
  Vec2 velocity = scout.body.velocity;
  if (memory.stance == Stance::dropping && footing && is_passing_through(scout, *footing, memory)) {
    return fly(scout, velocity, memory.carried, steering, Stance::dropping);
  }
  if (steering.jump) {
    velocity = scout.right * dot(velocity, scout.right) + scout.up * *steering.jump;
  }
  return fly(scout, velocity, memory.carried, steering, Stance::airborne);
}

/// Hands a course to the engine. One that is too fast for it changes nothing.
Status follow(const Course& course, const Mover& mover, const Circle& body, World& world) {
  const Vec2 force = course.acceleration * body.mass;
  Status status = first_failure(validate_quantity("speed", course.velocity),
                                validate_quantity("speed", course.acceleration));
  if (status) status = world.add_force(body.id, force);
  // Setting a velocity wakes the circle, even to the one that it has.
  if (status && course.velocity != body.velocity) {
    status = world.set_velocity(body.id, course.velocity);
  }
  if (status && course.drops) status = world.drop_through(body.id);
  if (status && course.support != CircleId{}) {
    status = world.add_force(course.support, force * -course.firmness);
  }
  if (!status) return status;
  return world.set_gravity_scale(body.id, mover.gravity_scale * course.gravity_share);
}

}  // namespace

Result<Mover> add_mover(World& world, const CircleOptions& body) {
  if (const Status status = validate_magnitude("gravity_scale", body.gravity_scale); !status) {
    return status.error();
  }
  CircleOptions options = body;
  options.material = {.restitution = 0, .friction = 0, .rolling_resistance = 0, .absorbs = true};
  options.spin = 0;
  options.drag = 0;
  options.lock_rotation = true;
  const Result<CircleId> circle = world.add(options);
  if (!circle) return circle.error();
  return Mover{.circle = circle.value(), .gravity_scale = body.gravity_scale};
}

Status steer(World& world, Mover& mover, const Steering& steering) {
  const StandardFloatMode float_mode;
  const Result<Circle> found = body_of(world, mover);
  if (!found) return found.error();
  if (Status status = validate(steering); !status) return status;
  const Circle& body = found.value();
  const Scout scout(world, mover, body, Tense::next_step);
  const Memory memory = recall(mover, scout);

  const std::optional<Footing> footing = underfoot(scout, memory);
  Course course = footing && bears(scout, *footing, memory)
                      ? course_on(*footing, scout, steering, memory)
                      : course_in_the_air(footing, scout, steering, memory);
  if (Status status = follow(course, mover, body, world); !status) return status;
  course.memory.origin = body.position;
  mover.memory = std::bit_cast<decltype(mover.memory)>(course.memory);
  return {};
}

Result<std::optional<Ground>> ground(const World& world, const Mover& mover) {
  const StandardFloatMode float_mode;
  const Result<Circle> body = body_of(world, mover);
  if (!body) return body.error();
  const Scout scout(world, mover, body.value(), Tense::latest_step);
  const Memory memory = recall(mover, scout);
  const std::optional<Footing> footing = underfoot(scout, memory);
  if (!footing || !bears(scout, *footing, memory)) return std::optional<Ground>();
  return std::optional(footing->ground);
}

}  // namespace cairn

// The mover's public calls: what a character stands on, and which kind of course follows from that.
#include "cairn/mover.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "float_mode.hpp"
#include "helpers/course.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// In radians. Nearer to upright, the ground under a character is too far below it to search for.
constexpr float highest_slope_limit = 1.5F;

/// Like any force, it may be far beyond the range of lengths and speeds.
Status validate_strength(float strength) {
  if (strength < 0) return refusal(ErrorCode::out_of_range, "strength", "must be at least 0");
  return validate_finite("strength", strength);
}

/// The character's body, if the mover is sound and the world can be asked about it.
Result<Circle> body_of(const World& world, const Mover& mover) {
  const Status status = first_failure(validate_quantity("slope_limit", mover.slope_limit),
                                      validate_gravity_scale(mover.gravity_scale),
                                      validate_magnitude("gravity_scale", mover.gravity_scale),
                                      validate_magnitude("step_height", mover.step_height),
                                      validate_strength(mover.strength.value_or(0)));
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
  return distance <= scout.size + speed * scout.duration ? memory : Memory{};
}

/// Whether a push off the ground outweighs the character. Glancing off something pushes it too, but
/// only by turning the speed that it has.
bool is_lifted(const Scout& scout, const Ground& ground, const Memory& memory, float push) {
  constexpr float rounding = 1e-4F;  // In sizes a step.
  const float weight = scout.gravity * scout.duration * dot(scout.up, ground.normal);
  const Vec2 now = scout.body.velocity - ground.velocity;
  const Vec2 expected = memory.expected_velocity - ground.velocity;
  return push > weight + rounding * scout.size / scout.duration &&
         dot(now, now) - dot(expected, expected) > push * push / 2;
}

/// Whether the character is moving off the ground below it, and not just along it.
bool is_leaving(const Scout& scout, const Ground& ground, const Memory& memory) {
  const float tolerance = footing_tolerance * scout.size;
  const float escape_speed =
      std::sqrt(2 * scout.gravity * tolerance) + walking_skin * scout.size / scout.duration;
  const float parting_speed = dot(scout.body.velocity - ground.velocity, ground.normal);
  const float push = dot(scout.body.velocity - memory.expected_velocity, ground.normal);
  // A body underfoot springs, and so adds speed of its own.
  const bool firm = !std::holds_alternative<CircleId>(ground.other);
  if (firm && parting_speed > 0 && is_lifted(scout, ground, memory, push)) return true;
  const bool meant_to = memory.stance != Stance::grounded && push < parting_speed;
  if (meant_to) return parting_speed > escape_speed;
  // Otherwise it takes a push. Glancing off something turns at most half of its own speed upward.
  return std::min(parting_speed, push) > escape_speed + std::abs(memory.speed) / 2;
}

/// What the character is on or in, whether that bears it or not. Of what it touches, scenery
/// counts before bodies.
std::optional<Footing> underfoot(const Scout& scout, const Memory& memory) {
  const float near = footing_tolerance * scout.size;
  if (auto scenery = scout.footing({}, near)) return scenery;
  return scout.footing({}, near + memory.reach, Among::everything);
}

/// The ground that bears the character, if any.
std::optional<Footing> bearing(const Scout& scout, const Memory& memory) {
  const std::optional<Footing> footing = underfoot(scout, memory);
  return footing && !is_leaving(scout, footing->ground, memory) ? footing : std::nullopt;
}

/// The character's own speed along the ground: what it had, and what pushes have added.
float speed_on(const Ground& ground, const Scout& scout, const Memory& memory) {
  const float pushed =
      dot(scout.body.velocity - memory.expected_velocity, scout.along(ground.normal));
  if (memory.stance == Stance::grounded) return memory.speed + pushed;
  return memory.speed + pushed + memory.carried - dot(ground.velocity, scout.right);
}

Gait gait_of(const Mover& mover, const Scout& scout, const Steering& steering, float speed) {
  const float acceleration =
      steering.acceleration.value_or(std::abs(steering.speed) / scout.duration);
  return {.speed = speed,
          .next_speed = steered(speed, steering, scout.duration),
          .wanted_speed = steering.speed,
          .thrust = mover.strength ? *mover.strength / scout.body.mass : acceleration};
}

Course course_on(const Footing& footing, const Mover& mover, const Scout& scout,
                 const Steering& steering, const Memory& memory) {
  Ground ground = footing.ground;
  const auto* support = std::get_if<BodyId>(&ground.other);
  if (support != nullptr) ground.velocity = velocity_taken(scout, ground, *support, memory);
  const float speed = speed_on(ground, scout, memory);
  const float carried = dot(ground.velocity, scout.right);
  const float climb = speed * dot(scout.along(ground.normal), scout.up);
  const auto take_off = [&](float sideways, float rise) {
    const Vec2 velocity = ground.velocity + scout.right * sideways + scout.up * rise;
    return fly(scout, velocity, carried, steering);
  };
  if (steering.drop && scout.is_one_way(ground.other)) {
    Course course = take_off(speed, std::min(climb, 0.0F));
    course.drops = true;
    return course;
  }
  if (steering.jump) return with_landing(scout, take_off(speed, std::max(climb, *steering.jump)));

  const Vec2 pull = scout.pull_of_fields(ground.velocity, scout.gravity_scale);
  if (dot(pull, ground.normal) > scout.gravity * dot(scout.up, ground.normal)) {
    return take_off(speed, std::max(climb, dot(scout.body.velocity - ground.velocity, scout.up)));
  }

  const Gait gait = gait_of(mover, scout, steering, speed);
  if (support != nullptr) return balance(scout, footing, *support, gait, memory);
  if (std::optional<Course> course = walk(scout, footing, gait)) {
    // Its feet hold against whatever fields do, short of lifting it.
    course->acceleration -= scout.pull_of_fields(course->velocity, 0);
    return *course;
  }
  return with_landing(scout, take_off(speed * dot(ground.normal, scout.up), climb));
}

Course course_in_the_air(const Scout& scout, const Steering& steering, const Memory& memory) {
  Vec2 velocity = scout.body.velocity;
  if (steering.jump) {
    velocity = scout.right * dot(velocity, scout.right) + scout.up * *steering.jump;
  }
  return with_landing(scout, fly(scout, velocity, memory.carried, steering));
}

/// Whether the engine will take all of a course, so that it is never left with a part.
Status validate(const Course& course, const Mover& mover, const Circle& body, const World& world) {
  const auto bears = [&](BodyId id, Vec2 acceleration, Vec2 point) {
    return Scout::can_take_force(world, id, acceleration * body.mass, point);
  };
  const std::optional<Reaction>& reaction = course.reaction;
  const Vec2 origin = course.hoist == Vec2{} ? Vec2{} : world.body(body.id).value().position;
  Status status = first_failure(validate_quantity("speed", course.velocity),
                                validate_quantity("speed", course.acceleration),
                                validate_quantity("position", origin + course.hoist),
                                validate_gravity_scale(mover.gravity_scale * course.gravity_share));
  if (!status ||
      (bears(body.id, course.acceleration, body.position) &&
       (!reaction || bears(reaction->support, reaction->acceleration, reaction->foothold)))) {
    return status;
  }
  return refusal(ErrorCode::out_of_range, "mover",
                 "would give itself, or what it stands on, more than the highest speed");
}

/// Hands a valid course to the engine.
void follow(const Course& course, const Mover& mover, const Circle& body, World& world) {
  const auto exert = [&](BodyId id, Vec2 acceleration, Vec2 point) {
    const Vec2 force = acceleration * body.mass;
    return course.is_idle ? Scout::add_steady_force(world, id, force, point)
                          : world.add_force_at(id, force, point);
  };
  exert(body.id, course.acceleration, body.position).value();
  if (const auto& reaction = course.reaction) {
    exert(reaction->support, reaction->acceleration, reaction->foothold).value();
  }
  if (course.hoist != Vec2{}) {
    world.set_position(body.id, world.body(body.id).value().position + course.hoist).value();
  }
  // Setting a velocity wakes the body, even to the one that it has.
  if (course.velocity != body.velocity) world.set_velocity(body.id, course.velocity).value();
  if (course.drops) world.drop_through(body.id).value();
  world.set_gravity_scale(body.id, mover.gravity_scale * course.gravity_share).value();
}

constexpr Material smooth{
    .restitution = 0, .friction = 0, .rolling_resistance = 0, .absorbs = true};

template <class Options>
Result<Mover> add_smooth(World& world, Options options,
                         Result<BodyId> (World::*add)(const Options&)) {
  if (const Status status = validate_magnitude("gravity_scale", options.gravity_scale); !status) {
    return status.error();
  }
  options.material = smooth;
  options.spin = 0;
  options.drag = 0;
  options.lock_rotation = true;
  const Result<BodyId> id = (world.*add)(options);
  if (!id) return id.error();
  return Mover{.circle = id.value(), .gravity_scale = options.gravity_scale};
}

}  // namespace

Result<Mover> add_mover(World& world, const CircleOptions& body) {
  return add_smooth(world, body, &World::add);
}

template <class>
Result<Mover> add_mover(World& world, const BodyOptions& body) {
  BodyOptions options = body;
  for (Part& part : options.parts) part.material.reset();
  return add_smooth(world, std::move(options), &World::add_body);
}
template Result<Mover> add_mover<void>(World& world, const BodyOptions& body);

Status steer(World& world, Mover& mover, const Steering& steering) {
  const StandardFloatMode float_mode;
  const Result<Circle> found = body_of(world, mover);
  if (!found) return found.error();
  if (Status status = validate(steering); !status) return status;
  const Circle& body = found.value();
  const Scout scout(world, mover, body, Tense::next_step);
  const Memory memory = recall(mover, scout);

  const std::optional<Footing> footing = bearing(scout, memory);
  Course course = footing ? course_on(*footing, mover, scout, steering, memory)
                          : course_in_the_air(scout, steering, memory);
  if (Status status = validate(course, mover, body, world); !status) return status;
  follow(course, mover, body, world);
  course.memory.origin = body.position + course.hoist;
  mover.memory = std::bit_cast<decltype(mover.memory)>(course.memory);
  return {};
}

Result<std::optional<Ground>> ground(const World& world, const Mover& mover) {
  const StandardFloatMode float_mode;
  const Result<Circle> body = body_of(world, mover);
  if (!body) return body.error();
  const Scout scout(world, mover, body.value(), Tense::latest_step);
  const std::optional<Footing> footing = bearing(scout, recall(mover, scout));
  return footing ? std::optional(footing->ground) : std::nullopt;
}

Result<std::optional<Crush>> crushed(const World& world, const Mover& mover) {
  const StandardFloatMode float_mode;
  const Result<Circle> body = body_of(world, mover);
  if (!body) return body.error();
  return Scout(world, mover, body.value(), Tense::latest_step).crush();
}

}  // namespace cairn

// On the ground. There a character has no weight and no friction: it is sent straight to where it
// belongs at the end of the step, so neither a slope nor a material can move it.
#include <algorithm>
#include <cmath>

#include "helpers/course.hpp"

namespace cairn {
namespace {

/// The most bends upward that one step follows. Any further ones shorten it.
constexpr int most_legs = 8;

/// A change of velocity that makes this many radii in a step is not worth keeping a pile awake for.
constexpr float negligible_travel = 1e-4F;

struct Stride {
  Vec2 end;
  float distance = 0;  ///< To the right, along the ground.
};

/// Goes along the ground and up any walkable bend, and stops at anything steeper.
Stride stride(const Scout& scout, Vec2 start, Vec2 normal, float distance) {
  const float sign = distance < 0 ? -1 : 1;
  Vec2 at = start;
  float left = std::abs(distance);
  for (int leg = 0; leg < most_legs && left > 0; ++leg) {
    const Vec2 direction = along(normal) * sign;
    const std::optional<Obstruction> ahead = scout.feel(at, direction, left);
    const float free = ahead ? std::max(ahead->distance, 0.0F) : left;
    at += direction * free;
    left -= free;
    if (!ahead || !scout.is_walkable(ahead->hit.normal)) break;
    normal = ahead->hit.normal;
  }
  return {at, distance - left * sign};
}

/// The ground at the end of a stride. Over a crest the character stays on it at any speed, but
/// down round a ledge only if its weight would keep it there.
std::optional<Footing> footing_after(const Scout& scout, const Stride& stride) {
  const float radius = scout.body.radius;
  const float steepest_fall = std::abs(stride.distance) * (1 + 1 / scout.least_cosine);
  const auto footing = scout.footing(stride.end, steepest_fall + footing_tolerance * radius);
  if (!footing) return std::nullopt;
  const float free_fall = scout.gravity * scout.duration * scout.duration / 2;
  const bool falls_away = -dot(footing->shift, scout.up) > free_fall + walking_skin * radius;
  const bool descends = dot(footing->ground.normal, scout.right) * stride.distance > 0;
  if (falls_away && descends && scout.overhangs(stride.end + footing->shift)) return std::nullopt;
  return footing;
}

/// A cast that comes down beside a corner gets its normal a little wrong. One along that normal
/// does not.
Vec2 true_normal(const Scout& scout, Vec2 offset, Vec2 normal) {
  const auto ground = scout.feel(offset, -normal, footing_tolerance * scout.body.radius);
  return ground && scout.is_walkable(ground->hit.normal) ? ground->hit.normal : normal;
}

/// The straight way over a crest leads through it. Returns the upward speed of a hop that clears
/// the ground at both ends, and so all that lies between.
float hop_over(const Scout& scout, Vec2 way, Vec2 first_normal, Vec2 last_normal) {
  const float height = std::max(-dot(way, first_normal), 0.0F) / dot(first_normal, scout.up) +
                       std::max(dot(way, last_normal), 0.0F) / dot(last_normal, scout.up);
  return height > 2 * walking_skin * scout.body.radius ? height / scout.duration : 0;
}

/// The obstacle underfoot, if it moves.
std::optional<Obstacle> deck_of(const Scout& scout, const Ground& ground) {
  const auto* id = std::get_if<ObstacleId>(&ground.other);
  if (id == nullptr || ground.velocity == Vec2{}) return std::nullopt;
  return scout.world.obstacle(*id).value();
}

/// How far a deck takes the place at this offset in a step.
Vec2 ride(const Obstacle& deck, const Scout& scout, Vec2 offset) {
  const Vec2 arm = scout.body.position - deck.position + offset;
  const float turn = deck.spin * scout.duration;
  const float half_sine = sine(turn / 2);
  return deck.velocity * scout.duration + perpendicular(arm) * sine(turn) -
         arm * (2 * half_sine * half_sine);
}

}  // namespace

std::optional<Course> walk(const Scout& scout, const Footing& footing, float speed) {
  const float duration = scout.duration;
  const float radius = scout.body.radius;
  const Vec2 normal = footing.ground.normal;
  const std::optional<Obstacle> deck = deck_of(scout, footing.ground);
  const float distance = speed * duration;

  const Stride step = stride(scout, footing.shift, normal, distance);
  Vec2 end = step.end;
  float hop = 0;
  if (step.distance != 0) {
    const std::optional<Footing> next = footing_after(scout, step);
    if (!next) return std::nullopt;
    end += next->shift;
    if (next->ground.normal != normal) {
      hop = hop_over(scout, end - footing.shift, true_normal(scout, footing.shift, normal),
                     true_normal(scout, end, next->ground.normal));
    }
  } else if (!deck && dot(end, normal) >= -2 * walking_skin * radius) {
    // Near enough. Staying exactly still lets it sleep.
    end = {};
  }

  const Vec2 carry = deck ? ride(*deck, scout, end) : Vec2{};
  const Vec2 velocity = (end + carry) / duration;
  const Memory memory{
      .stance = Stance::grounded,
      .speed = step.distance == distance ? speed : step.distance / duration,
      .carried = dot(footing.ground.velocity, scout.right),
      .expected_velocity = velocity - scout.up * hop,
      .reach = clinging_reach * radius + length(carry) + std::abs(step.distance) / 2};
  return Course{.velocity = velocity + scout.up * hop,
                .acceleration = scout.up * (-2 * hop / duration),
                .memory = memory};
}

// A circle can give way, so here the character keeps its weight and rests on a real contact. A pair
// of forces does the work of friction.
Course balance(const Scout& scout, const Footing& footing, float speed) {
  const Circle& body = scout.body;
  const auto [other, point, normal, ground_velocity] = footing.ground;
  const CircleId support = *std::get_if<CircleId>(&other);
  // A light circle neither carries the character along nor bears its grip.
  const float firmness = std::min(scout.world.circle(support).value().mass / body.mass, 1.0F);

  const Vec2 tangent = along(normal);
  const float skip = dot(body.velocity, normal) - std::max(dot(ground_velocity, normal), 0.0F);
  const Vec2 change = tangent * (speed + dot(ground_velocity * firmness - body.velocity, tangent)) -
                      normal * std::max(skip, 0.0F);
  const bool negligible = length(change) * scout.duration < negligible_travel * body.radius;
  const Vec2 velocity = negligible ? body.velocity : body.velocity + change;

  const bool touching = -dot(footing.shift, normal) <= footing_tolerance * body.radius;
  const Vec2 grip = touching ? tangent * (scout.gravity * dot(scout.up, tangent)) : Vec2{};
  return {.velocity = velocity,
          .gravity_share = 1,
          .acceleration = grip,
          .support = support,
          .firmness = firmness,
          .memory = {.stance = Stance::grounded,
                     .speed = speed,
                     .carried = dot(ground_velocity, scout.right) * firmness,
                     .expected_velocity = velocity,
                     .reach = clinging_reach * body.radius}};
}

}  // namespace cairn

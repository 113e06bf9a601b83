#include "breakout/bot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "breakout/heading.hpp"
#include "cairn/rules.hpp"

namespace cairn::games::breakout {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

/// In units a step. Slower, and it misses a fast ball off a low brick; faster, and it looks jumpy.
constexpr float hand_speed = 9;
/// The share of the way that its hand goes in a step, when it is nearly there.
constexpr float hand_easing = 0.35F;
/// It leaves a pickup alone when a ball will arrive within so many seconds.
constexpr float busy_seconds = 0.5F;
/// It lets the banner be read before it serves.
constexpr float serve_seconds = 1.5F;

/// How many places on the paddle it tries, how near to the ends, and through how many bounces.
constexpr int shots = 12;
constexpr float widest_offset = 0.8F;
constexpr int foresight = 4;

/// When and where a falling circle will reach the paddle, if only walls are in its way.
struct Arrival {
  float seconds = never;
  float x = 0;
  Vec2 velocity{};
};

Arrival arrival_of(const Circle& circle) {
  const float height = circle.position.y - Paddle::y;
  if (circle.velocity.y >= 0 || height < 0) return {};
  const float seconds = (Paddle::seat - circle.position.y) / circle.velocity.y;

  // Bouncing between two walls folds a straight path.
  const float width = field.max.x - 2 * circle.radius;
  const float straight = circle.position.x - circle.radius + circle.velocity.x * seconds;
  const float folded = width - std::abs(std::fmod(std::abs(straight), 2 * width) - width);
  return {seconds, circle.radius + folded, circle.velocity};
}

Arrival first_arrival(const std::vector<Circle>& circles) {
  Arrival first;
  for (const Circle& circle : circles) {
    const Arrival arrival = arrival_of(circle);
    if (arrival.seconds < first.seconds) first = arrival;
  }
  return first;
}

/// How far a ball would go before it hit a brick that can be broken.
float distance_to_brick(const Court& court, Vec2 from, Vec2 heading) {
  constexpr float longest = field.max.x + field.max.y;
  float distance = 0;
  for (int leg = 0; leg < foresight; ++leg) {
    const Cast cast{from, from + heading * longest, ball_radius};
    const std::optional<CastHit> hit = court.world().cast(cast, {.mask = layer::bricks}).value();
    if (!hit || hit->position.y < Paddle::seat) break;
    distance += hit->fraction * longest;
    if (court.is_breakable(hit->other)) return distance;
    from = hit->position;
    heading = lively_heading(heading - hit->normal * (2 * dot(heading, hit->normal)));
  }
  return never;
}

}  // namespace

kit::Controls Bot::operator()() {
  const float x = match_->court().paddle().x();
  const float move = std::clamp((choose_place() - x) * hand_easing, -hand_speed, hand_speed);
  const bool serve = match_->phase() == Phase::serving && match_->phase_seconds() > serve_seconds;
  return kit::Controls{.pointer = {x + move, Paddle::y}}.hold(Action::serve, serve);
}

/// Where it wants the paddle.
float Bot::choose_place() {
  const Court& court = match_->court();
  if (match_->phase() != Phase::rally) return field.max.x / 2;

  const Arrival ball = first_arrival(court.balls());
  const Arrival pickup = first_arrival(court.pickups());
  if (pickup.seconds < ball.seconds && ball.seconds > busy_seconds) return pickup.x;
  if (ball.seconds == never) return court.paddle().x();

  if (ball.velocity != planned_for_) {
    planned_for_ = ball.velocity;
    offset_ = choose_offset(ball.x);
  }
  return ball.x - offset_ * court.paddle().reach();
}

/// The best of a few places on the paddle, or any of them if none leads to a brick.
float Bot::choose_offset(float landing_x) {
  const Court& court = match_->court();
  const Paddle& paddle = court.paddle();
  float best = 0;
  float shortest = never;
  for (int shot = 0; shot < shots; ++shot) {
    const float wanted_x = landing_x + random_.between(-1, 1) * widest_offset * paddle.reach();
    const float offset =
        (landing_x - clamp_x(wanted_x, paddle.half_width(), field)) / paddle.reach();
    const float distance =
        distance_to_brick(court, {landing_x, Paddle::seat}, heading_off_paddle(offset));
    if (distance > shortest) continue;
    shortest = distance;
    best = offset;
  }
  return best;
}

}  // namespace cairn::games::breakout

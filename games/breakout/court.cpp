#include "breakout/court.hpp"

#include <algorithm>

#include "breakout/heading.hpp"
#include "cairn/kit/digest.hpp"
#include "cairn/rules.hpp"

namespace cairn::games::breakout {
namespace {

using enum Happening::Type;

/// The most that a ball in a loop is turned at a bounce, in radians. Less, and it is slow to get
/// out; more, and the bounce looks wrong.
constexpr float loop_breaking_turn = 0.2F;

World empty_world() {
  return World::create({.bounds = field,
                        .walls = {.bottom = Wall::open},
                        .material = {.restitution = 1, .friction = 0, .rolling_resistance = 0},
                        .hz = hz})
      .value();
}

auto find_brick(auto& bricks, const Party& party) {
  return std::ranges::find_if(bricks,
                              [&](const Brick& brick) { return party == Party(brick.obstacle); });
}

}  // namespace

Court::Court(const Level& level, float paddle_x, std::uint64_t seed)
    : world_(empty_world()),
      paddle_(world_, paddle_x),
      bricks_(level.bricks),
      random_(seed),
      serve_speed_(level.speed) {
  for (Brick& brick : bricks_) {
    brick.obstacle = world_.add_obstacle({.shape = brick.box, .filter = {layer::bricks}}).value();
  }
}

CircleId Court::add_ball(Vec2 position, Vec2 heading) {
  return world_
      .add({.position = position,
            .radius = ball_radius,
            .velocity = lively_heading(heading) * speed(),
            .filter = {layer::balls, layer::bricks | layer::paddle}})
      .value();
}

void Court::serve(float offset, Happenings& happenings) {
  add_ball(seat(offset), heading_off_paddle(offset));
  happenings.push_back({.type = launch, .position = seat(offset)});
}

void Court::step(float paddle_x, Happenings& happenings) {
  paddle_.move(world_, paddle_x);
  world_.step();

  follow_impacts(happenings);
  for (const Visit& visit : world_.events().entered) pick_up(visit.circle, happenings);
  for (const Circle& circle : world_.circles()) {
    if (circle.position.y < field.min.y - circle.radius) world_.remove(circle.id).value();
  }
}

void Court::end_rally() {
  for (const Circle& circle : world_.circles()) world_.remove(circle.id).value();
  returns_ = 0;
  streak_ = 0;
}

/// A paddle that is swung hard can fling a ball across the field within a step. So a ball that has
/// met it starts again from there, and nothing else that it hit in that step counts.
void Court::follow_impacts(Happenings& happenings) {
  std::vector<CircleId> returned;
  const auto counts = [&](const Impact& impact) {
    return std::ranges::find(returned, impact.circle) == returned.end();
  };
  for (const Impact& impact : world_.events().impacts) {
    if (impact.other != Party(paddle_.solid()) || !counts(impact)) continue;
    return_ball(impact, happenings);
    returned.push_back(impact.circle);
  }
  for (const Impact& impact : world_.events().impacts) {
    if (!counts(impact)) continue;
    if (is_breakable(impact.other)) {
      hit_brick(impact, happenings);
    } else {
      bounce_idly(impact, happenings);
    }
  }
}

void Court::return_ball(const Impact& impact, Happenings& happenings) {
  const float speed_before = speed();
  ++returns_;
  streak_ = 0;

  const Vec2 hit = impact.point + impact.normal * ball_radius;
  const Vec2 start{clamp_x(hit.x, ball_radius, field), Paddle::seat};
  const Vec2 heading = heading_off_paddle((start.x - paddle_.x()) / paddle_.reach());
  world_.set_position(impact.circle, start).value();
  world_.set_velocity(impact.circle, heading * speed()).value();
  world_.set_user(impact.circle, 0).value();
  happenings.push_back({.type = launch, .position = start});

  if (speed() == speed_before) return;
  for (const Circle& ball : balls()) steer(ball.id);
  happenings.push_back({.type = speed_up, .position = start});
}

void Court::hit_brick(const Impact& impact, Happenings& happenings) {
  steer(impact.circle);
  world_.set_user(impact.circle, 0).value();

  const auto brick = find_brick(bricks_, impact.other);
  if (++brick->damage < brick->strength) {
    happenings.push_back({crack, impact.point, brick_points, streak_, *brick});
    return;
  }
  ++streak_;
  const int points = brick_points * std::min(streak_, best_streak);
  happenings.push_back({smash, center(brick->box), points, streak_, *brick});
  if (brick->prize != Prize::none) drop(brick->prize, center(brick->box));
  world_.remove(brick->obstacle).value();
  bricks_.erase(brick);
}

void Court::bounce_idly(const Impact& impact, Happenings& happenings) {
  const std::uint64_t bounces = world_.circle(impact.circle).value().user + 1;
  world_.set_user(impact.circle, bounces).value();
  const bool looping = bounces > most_idle_bounces;
  steer(impact.circle, looping ? random_.between(-loop_breaking_turn, loop_breaking_turn) : 0);
  happenings.push_back({.type = bounce, .position = impact.point});
}

void Court::drop(Prize prize, Vec2 position) {
  world_
      .add({.position = position,
            .radius = pickup_radius,
            .velocity = {0, -pickup_speed},
            .kind = static_cast<int>(prize),
            .filter = {layer::pickups, layer::paddle}})
      .value();
}

void Court::pick_up(CircleId id, Happenings& happenings) {
  const Circle circle = world_.circle(id).value();
  world_.remove(id).value();

  const auto prize = static_cast<Prize>(circle.kind);
  if (prize == Prize::wide_paddle) paddle_.widen();
  if (prize == Prize::multi_ball) {
    for (const float offset : {-0.4F, 0.4F}) serve(offset, happenings);
  }
  happenings.push_back(
      {.type = pickup, .position = circle.position, .points = pickup_points, .prize = prize});
}

/// Holds a ball to the court's speed, and to a heading that gets it somewhere.
void Court::steer(CircleId ball, float turn) {
  const Vec2 velocity = turned(world_.circle(ball).value().velocity, turn);
  world_.set_velocity(ball, lively_heading(velocity) * speed()).value();
}

Vec2 Court::seat(float offset) const {
  return {clamp_x(paddle_.x() + offset * paddle_.reach(), ball_radius, field), Paddle::seat};
}

float Court::speed() const {
  const int speed_ups = std::min(returns_ / returns_per_speed_up, most_speed_ups);
  return serve_speed_ + speed_gain * static_cast<float>(speed_ups);
}

bool Court::is_cleared() const { return std::ranges::all_of(bricks_, &Brick::is_stone); }

bool Court::is_breakable(const Party& party) const {
  const auto brick = find_brick(bricks_, party);
  return brick != bricks_.end() && !brick->is_stone();
}

std::uint64_t Court::hash() const {
  kit::Digest digest;
  digest.add(world_.hash(), paddle_.wide().left(), random_.state(), returns_, streak_);
  for (const Brick& brick : bricks_) digest.add(brick.damage);
  return digest.value();
}

std::vector<Circle> Court::circles_on(Layers layers) const {
  std::vector<Circle> circles = world_.circles();
  std::erase_if(circles, [layers](const Circle& circle) { return circle.filter.layers != layers; });
  return circles;
}

}  // namespace cairn::games::breakout

#include "platformer/bot.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace cairn::games::platformer {
namespace {

/// Its speed for each unit that is left to go. Higher overshoots, and lower lands short.
constexpr float eagerness = 8;
/// How much higher and farther than it needs a jump must be able to go.
constexpr float spare = 0.4F;

/// The index, below `count`, whose place is nearest to a point.
std::size_t nearest(Vec2 point, std::size_t count, const auto& place_of) {
  std::size_t best = 0;
  for (std::size_t i = 1; i < count; ++i) {
    if (length(place_of(i) - point) < length(place_of(best) - point)) best = i;
  }
  return best;
}

/// Where a leg will end for the hero's feet, so many seconds from now.
Vec2 target(const Stage& stage, const Leg& leg, float seconds = 0) {
  const std::vector<Platform>& platforms = stage.level().platforms;
  if (leg.move == Leg::Move::board && !platforms.empty()) {
    const auto home = [&](std::size_t i) { return platforms[i].middle; };
    return stage.platform_at(nearest(leg.place, platforms.size(), home), seconds / step_seconds);
  }
  if (leg.move == Leg::Move::mount && !stage.balls().empty()) {
    const auto top = [&](std::size_t i) {
      const Circle ball = stage.world().circle(stage.balls()[i]).value();
      return ball.position + Vec2{0, ball.radius};
    };
    return top(nearest(leg.place, stage.balls().size(), top));
  }
  return leg.place;
}

struct Landing {
  Vec2 place{};
  float seconds = 0;
  float clearance = 0;  ///< Of the flight's top above the place.
};

/// Where and when a flight that now has this upward speed comes down on the end of a leg.
Landing landing(const Stage& stage, const Leg& leg, float rise) {
  // A fall is the end of a flight whose top lies in the past.
  const float pull = rise > 0 ? gravity : gravity * fall_gravity_scale;
  const float top = stage.hero().feet().y + rise * rise / (2 * pull);
  Landing guess;
  // A lift moves meanwhile, and each guess at the time gives a better one.
  for (int round = 0; round < 3; ++round) {
    guess.place = target(stage, leg, guess.seconds);
    guess.clearance = top - guess.place.y;
    const float fall = std::max(guess.clearance, 0.0F);
    guess.seconds = rise / pull + std::sqrt(2 * fall / (gravity * fall_gravity_scale));
  }
  return guess;
}

bool has_arrived(const Stage& stage, const Leg& leg) {
  const Hero& hero = stage.hero();
  if (!hero.ground() && !hero.is_sprung()) return false;
  const Vec2 miss = target(stage, leg) - hero.feet();
  const bool exact = leg.move == Leg::Move::walk && !hero.is_sprung();
  return std::abs(miss.x) < (exact ? 0.25F : 1.2F) && std::abs(miss.y) < 0.5F;
}

/// Whether the hero could go on for a moment at this speed, and still stop before an edge.
bool has_room(const Stage& stage, float side, float speed) {
  const float braking = speed * speed / (2 * ground_acceleration) + 0.3F;
  const Vec2 ahead = stage.hero().body().position + Vec2{side * braking, 0};
  return stage.world().cast({ahead, ahead - Vec2{0, 1.5F}, 0.05F}).value().has_value();
}

}  // namespace

kit::Controls Bot::operator()() {
  const Stage& stage = journey_->stage();
  follow_route();
  if (lost_ || leg_ >= stage.level().route.size()) return {};

  const Leg& leg = stage.level().route[leg_];
  const Hero& hero = stage.hero();
  const std::optional<Ground>& ground = hero.ground();
  if (!ground) {
    const float way = landing(stage, leg, hero.body().velocity.y).place.x - hero.feet().x;
    return at_speed(eagerness * way).hold(Action::jump, jumping_);
  }
  carried_ = ground->velocity.x;
  if (leg.move != Leg::Move::walk && leg.move != Leg::Move::drop) return leap(leg);
  jumping_ = false;
  return at_speed(std::copysign(run_speed, leg.place.x - hero.feet().x))
      .hold(Action::drop, leg.move == Leg::Move::drop);
}

void Bot::follow_route() {
  const Stage& stage = journey_->stage();
  const std::vector<Leg>& route = stage.level().route;
  if (level_index_ != journey_->level_index()) *this = Bot(*journey_);
  level_index_ = journey_->level_index();

  if (lost_ && !stage.has_fallen()) {
    leg_ =
        nearest(stage.hero().feet(), route.size(), [&](std::size_t i) { return route[i].place; });
  }
  lost_ = stage.has_fallen();
  if (leg_ < route.size() && has_arrived(stage, route[leg_])) ++leg_;
}

/// Jumps once the end of the leg is within reach. Until then it goes nearer, or waits at the edge.
kit::Controls Bot::leap(const Leg& leg) {
  const Stage& stage = journey_->stage();
  const Hero& hero = stage.hero();
  const Landing end = landing(stage, leg, speed_to_rise(jump_height));
  const float way = end.place.x - hero.feet().x;
  const float side = std::copysign(1.0F, way);

  const float top_speed = run_speed + carried_ * side;
  const float to_gain = top_speed - hero.body().velocity.x * side;
  const float range = top_speed * end.seconds - to_gain * to_gain / (2 * air_acceleration);
  // The button must come up between two jumps.
  jumping_ = !jumping_ && end.clearance > spare && std::abs(way) + spare < range;
  if (jumping_) return at_speed(eagerness * way).hold(Action::jump);
  const float own_speed = hero.body().velocity.x - carried_;
  return has_room(stage, side, own_speed) ? at_speed(eagerness * way) : kit::Controls{};
}

kit::Controls Bot::at_speed(float speed) const {
  return {.stick = {std::clamp((speed - carried_) / run_speed, -1.0F, 1.0F), 0}};
}

}  // namespace cairn::games::platformer

#include "platformer/hero.hpp"

#include <algorithm>

namespace cairn::games::platformer {
namespace {

/// The upward speed that is left when the button is let go. With none, a hop ends with a jolt.
constexpr float released_rise = 5;
/// Any faster, and the player cannot steer to what comes into view below.
constexpr float top_fall_speed = 24;
/// How far down the stick must point to drop. Less, and running with a sloppy thumb drops too.
constexpr float drop_tilt = 0.8F;

}  // namespace

Hero::Hero(World& world, Vec2 feet)
    : mover_(add_mover(world, {.position = feet + Vec2{0, hero_radius},
                               .radius = hero_radius,
                               .filter = {.layers = hero_layer}})
                 .value()),
      body_(world.circle(mover_.circle).value()),
      ground_(cairn::ground(world, mover_).value()) {}

void Hero::act(World& world, const kit::Input& input, News& news) {
  effort_ = std::clamp(input.axis(Action::left, Action::right) + input.stick().x, -1.0F, 1.0F);
  if (input.pressed(Action::jump)) buffer_.start();
  if (ground_) coyote_.start();

  Steering steering{.speed = run_speed * effort_,
                    .acceleration = ground_ ? ground_acceleration : air_acceleration,
                    .fall_limit = top_fall_speed};
  if ((input.down(Action::drop) || input.stick().y < -drop_tilt) && is_on_platform(world)) {
    steering.drop = true;
  } else {
    steering.jump = take_off(news);
  }
  if (steering.drop || steering.jump) {
    coyote_.finish();
    buffer_.finish();
  }
  if (flight_ == Flight::jump && !input.down(Action::jump)) steering.rise_limit = released_rise;
  mover_.gravity_scale = !steering.jump && body_.velocity.y < 0 ? fall_gravity_scale : 1;
  steer(world, mover_, steering).value();

  if (!ground_) coyote_.tick();
  buffer_.tick();
}

std::optional<float> Hero::take_off(News& news) {
  if (flight_ == Flight::loaded) {
    flight_ = Flight::thrown;
    return speed_to_rise(spring_height);
  }
  if (buffer_.ready() || coyote_.ready()) return std::nullopt;
  flight_ = Flight::jump;
  news.push_back({Event::jumped, feet()});
  // A rising lift adds to a jump, but players would feel cheated if a sinking one took from it.
  const float sinking = ground_ ? std::max(-ground_->velocity.y, 0.0F) : 0;
  return speed_to_rise(jump_height) + sinking;
}

void Hero::observe(const World& world, News& news) {
  const bool was_flying = !ground_;
  const float fall_speed = -body_.velocity.y;
  body_ = world.circle(mover_.circle).value();
  ground_ = cairn::ground(world, mover_).value();
  if (!ground_) return;
  flight_ = Flight::none;
  if (was_flying) news.push_back({Event::landed, feet(), fall_speed + ground_->velocity.y});
}

bool Hero::is_on_platform(const World& world) const {
  const auto* id = ground_ ? std::get_if<ObstacleId>(&ground_->other) : nullptr;
  return id != nullptr && world.obstacle(*id).value().one_way.has_value();
}

void Hero::add_to(kit::Digest& digest) const {
  digest.add(coyote_.left(), buffer_.left(), flight_);
  for (const std::uint32_t word : mover_.memory) digest.add(word);
}

}  // namespace cairn::games::platformer

#include "platformer/camera.hpp"

#include <algorithm>
#include <cmath>

#include "cairn/kit/clock.hpp"

namespace cairn::games::platformer {
namespace {

/// Any screen shows at least this. With less, the far side of a gap is out of sight; with more, the
/// hero is tiny on a phone.
constexpr Vec2 least_view{13, 14};
constexpr float most_lead = 2.6F;
/// How far above the hero's feet it looks.
constexpr float headroom = 1.8F;

// The share of the remaining way that is made up in a step. More is jerky, and less loses the hero.
constexpr float lead_easing = 0.03F;
constexpr Vec2 easing{0.14F, 0.08F};

}  // namespace

Camera::Camera(const Stage& stage)
    : level_width_(stage.level().width),
      lead_(most_lead),
      horizon_(stage.hero().feet().y),
      center_(aim(stage.hero())),
      before_(center_) {}

Vec2 Camera::aim(const Hero& hero) const {
  return {hero.feet().x + lead_, std::max(horizon_ + headroom, lowest_center)};
}

void Camera::follow(const Hero& hero) {
  lead_ += (most_lead * hero.effort() - lead_) * lead_easing * std::abs(hero.effort());
  const float height = hero.feet().y;
  horizon_ = hero.ground() ? height : std::clamp(horizon_, height - jump_height, height);

  before_ = center_;
  const Vec2 way = aim(hero) - center_;
  center_ += {way.x * easing.x, way.y * easing.y};
}

Bounds Camera::view(const kit::Screen& screen, float blend) const {
  const float scale = std::max(least_view.x / screen.size.x, least_view.y / screen.size.y);
  const Vec2 half = screen.size * (scale / 2);
  Vec2 center = kit::blended(before_, center_, blend);
  const float inset = std::min(half.x, level_width_ / 2);
  center.x = std::clamp(center.x, inset, level_width_ - inset);
  return {center - half, center + half};
}

}  // namespace cairn::games::platformer

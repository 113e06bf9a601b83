#include "catapult/camera.hpp"

#include <algorithm>

#include "cairn/kit/clock.hpp"

namespace cairn::games::catapult {
namespace {

constexpr float approach_seconds = 1.1F;
/// It closes in once a shot is this near to the castle.
constexpr float approach_distance = 330;
constexpr float castle_margin = 70;

/// Widens an area to the screen's shape, under the top bar. Most of any spare height is sky.
Bounds fitted(Bounds area, const kit::Screen& screen) {
  const Vec2 size = area.max - area.min;
  const Vec2 room{std::max(screen.size.x, 1.0F),
                  std::max(screen.size.y - kit::top_bar_height, 1.0F)};
  const float point = std::max(size.x / room.x, size.y / room.y);
  const float spare = room.y * point - size.y;
  const float below = std::max(spare - size.y / 2, 0.0F) * 0.42F;
  const Vec2 max{(area.min.x + area.max.x + room.x * point) / 2, area.max.y + below};
  return {max - Vec2{room.x, room.y + kit::top_bar_height} * point, max};
}

bool shot_is_near(const Siege& siege) {
  const Bounds castle = siege.level().castle;
  return std::ranges::any_of(siege.pieces(), [&](const Piece& piece) {
    const Vec2 shot = siege.world().circle(piece.id).value().position;
    return is_shot(piece.stuff) && shot.x > castle.min.x - approach_distance &&
           shot.y > castle.min.y - approach_distance;
  });
}

}  // namespace

void Camera::follow(const Campaign& campaign) {
  closeness_before_ = closeness_;
  if (campaign.phase() == Phase::aiming) {
    closeness_ = closeness_before_ = 0;
  } else if (campaign.phase() == Phase::loading) {
    closeness_ = std::max(closeness_ - 1 / (loading_seconds * hz), 0.0F);
  } else if (closeness_ > 0 || shot_is_near(campaign.siege())) {
    closeness_ = std::min(closeness_ + 1 / (approach_seconds * hz), 1.0F);
  }
}

Bounds Camera::view(const Level& level, const kit::Screen& screen, float blend) const {
  const auto [min, max] = level.bounds;
  const Bounds castle = level.castle;
  const float top = castle.min.y - castle_margin / 2;
  const Bounds far = fitted({{min.x, std::min(top, min.y + (max.y - min.y) / 5)}, max}, screen);
  const Bounds near =
      fitted({{castle.min.x - 2 * castle_margin, std::min(top, max.y - (max.y - min.y) * 0.68F)},
              {castle.max.x + castle_margin, max.y}},
             screen);
  const float share = closeness_before_ + (closeness_ - closeness_before_) * blend;
  const float eased = share * share * (3 - 2 * share);
  return {kit::blended(near.min, far.min, 1 - eased), kit::blended(near.max, far.max, 1 - eased)};
}

}  // namespace cairn::games::catapult

#include "tiers/pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace cairn::games::tiers {

Pen::Pen(kit::DrawList& list, const kit::CircleShape& circle)
    : list_(list),
      circle_(circle),
      right_(Vec2{cosine(circle.angle), sine(circle.angle)} * circle.radius) {}

Vec2 Pen::placed(Vec2 point) const {
  return circle_.position + right_ * point.x + perpendicular(right_) * point.y;
}

void Pen::dot(Vec2 center, float radius, kit::Color color) const {
  list_.circle({.position = placed(center), .radius = radius * circle_.radius}, {.fill = color});
}

void Pen::stroke(Vec2 from, Vec2 to, float radius, kit::Color color) const {
  list_.capsule({placed(from), placed(to), radius * circle_.radius}, {.fill = color});
}

void Pen::arc(Vec2 center, float distance, float from, float to, float radius,
              kit::Color color) const {
  // Enough pieces that none strays from the true arc by more than a tenth of a unit.
  const int pieces = 3 + static_cast<int>(7 * (to - from) * std::sqrt(distance * circle_.radius));
  Vec2 start = center + around(from, distance);
  for (int piece = 1; piece <= pieces; ++piece) {
    const float share = static_cast<float>(piece) / static_cast<float>(pieces);
    const Vec2 end = center + around(std::lerp(from, to, share), distance);
    stroke(start, end, radius, color);
    start = end;
  }
}

void Pen::star(int points, float inner, float outer, kit::Color color) const {
  std::vector<Vec2> corners;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const float turns = static_cast<float>(corner) / static_cast<float>(2 * points);
    corners.push_back(placed(around(turns, corner % 2 == 0 ? outer : inner)));
  }
  list_.polygon(corners, {.fill = color});
}

void Pen::band(float low, float high, kit::Color color) const {
  constexpr std::size_t side = 4;
  constexpr float reach = 0.98F;  // Its ends lie under the rim, and leave the edge smooth.
  std::array<Vec2, 2 * side> corners{};
  for (std::size_t i = 0; i < side; ++i) {
    const float y = std::lerp(low, high, static_cast<float>(i) / (side - 1));
    const float x = std::sqrt(std::max(reach * reach - y * y, 0.0F));
    corners[i] = placed({x, y});
    corners[corners.size() - 1 - i] = placed({-x, y});
  }
  list_.polygon(corners, {.fill = color});
}

}  // namespace cairn::games::tiers

#include "breakout/shapes.hpp"

#include <array>
#include <span>

#include "breakout/field.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

/// Half the size of a brick as it is drawn, which leaves a joint between neighbours.
constexpr Vec2 half_face = brick_size / 2 - Vec2{0.45F, 0.45F};
constexpr float corner_radius = 1.5F;

/// The corners of each crack, from a brick's centre.
constexpr std::array<std::array<Vec2, 4>, 2> cracks{{
    {{{-0.2F, 2.9F}, {-1.5F, 0.8F}, {-0.2F, -0.4F}, {-1.6F, -2.9F}}},
    {{{3.6F, 2.9F}, {2.2F, 1.0F}, {3.4F, -0.7F}, {2.3F, -2.9F}}},
}};

/// Three balls, or an arrow that points both ways.
void draw_sign(kit::DrawList& list, Prize prize, Vec2 middle, float size, kit::Color color) {
  const auto at = [=](float x, float y) { return middle + Vec2{x, y} * size; };
  if (prize == Prize::multi_ball) {
    for (const Vec2 ball : {at(0, 1.15F), at(-1.3F, -0.95F), at(1.3F, -0.95F)}) {
      list.circle({ball, 1.02F * size}, {.fill = color});
    }
  } else if (prize == Prize::wide_paddle) {
    for (const float side : {-1.0F, 1.0F}) {
      for (const Vec2 end : {middle, at(1.5F * side, 1.2F), at(1.5F * side, -1.2F)}) {
        list.capsule({at(2.7F * side, 0), end, 0.42F * size}, {.fill = color});
      }
    }
  }
}

void draw_bands(kit::DrawList& list, const Brick& brick, float size) {
  const Vec2 half_band = Vec2{0.5F, half_face.y - 0.9F} * size;
  for (int band = 1; band < brick.strength - brick.damage; ++band) {
    for (const float side : {-1.0F, 1.0F}) {
      const float x = side * (half_face.x - 1.7F * static_cast<float>(band));
      const Vec2 middle = center(brick.box) + Vec2{x, 0} * size;
      list.box({middle - half_band, middle + half_band, half_band.x},
               {.fill = shade(brick.color, 0.55F)});
    }
  }
}

void draw_cracks(kit::DrawList& list, const Brick& brick, float size) {
  const Vec2 middle = center(brick.box);
  for (const auto& crack : std::span(cracks).first(static_cast<std::size_t>(brick.damage))) {
    for (std::size_t i = 1; i < crack.size(); ++i) {
      list.capsule({middle + crack[i - 1] * size, middle + crack[i] * size, 0.3F * size},
                   {.fill = theme.panel});
    }
  }
}

}  // namespace

void draw_brick(kit::DrawList& list, const Brick& brick, float size) {
  const Vec2 middle = center(brick.box);
  const Vec2 min = middle - half_face * size;
  const Vec2 max = middle + half_face * size;
  if (brick.is_stone()) {
    list.box({min, max, corner_radius / 3}, {.fill = brick.color});
    for (const float x : {-4.2F, -1.4F, 1.4F, 4.2F}) {
      list.capsule(
          {middle + Vec2{x - 1, -1.7F} * size, middle + Vec2{x + 1, 1.7F} * size, 0.4F * size},
          {.fill = shade(brick.color, 0.4F)});
    }
    return;
  }
  list.box({min, max, corner_radius}, {.fill = shade(brick.color, 0.28F)});
  list.box({min + Vec2{0, 0.7F} * size, max, corner_radius}, {.fill = brick.color});
  draw_bands(list, brick, size);
  draw_cracks(list, brick, size);
  draw_sign(list, brick.prize, middle + Vec2{0, 0.25F}, 0.9F * size, theme.background);
}

void draw_pickup(kit::DrawList& list, Prize prize, Vec2 position) {
  const kit::Color color = color_of(prize);
  list.circle({position, pickup_radius + 1.6F}, {.fill = color, .opacity = 0.18F});
  list.circle({position, pickup_radius},
              {.fill = theme.background, .outline = color, .outline_width = 0.8F});
  draw_sign(list, prize, position, 1.05F, color);
}

kit::Color color_of(Prize prize) { return prize == Prize::multi_ball ? hue::rose : hue::mint; }

std::string_view name_of(Prize prize) {
  return prize == Prize::multi_ball ? "Multi-ball" : "Wide paddle";
}

}  // namespace cairn::games::breakout

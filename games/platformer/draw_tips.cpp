// Advice that hangs in a level, and shows when the hero is near.
#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "platformer/drawing.hpp"

namespace cairn::games::platformer {
namespace {

/// The nearest place to `wanted` at which a plate of this half size lies within an area.
Vec2 kept_within(Bounds area, Vec2 wanted, Vec2 half) {
  const Vec2 min = area.min + half;
  const Vec2 max = area.max - half;
  return {std::max(std::min(wanted.x, max.x), min.x), std::max(std::min(wanted.y, max.y), min.y)};
}

/// It slides along the edge of the screen rather than be cut off.
void draw_tip(const kit::Canvas& canvas, const Tip& tip, float opacity) {
  const float point = canvas.points.scale;
  const Bounds room{canvas.view.min + Vec2{margin / 2, margin / 2} * point,
                    canvas.view.max - Vec2{margin / 2, kit::top_bar_height + margin / 2} * point};
  const float size = legible(canvas, 0.52F);
  const float pitch = size * kit::line_spacing;
  const std::vector<std::string_view> lines =
      lines_of(tip.words, size, room.max.x - room.min.x - size);
  const std::string_view longest = std::ranges::max(lines, {}, &std::string_view::size);
  const float between = pitch * static_cast<float>(lines.size() - 1);
  const Vec2 half = Vec2{text_width(longest, size) + size, between + 1.9F * size} / 2;

  const Vec2 center = kept_within(room, tip.place, half);
  canvas.list.box({center - half, center + half, size},
                  {.fill = theme.background, .opacity = 0.7F * opacity});
  Vec2 place = center + Vec2{0, between / 2};
  for (const std::string_view line : lines) {
    canvas.list.text({.text = line,
                      .position = place,
                      .size = size,
                      .bold = true,
                      .color = theme.text,
                      .opacity = opacity});
    place.y -= pitch;
  }
}

}  // namespace

void draw_tips(const kit::Canvas& canvas, const Stage& stage) {
  for (const Tip& tip : stage.level().tips) {
    const float nearness = (9 - std::abs(stage.hero().feet().x - tip.place.x)) / 3;
    if (nearness > 0) draw_tip(canvas, tip, std::min(nearness, 1.0F));
  }
}

}  // namespace cairn::games::platformer

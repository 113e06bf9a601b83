#include "tiers/panels.hpp"

#include <string_view>

#include "common/look.hpp"
#include "tiers/chain.hpp"
#include "tiers/pen.hpp"
#include "tiers/stones.hpp"

namespace cairn::games::tiers {
namespace {

constexpr Vec2 next_center{-46, 104};
constexpr Vec2 ring_center{178, 104};

void draw_caption(const kit::Canvas& canvas, std::string_view caption, Vec2 position) {
  canvas.list.text({.text = caption,
                    .position = position,
                    .size = legible(canvas, 5),
                    .bold = true,
                    .color = theme.quiet_text});
}

/// A tier's place in the chart. The stones grow evenly, with equal gaps between them.
kit::CircleShape place_in_chart(Format format, int tier) {
  const auto n = static_cast<float>(tier);
  constexpr float smallest = 4;
  constexpr float gap = 1.3F;
  const float radius = smallest + 0.3F * n;
  const float along = n * (smallest + radius + gap);
  if (format == Format::tall) return {{2 + along, -20}, radius};
  return {ring_center + around(0.03F + along / 142, 27), 1.12F * radius};
}

}  // namespace

void draw_next(const kit::Canvas& canvas, Format format, int tier, float arrival) {
  kit::DrawList& list = canvas.list;
  if (format == Format::wide) {
    list.circle({next_center, 17}, {.fill = theme.panel});
    draw_caption(canvas, "NEXT", next_center + Vec2{0, 24});
    draw_stone(list, tier, {next_center, radius_of(tier) * arrival});
  } else {
    list.capsule({{52, 198}, {78, 198}, 9.5F}, {.fill = theme.panel});
    draw_caption(canvas, "NEXT", {57, 198});
    draw_stone(list, tier, {{78, 198}, (2.5F + 0.45F * radius_of(tier)) * arrival});
  }
}

void draw_chart(const kit::Canvas& canvas, Format format, int reached) {
  kit::DrawList& list = canvas.list;
  if (format == Format::wide) draw_caption(canvas, "CHAIN", ring_center);
  for (int tier = 0; tier + 1 < tier_count; ++tier) {
    list.capsule(
        {place_in_chart(format, tier).position, place_in_chart(format, tier + 1).position, 0.8F},
        {.fill = tier < reached ? theme.accent : theme.line});
  }
  for (int tier = 0; tier < tier_count; ++tier) {
    const Mood mood = tier <= reached ? Mood::awake : Mood::asleep;
    draw_stone(list, tier, place_in_chart(format, tier), mood);
  }
}

}  // namespace cairn::games::tiers

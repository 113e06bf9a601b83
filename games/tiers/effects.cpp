#include "tiers/effects.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "common/look.hpp"
#include "tiers/stones.hpp"

namespace cairn::games::tiers {
namespace {

// How long each part of a pop lasts, in seconds.
constexpr float swell_time = 0.25F;
constexpr float ripple_time = 0.35F;
constexpr float points_time = 0.9F;

/// Goes from 0 to 1 as `progress` does, quickly at first.
float ease_out(float progress) { return progress * (2 - progress); }

void draw_ripple(kit::DrawList& list, Vec2 center, float radius, kit::Color color, float progress) {
  if (progress >= 1) return;
  const float left = 1 - progress;
  list.circle({center, radius + (5 + 0.3F * radius) * ease_out(progress)},
              {.outline = tint(color, 0.5F), .outline_width = 2 * left, .opacity = left});
}

void draw_points(kit::DrawList& list, Vec2 start, int tier, float progress) {
  if (progress >= 1) return;
  const std::string points = std::string("+").append(std::to_string(points_for(tier)));
  const float size = (7 + 0.6F * static_cast<float>(tier)) * spring(0.1F + 4 * progress);
  const Vec2 position = start + Vec2{0, 12 * ease_out(progress)};
  kit::Text text{.text = points, .size = size, .bold = true, .opacity = 3 * (1 - progress)};
  // A dark edge keeps it legible over a pale stone.
  text.color = theme.background;
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
    text.position = position + corner * (0.05F * size);
    list.text(text);
  }
  text.color = theme.text;
  text.position = position;
  list.text(text);
}

}  // namespace

float spring(float progress) {
  const float left = 1 - std::clamp(progress, 0.0F, 1.0F);
  return 1 + left * left * (2 - 3 * left);
}

void Effects::step(const Rules& rules) {
  motion_.remember(rules.world());
  hand_before_ = rules.hand();
  sparks_.step(rules.world().step_duration());
  for (Pop& pop : pops_) pop.age.tick();
  std::erase_if(pops_, [](const Pop& pop) { return pop.age.seconds() >= points_time; });
}

void Effects::celebrate(const Rules& rules) {
  for (const Merge& merge : rules.world().events().merges) {
    const int tier = merge.first.kind;
    // The last tier leaves no child, and pops where one would have been.
    const Circle child =
        merge.child.value_or(Circle{.position = (merge.first.position + merge.second.position) / 2,
                                    .radius = 1.5F * merge.first.radius,
                                    .kind = tier});
    pops_.push_back({tier, child.position, child.radius, child.id});
    highest_ = std::max(highest_, child.kind);
    for (const kit::Color color : {color_of(tier), tint(color_of(child.kind), 0.5F)}) {
      sparks_.add({.center = child.position,
                   .ring = 0.9F * child.radius,
                   .count = 6 + 2 * tier,
                   .speed = 45 + 2 * child.radius,
                   .radius = 1 + 0.05F * child.radius,
                   .color = color});
    }
  }
}

kit::CircleShape Effects::shape(const World& world, CircleId stone, float blend) const {
  kit::CircleShape shape = motion_.circle(world, stone, blend).value_or(kit::CircleShape{});
  const auto pop = std::ranges::find(pops_, stone, &Pop::child);
  if (pop != pops_.end()) {
    shape.radius *= std::lerp(0.55F, 1.0F, spring(pop->seconds(blend) / swell_time));
  }
  return shape;
}

Vec2 Effects::hand(const Rules& rules, float blend) const {
  return kit::blended(hand_before_, rules.hand(), blend);
}

void Effects::draw(kit::DrawList& list, float blend) const {
  for (const Pop& pop : pops_) {
    draw_ripple(list, pop.position, pop.radius, color_of(pop.tier),
                pop.seconds(blend) / ripple_time);
  }
  sparks_.draw(list, blend);
  for (const Pop& pop : pops_) {
    draw_points(list, pop.position + Vec2{0, 0.7F * pop.radius}, pop.tier,
                pop.seconds(blend) / points_time);
  }
}

}  // namespace cairn::games::tiers

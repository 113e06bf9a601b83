#include "tiers/effects.hpp"

#include <algorithm>
#include <cmath>

#include "common/look.hpp"
#include "tiers/easing.hpp"
#include "tiers/stones.hpp"

namespace cairn::games::tiers {
namespace {

// How long each part of a pop lasts, in seconds.
constexpr float swell_time = 0.25F;
constexpr float ripple_time = 0.35F;

void draw_ripple(kit::DrawList& list, Vec2 center, float radius, kit::Color color, float progress) {
  if (progress >= 1) return;
  const float left = 1 - progress;
  list.circle({center, radius + (5 + 0.3F * radius) * ease_out(progress)},
              {.outline = tint(color, 0.5F), .outline_width = 2 * left, .opacity = left});
}

}  // namespace

void Effects::step(const Rules& rules) {
  motion_.remember(rules.world());
  hand_before_ = rules.hand();
  sparks_.step(rules.world().step_duration());
  for (Pop& pop : pops_) pop.age.tick();
  std::erase_if(
      pops_, [](const Pop& pop) { return pop.age.seconds() >= std::max(swell_time, ripple_time); });
  labels_.step();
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
    labels_.add(tier, child.position + Vec2{0, 0.7F * child.radius});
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
    shape.radius *= std::lerp(0.55F, 1.0F, spring(progress_of(pop->age, blend, swell_time)));
  }
  return shape;
}

Vec2 Effects::hand(const Rules& rules, float blend) const {
  return kit::blended(hand_before_, rules.hand(), blend);
}

void Effects::draw(const kit::Canvas& canvas) const {
  for (const Pop& pop : pops_) {
    draw_ripple(canvas.list, pop.position, pop.radius, color_of(pop.tier),
                progress_of(pop.age, canvas.blend, ripple_time));
  }
  sparks_.draw(canvas.list, canvas.blend);
  labels_.draw(canvas);
}

}  // namespace cairn::games::tiers

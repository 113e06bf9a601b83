// What stands in a level: platforms, gates, balls, gems, springs, lanterns, tips and the cairn.
#include <algorithm>
#include <array>
#include <cmath>

#include "platformer/drawing.hpp"

namespace cairn::games::platformer {
namespace {

constexpr kit::Color granite = theme.quiet_text;

/// From 0 when a trigger fires to 1 so many seconds later. It is 0 until then.
float progress(const Stage::Trigger& trigger, float seconds) {
  return std::min(static_cast<float>(trigger.age) * step_seconds / seconds, 1.0F);
}

void draw_halo(kit::DrawList& list, Vec2 center, float radius, kit::Color color) {
  for (const float share : {1.0F, 0.72F, 0.48F}) {
    list.circle({center, radius * share}, {.fill = color, .opacity = 0.09F});
  }
}

void draw_platform(kit::DrawList& list, const Platform& platform, Vec2 top) {
  const bool moves = platform.travel != Vec2{};
  const kit::Color color = moves ? hue::teal : kit::rgb(0xd9a679);
  const Vec2 middle{0, -platform_thickness / 2};
  if (moves) {
    const int dots = static_cast<int>(length(platform.travel) * 2) + 1;
    for (int dot = 0; dot <= dots; ++dot) {
      const Vec2 way = platform.travel * (static_cast<float>(dot) / static_cast<float>(dots));
      list.circle({platform.middle + middle + way, 0.05F}, {.fill = color, .opacity = 0.55F});
    }
  }
  const Vec2 half{platform.width / 2, 0};
  list.box({top - half + middle * 2, top + half, 0.16F}, {.fill = shade(color, 0.45F)});
  list.box({top - half + middle, top + half, 0.1F}, {.fill = color});
  if (moves) {
    list.circle({top + middle, 0.17F},
                {.fill = theme.text, .outline = shade(color, 0.45F), .outline_width = 0.08F});
  }
}

/// The gate and its socket wear the same ring, which lights up when a ball arrives.
void draw_gate(kit::DrawList& list, const Gate& gate, float height, bool open, float seconds) {
  const kit::Color color = open ? hue::lime : hue::orchid;
  const kit::Paint ring{.outline = color, .outline_width = 0.07F};
  draw_halo(list, gate.socket + Vec2{0, 0.6F}, 1.3F + 0.1F * sine(3 * seconds), color);
  list.circle({gate.socket + Vec2{0, 0.6F}, 0.27F}, ring);
  if (height <= 0) return;
  const Vec2 top = gate.foot + Vec2{0, height};
  list.box({gate.foot - Vec2{gate_width / 2, 0.3F}, top + Vec2{gate_width / 2, 0}, 0.15F},
           {.fill = theme.line, .outline = shade(color, 0.3F), .outline_width = 0.07F});
  for (float depth = 0.8F; depth < height; depth += 1.1F) {
    list.circle({top - Vec2{0, depth}, 0.24F}, ring);
  }
}

void draw_ball(kit::DrawList& list, const kit::CircleShape& ball) {
  list.circle(
      ball,
      {.fill = tint(granite, 0.25F), .outline = shade(granite, 0.2F), .outline_width = 0.07F});
  for (const float spot : {0.0F, 1.0F, 2.0F}) {
    const float angle = ball.angle + 2.2F * spot;
    const Vec2 arm = Vec2{cosine(angle), sine(angle)} * (0.48F * ball.radius);
    list.circle({ball.position + arm, (0.2F - 0.045F * spot) * ball.radius},
                {.fill = shade(granite, 0.15F)});
  }
}

void draw_gem(kit::DrawList& list, Vec2 place, float seconds) {
  const Vec2 center = place + Vec2{0, 0.07F * sine(2.5F * seconds + place.x)};
  const Vec2 up{0, 0.34F};
  const Vec2 side{0.25F, 0};
  const Vec2 ridge = side * (0.7F * sine(2 * seconds + place.x));
  const auto diamond = [&](float size) {
    return std::array{center + up * size, center - side * size, center - up * size,
                      center + side * size};
  };
  list.polygon(diamond(1.22F), {.fill = shade(hue::tangerine, 0.5F)});
  list.polygon(diamond(1), {.fill = mix(gem_color, hue::tangerine, 0.6F)});
  list.polygon(std::array{center + up, center - side, center - up, center + ridge},
               {.fill = tint(gem_color, 0.4F)});
}

/// A toadstool, whose cap shakes after a bounce.
void draw_spring(kit::DrawList& list, const Stage::Trigger& spring) {
  const float time = progress(spring, 0.6F);
  const Vec2 cap = spring.place + Vec2{0, 0.42F + 0.25F * (1 - time) * sine(18 * time)};
  list.capsule({spring.place, cap, 0.15F}, {.fill = theme.text});
  list.capsule({cap - Vec2{0.36F, 0}, cap + Vec2{0.36F, 0}, 0.2F}, {.fill = hue::rose});
  for (const Vec2 spot : {Vec2{-0.33F, 0}, {0, 0.06F}, {0.31F, -0.02F}}) {
    list.circle({cap + spot, 0.07F}, {.fill = theme.text});
  }
}

void draw_lantern(kit::DrawList& list, const Stage::Trigger& lantern, float seconds) {
  const kit::Paint iron{.fill = theme.background};
  const Vec2 top = lantern.place + Vec2{0, 2.1F};
  const Vec2 hook = top + Vec2{0.5F, 0};
  const Vec2 lamp = hook + Vec2{0.03F * sine(2 * seconds), -0.45F};
  const float lit = progress(lantern, 0.25F);
  draw_halo(list, lamp, lit * (1.4F + 0.05F * sine(7 * seconds)), hue::amber);
  list.capsule({lantern.place, top, 0.06F}, iron);
  list.capsule({top, hook, 0.05F}, iron);
  list.capsule({hook, lamp, 0.025F}, iron);
  list.box({lamp - Vec2{0.21F, 0.27F}, lamp + Vec2{0.21F, 0.27F}, 0.13F},
           {.fill = mix(theme.quiet_text, tint(hue::amber, 0.4F), lit),
            .outline = iron.fill,
            .outline_width = 0.06F});
}

/// A cairn that lacks its capstone, which hovers above it until the hero comes.
void draw_goal(kit::DrawList& list, const Stage::Trigger& goal, float seconds) {
  const Vec2 top = draw_cairn(list, goal.place, 2.5F, shade(granite, 0.15F), tint(granite, 0.5F));
  const float set = progress(goal, 0.4F);
  const float hover = (0.9F + 0.12F * sine(2 * seconds)) * (1 - set * set);
  const Vec2 capstone = top + Vec2{0, 0.27F + hover};
  draw_halo(list, capstone, 1 + 1.6F * progress(goal, 0.9F), hue::amber);
  list.circle({capstone, 0.3F}, {.fill = tint(hue::amber, 0.4F * set)});
}

}  // namespace

Vec2 draw_cairn(kit::DrawList& list, Vec2 foot, float height, kit::Color dark, kit::Color light) {
  struct Stone {
    float width, height, shift, tilt;
  };
  constexpr auto stones = std::to_array<Stone>({{0.88F, 0.31F, 0, 0},
                                                {0.66F, 0.27F, 0.04F, -0.05F},
                                                {0.5F, 0.24F, -0.03F, 0.07F},
                                                {0.33F, 0.2F, 0.01F, -0.06F}});
  Vec2 top = foot;
  bool is_light = false;
  for (const Stone& stone : stones) {
    const Vec2 half = Vec2{stone.width, stone.height} * (height / 2);
    const Vec2 center = top + Vec2{stone.shift * height, 0.92F * half.y};
    list.box({center - half, center + half, height, stone.tilt}, {.fill = is_light ? light : dark});
    top.y += 1.92F * half.y;
    is_light = !is_light;
  }
  return top;
}

void draw_props(const kit::Canvas& canvas, const Stage& stage, float seconds) {
  kit::DrawList& list = canvas.list;
  const Level& level = stage.level();
  const float steps_ahead = canvas.blend - 1;
  for (std::size_t i = 0; i < level.platforms.size(); ++i) {
    draw_platform(list, level.platforms[i], stage.platform_at(i, steps_ahead));
  }
  for (std::size_t i = 0; i < level.gates.size(); ++i) {
    const bool open = stage.triggers()[i].fired;
    draw_gate(list, level.gates[i], stage.gate_height(i, steps_ahead), open, seconds);
  }
  for (const Stage::Trigger& trigger : stage.triggers()) {
    if (!is_in_sight(canvas, trigger.place.x, 3)) continue;
    if (trigger.event == Event::took_gem && !trigger.fired) draw_gem(list, trigger.place, seconds);
    if (trigger.event == Event::sprang) draw_spring(list, trigger);
    if (trigger.event == Event::lit_lantern) draw_lantern(list, trigger, seconds);
    if (trigger.event == Event::reached_goal) draw_goal(list, trigger, seconds);
  }
  for (const CircleId id : stage.balls()) {
    if (const auto ball = stage.motion().circle(stage.world(), id, canvas.blend)) {
      draw_ball(list, *ball);
    }
  }
}

}  // namespace cairn::games::platformer

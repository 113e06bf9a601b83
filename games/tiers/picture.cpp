#include "tiers/picture.hpp"

#include <algorithm>
#include <string>

#include "common/look.hpp"
#include "tiers/easing.hpp"
#include "tiers/layout.hpp"
#include "tiers/panels.hpp"
#include "tiers/pen.hpp"
#include "tiers/stones.hpp"

namespace cairn::games::tiers {
namespace {

constexpr float glass = 3;  ///< The thickness of the jar's walls.

void draw_stars(const kit::Canvas& canvas) {
  kit::Random random(11);
  const Vec2 size = canvas.view.max - canvas.view.min;
  for (int i = 0; i < 70; ++i) {
    const Vec2 place{random.between(0, size.x), random.between(0, size.y)};
    const float radius = random.between(0.2F, 0.6F);
    canvas.list.circle({canvas.view.min + place, radius}, {.fill = theme.line});
  }
}

void draw_jar(kit::DrawList& list, float alarm) {
  const kit::Color wall = mix(tint(theme.line, 0.1F), hue::coral, alarm);
  const Vec2 thickness{glass, glass};
  list.box({jar.min - thickness, {jar.max.x + glass, 3 * glass}, 2 * glass}, {.fill = wall});
  for (const float side : {-1.0F, 1.0F}) {
    const float x = (side < 0 ? jar.min.x : jar.max.x) + side * glass / 2;
    list.capsule({{x, glass}, {x, jar.max.y}, glass / 2}, {.fill = wall});
    list.capsule({{x, jar.max.y}, {x + side * 2.5F, jar.max.y + 2}, glass / 2}, {.fill = wall});
  }
  list.box({jar.min, {jar.max.x, 30}, glass}, {.fill = theme.panel});
  list.box({{jar.min.x, 10}, jar.max}, {.fill = theme.panel});
  list.box({{jar.min.x, danger_height}, jar.max},
           {.fill = hue::coral, .opacity = 0.05F + 0.3F * alarm});
}

void draw_danger_line(kit::DrawList& list, float alarm) {
  constexpr int dashes = 20;
  constexpr float pitch = jar.max.x / dashes;
  for (int dash = 0; dash < dashes; ++dash) {
    const float x = pitch * (static_cast<float>(dash) + 0.5F);
    list.capsule({{x - 1.4F, danger_height}, {x + 1.4F, danger_height}, 0.4F + 0.35F * alarm},
                 {.fill = hue::coral, .opacity = 0.7F + alarm});
  }
}

/// The held stone, a dotted line down from it, and its outline where it would land.
void draw_hand(kit::DrawList& list, const Rules& rules, Vec2 hand, float arrival) {
  const float radius = radius_of(rules.held());
  const kit::Color color = color_of(rules.held());
  if (const std::optional<CastHit> hit = rules.landing(hand.x)) {
    const float opacity = rules.reload().ready() ? 0.6F : 0;
    constexpr float pitch = 4;
    const float clear = hand.y - hit->position.y - 2 * radius;
    for (int dot = 1; static_cast<float>(dot) * pitch < clear; ++dot) {
      const Vec2 place = hand - Vec2{0, radius + static_cast<float>(dot) * pitch};
      list.circle({place, 0.55F}, {.fill = color, .opacity = opacity});
    }
    list.circle({hit->position, radius}, {.fill = color, .opacity = opacity / 5});
    list.circle({hit->position, radius},
                {.outline = color, .outline_width = 0.5F, .opacity = opacity});
  }
  draw_stone(list, rules.held(), {hand, radius * arrival});
}

Mood mood_of(const Rules& rules, const Circle& stone) {
  if (rules.danger(stone.id) >= warning_steps) return Mood::alarmed;
  return stone.asleep ? Mood::asleep : Mood::awake;
}

/// A ring round a stone that closes as its time runs out.
void draw_fuse(kit::DrawList& list, const kit::CircleShape& stone, int danger) {
  const float burnt = static_cast<float>(danger - warning_steps) / (losing_steps - warning_steps);
  const Pen pen(list, {.position = stone.position});
  pen.arc({}, stone.radius + 1.2F, 0, burnt, 1.3F, theme.background);
  pen.arc({}, stone.radius + 1.2F, 0, burnt, 0.8F, hue::coral);
}

void draw_pile(kit::DrawList& list, const Rules& rules, const Effects& effects, float blend) {
  const World& world = rules.world();
  for (const Circle& stone : world.circles()) {
    draw_stone(list, stone.kind, effects.shape(world, stone.id, blend), mood_of(rules, stone));
  }
  for (const CircleId stone : world.ids()) {
    const int danger = rules.danger(stone);
    if (danger >= warning_steps) draw_fuse(list, effects.shape(world, stone, blend), danger);
  }
}

void draw_countdown(const kit::Canvas& canvas, int danger) {
  kit::DrawList& list = canvas.list;
  constexpr int second = kit::steps_in(1);
  const int seconds_left = (losing_steps - danger + second - 1) / second;
  const Vec2 center = (jar.min + jar.max) / 2;
  list.capsule({center - Vec2{23, 0}, center + Vec2{23, 0}, 9},
               {.fill = hue::coral, .outline = theme.background, .outline_width = 1});
  list.text({.text = std::string("Too high!  ").append(std::to_string(seconds_left)),
             .position = center,
             .size = legible(canvas, 9),
             .bold = true,
             .color = theme.background});
}

/// How strongly the warning shows, from 0 to 1. It throbs twice a second.
float alarm_of(const Rules& rules) {
  if (rules.lost()) return 1;
  if (rules.danger() < warning_steps) return 0;
  return 0.7F + around(static_cast<float>(rules.danger() - warning_steps) / 30, 0.3F).y;
}

}  // namespace

void draw_picture(const kit::Canvas& canvas, const Rules& rules, const Effects& effects) {
  kit::DrawList& list = canvas.list;
  const Format format = layout_for(canvas.screen).format;
  const float alarm = alarm_of(rules);
  const float arrival = spring(2 * rules.reload().progress() - 1);

  draw_stars(canvas);
  draw_next(canvas, format, rules.next(), spring(2 * rules.reload().progress()));
  draw_chart(canvas, format, std::max(effects.highest(), drop_tiers - 1));
  draw_jar(list, alarm);
  draw_pile(list, rules, effects, canvas.blend);
  draw_danger_line(list, alarm);
  if (!rules.lost()) draw_hand(list, rules, effects.hand(rules, canvas.blend), arrival);
  effects.draw(canvas);
  if (alarm > 0 && !rules.lost()) draw_countdown(canvas, rules.danger());

  list.set_transform(canvas.points);
  draw_scores(canvas, rules.score());
}

}  // namespace cairn::games::tiers

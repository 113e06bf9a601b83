#include "breakout/drawing.hpp"

#include <algorithm>
#include <string>

#include "breakout/heading.hpp"
#include "breakout/layout.hpp"
#include "breakout/shapes.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

constexpr float middle = field.max.x / 2;
constexpr float wall_radius = 1;

float ramp(float value) { return std::clamp(value, 0.0F, 1.0F); }

void draw_backdrop(kit::DrawList& list) {
  list.box({field.min, field.max}, {.fill = theme.panel});
  kit::Random sky;
  for (int star = 0; star < 48; ++star) {
    const Vec2 position{sky.between(4, field.max.x - 4), sky.between(30, field.max.y - 4)};
    list.circle({position, sky.between(0.25F, 0.6F)}, {.fill = theme.line});
  }
}

/// The floor is open, so the field and all that falls out of it fade away there.
void draw_edges(kit::DrawList& list) {
  constexpr int bands = 10;
  for (int band = 1; band <= bands; ++band) {
    const auto height = static_cast<float>(band);
    list.box({{-1, -3 * pickup_radius}, {field.max.x + 1, height}},
             {.fill = theme.background, .opacity = 1 / height});
  }
  const Vec2 min = field.min + Vec2{-wall_radius, 4};
  const Vec2 max = field.max + Vec2{wall_radius, wall_radius};
  list.capsule({min, {min.x, max.y}, wall_radius}, {.fill = theme.line});
  list.capsule({{min.x, max.y}, max, wall_radius}, {.fill = theme.line});
  list.capsule({max, {max.x, min.y}, wall_radius}, {.fill = theme.line});
}

/// At a level's start they grow into place, from the top down.
void draw_bricks(kit::DrawList& list, const Court& court, float level_seconds) {
  for (const Brick& brick : court.bricks()) {
    const float delay = (field.max.y - brick.box.max.y) / 400;
    const float size = ramp((level_seconds - delay) * 6);
    if (size > 0) draw_brick(list, brick, size);
  }
}

/// The stripe on a wide paddle shows how long it will stay so.
void draw_paddle(kit::DrawList& list, const Paddle& paddle, Vec2 position) {
  const kit::Color color = paddle.wide().ready() ? theme.accent : color_of(Prize::wide_paddle);
  const Vec2 arm{paddle.half_width() - Paddle::radius, 0};
  list.capsule({position - arm, position + arm, Paddle::radius + 1.4F},
               {.fill = color, .opacity = 0.14F});
  list.capsule({position - arm, position + arm, Paddle::radius}, {.fill = color});
  const Vec2 stripe = arm * std::max(1 - paddle.wide().progress(), 0.2F);
  list.capsule({position - stripe, position + stripe, 0.6F}, {.fill = shade(color, 0.45F)});
}

void draw_ball(kit::DrawList& list, Vec2 position) {
  list.circle({position, ball_radius + 1.5F}, {.fill = theme.text, .opacity = 0.13F});
  list.circle({position, ball_radius}, {.fill = theme.text});
}

/// The waiting ball, and the start of the path that it would take.
void draw_serve(kit::DrawList& list, const Match& match, float paddle_x) {
  const float offset = match.serve_offset();
  const Vec2 ball{paddle_x + offset * match.court().paddle().reach(), Paddle::seat};
  for (const float distance : {7.0F, 13.0F, 19.0F, 25.0F, 31.0F}) {
    const Vec2 dot = ball + heading_off_paddle(offset) * distance;
    if (dot.x < field.min.x || dot.x > field.max.x) break;
    list.circle({dot, 0.7F}, {.fill = theme.text, .opacity = 0.8F - distance / 50});
  }
  draw_ball(list, ball);
}

/// A title, with a caption above it and any advice below, which waits for a player who does.
void draw_banner(const kit::Canvas& canvas, const std::string& caption, std::string_view title,
                 std::string_view advice, float seconds) {
  const float shown = ramp(seconds * 4);
  const Vec2 position{middle, 76 - 4 * (1 - shown) * (1 - shown)};
  const float small = legible(canvas, 6.5F);
  const float large = std::max(17.0F, 1.5F * small);
  const Vec2 apart{0, 0.55F * large + 0.8F * small};
  canvas.list.text({.text = caption,
                    .position = position + apart,
                    .size = small,
                    .bold = true,
                    .color = theme.accent,
                    .opacity = shown});
  canvas.list.text({.text = title,
                    .position = position,
                    .size = large,
                    .bold = true,
                    .color = theme.text,
                    .opacity = shown});
  canvas.list.text({.text = advice,
                    .position = position - apart,
                    .size = small,
                    .color = theme.quiet_text,
                    .opacity = ramp((seconds - 1.5F) * 3)});
}

void draw_messages(const kit::Canvas& canvas, const Match& match, float level_seconds) {
  const std::string level = "LEVEL " + std::to_string(match.level() + 1);
  const float seconds = match.phase_seconds();
  if (match.phase() == Phase::cleared) draw_banner(canvas, level, "Cleared", "", seconds);
  if (match.phase() != Phase::serving) return;

  const bool first_serve = level_seconds <= seconds;
  const std::string lives =
      match.lives() == 1 ? "Last life" : std::to_string(match.lives()) + " lives left";
  draw_banner(canvas, level, first_serve ? match.levels()[match.level()].name : lives,
              canvas.screen.touch ? "Let go to serve" : "Click or Space to serve", seconds);
}

/// A handle under the field, which invites the finger to where it hides nothing.
void draw_handle(const kit::Canvas& canvas, float paddle_x) {
  const float point = canvas.points.scale;
  const float top = -layout_for(canvas.screen).strip_height;
  const float y = std::max((top + canvas.view.min.y) / 2, top - 80 * point);
  const float radius = 20 * point;
  const float end = Paddle::usual_half_width;
  canvas.list.capsule({{end, y}, {field.max.x - end, y}, radius + 4 * point},
                      {.fill = theme.panel});
  canvas.list.circle({{paddle_x, y}, radius}, {.fill = theme.line});
  for (const float ridge : {-6.0F, 0.0F, 6.0F}) {
    const float x = paddle_x + ridge * point;
    canvas.list.capsule({{x, y - 6 * point}, {x, y + 6 * point}, point},
                        {.fill = theme.quiet_text});
  }
}

}  // namespace

void draw_field(const kit::Canvas& canvas, const Match& match, const Effects& effects) {
  kit::DrawList& list = canvas.list;
  const Court& court = match.court();
  const Vec2 paddle = effects.paddle_position(court, canvas.blend);

  list.set_transform({.offset = effects.shake()});
  draw_backdrop(list);
  effects.draw_trails(list, canvas.blend);
  draw_bricks(list, court, effects.level_seconds());
  draw_paddle(list, court.paddle(), paddle);
  for (const Circle& pickup : court.pickups()) {
    draw_pickup(list, static_cast<Prize>(pickup.kind),
                effects.position(court, pickup, canvas.blend));
  }
  effects.draw_bursts(canvas);
  for (const Circle& ball : court.balls()) {
    draw_ball(list, effects.position(court, ball, canvas.blend));
  }
  if (match.phase() == Phase::serving) draw_serve(list, match, paddle.x);
  draw_edges(list);
  draw_messages(canvas, match, effects.level_seconds());

  list.set_transform();
  if (canvas.screen.touch) draw_handle(canvas, paddle.x);
}

}  // namespace cairn::games::breakout

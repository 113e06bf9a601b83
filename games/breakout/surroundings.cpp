#include <string>

#include "breakout/drawing.hpp"
#include "breakout/shapes.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

// In points.
constexpr float level_width = 58;
constexpr float lives_width = 46;
constexpr float smallest_legible_text = 10;

// In the field's units, so that the side columns grow with it.
constexpr float column_width = 66;
constexpr float column_gap = 16;
constexpr float text_size = 6.4F;
constexpr float line_height = 14;
constexpr float heading_y = field.max.y - 4;

/// On the narrowest screens the level gives way to the lives.
void draw_top_bar(const kit::Canvas& canvas, const Match& match) {
  draw_scores(canvas, match.score());
  float left = scores_width;
  if (left + level_width + lives_width <= canvas.screen.size.x - kit::top_bar_buttons_width) {
    draw_figure(canvas, left, "LEVEL",
                std::to_string(match.level() + 1) + "/" + std::to_string(match.levels().size()));
    left += level_width;
  }
  draw_figure(canvas, left, "LIVES", "");
  for (int life = 0; life < starting_lives; ++life) {
    const Vec2 position{left + 6 + 16 * static_cast<float>(life), canvas.screen.size.y - 37};
    const kit::Paint spent{.outline = theme.line, .outline_width = 2};
    canvas.list.circle({position, 6}, life < match.lives() ? kit::Paint{theme.text} : spent);
  }
}

void draw_heading(kit::DrawList& list, std::string_view heading, float left) {
  list.text({.text = heading,
             .position = {left, heading_y},
             .size = 4.8F,
             .align = kit::Align::left,
             .bold = true,
             .color = theme.quiet_text});
}

void draw_entry(kit::DrawList& list, std::string_view words, Vec2 position, bool bright = false) {
  list.text({.text = words,
             .position = position,
             .size = text_size,
             .align = kit::Align::left,
             .bold = bright,
             .color = bright ? theme.text : theme.quiet_text});
}

/// The levels as stops along a line, filled in as far as the player has come.
void draw_route(kit::DrawList& list, const Match& match, float left) {
  draw_heading(list, "LEVELS", left);
  Vec2 stop{left + 2.5F, heading_y};
  for (std::size_t level = 0; level < match.levels().size(); ++level) {
    stop.y -= line_height;
    const kit::Color color = level <= match.level() ? theme.accent : theme.line;
    if (level > 0) {
      list.capsule({stop + Vec2{0, 4.2F}, stop + Vec2{0, line_height - 4.2F}, 0.35F}, {color});
    }
    const bool done = level < match.level() || match.court().is_cleared();
    list.circle({stop, 2.5F}, {done ? color : kit::Color{}, color, 0.8F});
    draw_entry(list, match.levels()[level].name, stop + Vec2{7, 0}, level == match.level());
  }
}

void draw_key(kit::DrawList& list, float left) {
  draw_heading(list, "BRICKS", left);
  float y = heading_y;
  const auto explain = [&](Brick brick, std::string_view words) {
    y -= line_height;
    brick.box = {{left, y - brick_size.y / 2}, {left + brick_size.x, y + brick_size.y / 2}};
    draw_brick(list, brick);
    draw_entry(list, words, {left + brick_size.x + 5, y});
  };
  explain({.color = hue::sky}, "One hit");
  explain({.color = hue::sky, .strength = 2}, "Two hits");
  explain({.color = hue::sky, .strength = 3}, "Three hits");
  explain({.color = stone_color, .strength = 0}, "Stone");
  for (const Prize prize : {Prize::multi_ball, Prize::wide_paddle}) {
    explain({.color = hue::sky, .prize = prize}, name_of(prize));
  }
}

}  // namespace

void draw_surroundings(const kit::Canvas& canvas, const Match& match) {
  const bool fits = canvas.view.max.x - field.max.x >= column_gap + column_width;
  if (fits && text_size >= smallest_legible_text * canvas.points.scale) {
    draw_route(canvas.list, match, field.min.x - column_width);
    draw_key(canvas.list, field.max.x + column_gap);
  }
  canvas.list.set_transform(canvas.points);
  draw_top_bar(canvas, match);
  canvas.list.set_transform();
}

}  // namespace cairn::games::breakout

#include <array>
#include <string>

#include "breakout/drawing.hpp"
#include "breakout/layout.hpp"
#include "breakout/shapes.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

// In points.
constexpr float level_width = 58;
constexpr float lives_width = 46;

// In the lists' units.
constexpr float line_height = 14;
constexpr float strip_line_height = 10;
/// Where the strip's three columns start, and where the last one ends.
constexpr std::array<float, 4> strip_edges{0, 46, 98, 154};

struct Kind {
  Brick brick;
  std::string_view meaning;
};

std::array<Kind, 6> kinds_of_brick() {
  return {{{{.color = hue::sky}, "One hit"},
           {{.color = hue::sky, .strength = 2}, "Two hits"},
           {{.color = hue::sky, .strength = 3}, "Three hits"},
           {{.color = stone_color, .strength = 0}, "Stone"},
           {{.color = hue::sky, .prize = Prize::multi_ball}, name_of(Prize::multi_ball)},
           {{.color = hue::sky, .prize = Prize::wide_paddle}, name_of(Prize::wide_paddle)}}};
}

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

void draw_entry(kit::DrawList& list, std::string_view words, Vec2 position, bool bold = false,
                kit::Color color = theme.quiet_text) {
  list.text({.text = words,
             .position = position,
             .size = list_text_size,
             .align = kit::Align::left,
             .bold = bold,
             .color = color});
}

/// The levels as stops along a line, filled in as far as the player has come.
void draw_route(kit::DrawList& list, const Match& match, float left) {
  draw_entry(list, "LEVELS", {left, 0}, true);
  Vec2 stop{left + 2.5F, 0};
  for (std::size_t level = 0; level < match.levels().size(); ++level) {
    stop.y -= line_height;
    const kit::Color color = level <= match.level() ? theme.accent : theme.line;
    if (level > 0) {
      list.capsule({stop + Vec2{0, 4.2F}, stop + Vec2{0, line_height - 4.2F}, 0.35F}, {color});
    }
    const bool done = level < match.level() || match.court().is_cleared();
    list.circle({stop, 2.5F}, {done ? color : kit::Color{}, color, 0.8F});
    const bool present = level == match.level();
    draw_entry(list, match.levels()[level].name, stop + Vec2{7, 0}, present,
               present ? theme.text : theme.quiet_text);
  }
}

/// `place` is the middle of the brick's left edge.
void explain(kit::DrawList& list, Kind kind, Vec2 place) {
  const Vec2 corner = place - Vec2{0, brick_size.y / 2};
  kind.brick.box = {corner, corner + brick_size};
  draw_brick(list, kind.brick);
  draw_entry(list, kind.meaning, place + Vec2{brick_size.x + 3, 0});
}

void draw_key_as_column(kit::DrawList& list) {
  Vec2 place{list_gap, 0};
  draw_entry(list, "BRICKS", place, true);
  for (const Kind& kind : kinds_of_brick()) {
    place.y -= line_height;
    explain(list, kind, place);
  }
}

void draw_key_as_strip(kit::DrawList& list) {
  constexpr std::size_t across = strip_edges.size() - 1;
  const auto kinds = kinds_of_brick();
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const float y = (i < across ? 0.5F : -0.5F) * strip_line_height;
    explain(list, kinds[i], {strip_edges[i % across] - strip_edges.back() / 2, y});
  }
}

}  // namespace

void draw_surroundings(const kit::Canvas& canvas, const Match& match) {
  kit::DrawList& list = canvas.list;
  const Layout layout = layout_for(canvas.screen);
  if (layout.strip_height > 0) {
    const float scale = least_text_size * canvas.points.scale / list_text_size;
    list.set_transform({{field.max.x / 2, -layout.strip_height / 2}, scale});
    draw_key_as_strip(list);
  } else {
    const float top = field.max.y - 4 * layout.list_scale;
    list.set_transform({{field.min.x, top}, layout.list_scale});
    draw_route(list, match, -list_width);
    list.set_transform({{field.max.x, top}, layout.list_scale});
    draw_key_as_column(list);
  }
  list.set_transform(canvas.points);
  draw_top_bar(canvas, match);
  list.set_transform();
}

}  // namespace cairn::games::breakout

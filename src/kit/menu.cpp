#include "menu.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace cairn::kit {
namespace {

// In points, at full size.
constexpr float half_width = 180;
constexpr float padding = 26;
constexpr float inner = half_width - padding;
constexpr float screen_margin = 8;
constexpr float emblem_height = 54;
constexpr float heading_height = 50;
constexpr float figure_height = 66;
constexpr float text_size = 15;
constexpr float row_height = 30;
constexpr float choice_height = 48;
constexpr float footnote_height = 22;
constexpr float gap = 12;
// On a screen that is too short for those.
constexpr float tight_padding = 12;
constexpr float tight_row_height = 23;

float count(std::size_t things) { return static_cast<float>(things); }

/// Three stones, one on another.
void draw_emblem(DrawList& list, const Theme& theme, float opacity) {
  struct Stone {
    float x;
    float radius;
    Color color;
  };
  float floor = -padding - emblem_height + 4;
  for (const Stone& stone :
       std::array{Stone{0, 11.5F, theme.quiet_text}, Stone{1.5F, 8.5F, theme.text},
                  Stone{0, 5.5F, theme.accent}}) {
    list.circle({.position = {stone.x, floor + stone.radius}, .radius = stone.radius},
                {.fill = stone.color, .opacity = opacity});
    floor += 2 * stone.radius;
  }
}

}  // namespace

Card::Card(Menu menu, Vec2 screen_size) : menu_(std::move(menu)), layout_(lay_out(menu_, false)) {
  const Vec2 room = screen_size - Vec2{screen_margin, screen_margin} * 2;
  if (-layout_.bottom > room.y) layout_ = lay_out(menu_, true);
  to_points_.scale =
      std::clamp(std::min(room.x / (2 * half_width), room.y / -layout_.bottom), 0.01F, 1.0F);
  to_points_.offset = screen_size / 2 - Vec2{0, layout_.bottom / 2} * to_points_.scale;
}

Card::Layout Card::lay_out(const Menu& menu, bool tight) {
  Layout layout{.emblem = menu.emblem && !tight,
                .row_height = tight ? tight_row_height : row_height};
  const float edge = tight ? tight_padding : padding;
  float y = -edge - (layout.emblem ? emblem_height : 0);
  const auto place = [&y](bool present, float height) {
    const float top = y;
    if (present) y -= height;
    return top;
  };
  const auto lines = 1 + static_cast<float>(std::ranges::count(menu.summary, '\n'));

  layout.heading = place(true, heading_height);
  layout.figure = place(!menu.figure.empty(), figure_height);
  layout.summary = place(!menu.summary.empty(), lines * text_size * line_spacing + gap);
  layout.table = place(!menu.table.empty(),
                       count(menu.table.size()) * layout.row_height + (tight ? -gap : gap) / 2);
  layout.choices = place(true, count(menu.choices.size()) * (gap + choice_height));
  layout.footnote = place(!menu.footnote.empty(), footnote_height);
  layout.bottom = y - edge;
  return layout;
}

std::vector<Button> Card::buttons() const {
  const auto in_points = [this](Vec2 p) { return p * to_points_.scale + to_points_.offset; };
  std::vector<Button> buttons;
  float top = layout_.choices - gap;
  for (const auto& [command, label] : menu_.choices) {
    buttons.push_back({.command = command,
                       .face = buttons.empty() ? Button::Face::first_choice : Button::Face::choice,
                       .area = {in_points({-inner, top - choice_height}), in_points({inner, top})},
                       .label = label});
    top -= choice_height + gap;
  }
  return buttons;
}

void Card::draw(const Canvas& canvas, const Theme& theme, float opacity) const {
  DrawList& list = canvas.list;
  list.set_transform(canvas.points);
  list.box({.min = {-1, -1}, .max = canvas.screen.size + Vec2{1, 1}},
           {.fill = theme.background, .opacity = 0.6F * opacity});

  list.set_transform({.offset = canvas.points.apply(to_points_.offset),
                      .scale = to_points_.scale * canvas.points.scale,
                      .flip_y = canvas.points.flip_y});
  list.box({.min = {-half_width, layout_.bottom}, .max = {half_width, 0}, .corner_radius = 26},
           {.fill = theme.panel, .outline = theme.line, .outline_width = 1.5F, .opacity = opacity});
  if (layout_.emblem) draw_emblem(list, theme, opacity);
  draw_words(list, theme, opacity);
  draw_table(list, theme, opacity);
  list.set_transform(canvas.points);
}

void Card::draw_words(DrawList& list, const Theme& theme, float opacity) const {
  const auto write = [&](std::string_view words, float y, float size, Color color) {
    if (words.empty()) return;
    list.text({.text = words,
               .position = {0, y},
               .size = size,
               .bold = size > text_size,
               .color = color,
               .opacity = opacity});
  };
  write(menu_.heading, layout_.heading - 22, 36, theme.text);
  write(menu_.figure, layout_.figure - 28, 56, theme.accent);
  write(menu_.summary, layout_.summary - 8, text_size, theme.quiet_text);
  write(menu_.footnote, layout_.footnote - 20, text_size, theme.quiet_text);
}

void Card::draw_table(DrawList& list, const Theme& theme, float opacity) const {
  float top = layout_.table;
  for (const auto& [what, how] : menu_.table) {
    const float y = top - layout_.row_height / 2;
    list.capsule({.from = {-inner, top}, .to = {inner, top}},
                 {.fill = theme.line, .opacity = 0.7F * opacity});
    list.text({.text = what,
               .position = {-inner, y},
               .size = text_size,
               .align = Align::left,
               .bold = true,
               .color = theme.text,
               .opacity = opacity});
    list.text({.text = how,
               .position = {inner, y},
               .size = text_size,
               .align = Align::right,
               .color = theme.quiet_text,
               .opacity = opacity});
    top -= layout_.row_height;
  }
}

}  // namespace cairn::kit

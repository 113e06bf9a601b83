#include "buttons.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "viewport.hpp"

namespace cairn::kit {
namespace {

constexpr float round_radius = 18;

/// Draws small pictures in a square that runs from -1 to 1.
class Pen {
 public:
  Pen(DrawList& list, Vec2 middle, float reach, Color color)
      : list_(&list), middle_(middle), reach_(reach), paint_{.fill = color} {}

  void stroke(Vec2 from, Vec2 to, float radius = 0.15F) const {
    list_->capsule({.from = at(from), .to = at(to), .radius = radius * reach_}, paint_);
  }

  /// A triangle with round corners.
  void triangle(Vec2 a, Vec2 b, Vec2 c) const {
    list_->polygon(std::array{at(a), at(b), at(c)}, paint_);
    stroke(a, b);
    stroke(b, c);
    stroke(c, a);
  }

  void chevron(Vec2 way) const {
    for (const Vec2 side : {perpendicular(way), -perpendicular(way)}) {
      stroke(way * 0.4F, side * 0.75F - way * 0.35F, 0.2F);
    }
  }

  void icon(Icon icon) const {
    switch (icon) {
      case Icon::none:
        break;
      case Icon::left:
        chevron({-1, 0});
        break;
      case Icon::right:
        chevron({1, 0});
        break;
      case Icon::up:
        chevron({0, 1});
        break;
      case Icon::down:
        chevron({0, -1});
        break;
      case Icon::play:
        triangle({-0.45F, -0.7F}, {0.75F, 0}, {-0.45F, 0.7F});
        break;
      case Icon::pause:
        for (const float x : {-0.42F, 0.42F}) stroke({x, -0.6F}, {x, 0.6F}, 0.22F);
        break;
    }
  }

  void speaker(bool silent) const {
    triangle({-0.8F, 0}, {-0.1F, -0.7F}, {-0.1F, 0.7F});
    stroke({-0.85F, -0.12F}, {-0.85F, 0.12F}, 0.26F);
    if (silent) {
      for (const float y : {-0.32F, 0.32F}) stroke({0.45F, y}, {1.09F, -y}, 0.12F);
    } else {
      stroke({0.48F, -0.24F}, {0.48F, 0.24F}, 0.12F);
      stroke({0.95F, -0.52F}, {0.95F, 0.52F}, 0.12F);
    }
  }

 private:
  [[nodiscard]] Vec2 at(Vec2 point) const { return middle_ + point * reach_; }

  DrawList* list_;
  Vec2 middle_;
  float reach_;
  Paint paint_;
};

void draw_choice(DrawList& list, const Theme& theme, const Button& button, bool hovered,
                 float opacity) {
  const bool first = button.face == Button::Face::first_choice && button.live;
  if (!button.live) opacity *= 0.4F;
  const float height = button.area.max.y - button.area.min.y;
  const BoxShape shape{.min = button.area.min, .max = button.area.max, .corner_radius = height};
  list.box(shape, {.fill = first ? theme.accent : theme.line, .opacity = opacity});
  if (hovered) list.box(shape, {.fill = theme.text, .opacity = 0.18F * opacity});
  list.text({.text = button.label,
             .position = center(button.area),
             .size = 0.4F * height,
             .bold = true,
             .color = first ? theme.background : theme.text,
             .opacity = opacity});
}

/// As tall as the round buttons beside it, in an area that is tall enough for a finger.
void draw_way_back(DrawList& list, const Theme& theme, const Button& button, bool hovered) {
  const Vec2 middle = center(button.area);
  const Vec2 arm{(button.area.max.x - button.area.min.x) / 2 - round_radius - 6, 0};
  list.capsule({middle - arm, middle + arm, round_radius},
               {.fill = hovered ? theme.line : theme.panel, .outline = theme.line});
  Pen(list, middle - arm, 7, theme.text).icon(Icon::left);
  list.text({.text = button.label,
             .position = middle + Vec2{7, 0},
             .size = 15,
             .bold = true,
             .color = theme.text});
}

}  // namespace

void draw_button(DrawList& list, const Theme& theme, const Button& button, bool hovered,
                 float opacity) {
  using Face = Button::Face;
  if (button.face == Face::first_choice || button.face == Face::choice) {
    draw_choice(list, theme, button, hovered, opacity);
    return;
  }
  if (button.face == Face::back) {
    draw_way_back(list, theme, button, hovered);
    return;
  }
  const Vec2 middle = center(button.area);
  list.circle({.position = middle, .radius = round_radius},
              {.fill = hovered ? theme.line : theme.panel});
  const Pen pen(list, middle, 8, hovered ? theme.text : theme.quiet_text);
  if (button.face == Face::pause || button.face == Face::play) {
    pen.icon(button.face == Face::pause ? Icon::pause : Icon::play);
  } else {
    pen.speaker(button.face == Face::silence);
  }
}

void draw_pad(DrawList& list, const Theme& theme, const Pad& pad, bool held, bool hovered) {
  constexpr float gap = 3;  // Pads may abut, so that no touch falls between them.
  const Vec2 size = pad.area.max - pad.area.min;
  const float side = std::min(size.x, size.y);
  if (!(side > 2 * gap)) return;

  const bool bright = held || pad.lit;
  const Color resting = hovered ? theme.line : theme.panel;
  list.box({.min = pad.area.min + Vec2{gap, gap},
            .max = pad.area.max - Vec2{gap, gap},
            .corner_radius = 0.3F * side},
           {.fill = bright ? theme.accent : resting,
            .outline = bright ? theme.accent : theme.line,
            .outline_width = 1.5F,
            .opacity = pad.label.empty() ? 0.75F : 0.95F});

  // With both an icon and a label, the icon takes the left end.
  const Color ink = bright ? theme.background : theme.text;
  const Vec2 middle = center(pad.area);
  const bool both = pad.icon != Icon::none && !pad.label.empty();
  const Vec2 icon_place = both ? Vec2{pad.area.min.x + side / 2, middle.y} : middle;
  Pen(list, icon_place, 0.18F * side, ink).icon(pad.icon);
  if (pad.label.empty()) return;
  list.text({.text = pad.label,
             .position = middle + Vec2{both ? side / 4 : 0, 0},
             .size = std::min(0.33F * side, 18.0F),
             .bold = true,
             .color = ink});
}

}  // namespace cairn::kit

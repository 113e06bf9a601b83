#include "breakout/effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "breakout/shapes.hpp"
#include "cairn/rules.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

constexpr int trail_steps = 12;
constexpr int flash_steps = 10;
constexpr int label_steps = 48;
constexpr float label_size = 5.6F;
constexpr float label_rise = 8;

/// Makes each item a step older, and drops those whose time is up.
void grow_old(auto& items, int lifetime) {
  for (auto& item : items) ++item.age;
  std::erase_if(items, [lifetime](const auto& item) { return item.age >= lifetime; });
}

/// How much of a lifetime has passed, from 0 to 1.
float spent(int age, float blend, int lifetime) {
  return (static_cast<float>(age) + blend) / static_cast<float>(lifetime);
}

/// A little more than half the length of a label.
float half_width_of(const std::string& text, float size) {
  return 0.32F * size * static_cast<float>(text.size());
}

}  // namespace

void Effects::before_step(const Match& match) {
  motion_.remember(match.court().world());
  paddle_before_ = match.court().paddle().x();
  level_before_ = match.level();
}

void Effects::after_step(const Match& match, const Happenings& happenings) {
  level_time_.tick();
  if (match.level() != level_before_) level_time_.reset();
  recoil_.tick();
  shake_.tick();
  grow_old(trails_, trail_steps);
  grow_old(flashes_, flash_steps);
  grow_old(labels_, label_steps);
  sparks_.step(1 / hz);

  for (const Circle& ball : match.court().balls()) {
    trails_.push_back({position(match.court(), ball, 0), ball.position});
  }
  for (const Happening& happening : happenings) show(happening);
}

void Effects::show(const Happening& happening) {
  using enum Happening::Type;
  const auto& [type, at, points, streak, brick, prize] = happening;
  switch (type) {
    case launch:
      recoil_.start();
      sparks_.add({.center = at, .count = 6, .speed = 45, .radius = 0.8F, .color = theme.accent});
      break;
    case bounce:
      sparks_.add({.center = at, .count = 4, .speed = 30, .life = 0.3F, .color = theme.quiet_text});
      break;
    case crack:
      flashes_.push_back({.box = brick.box});
      sparks_.add({.center = at, .count = 6, .speed = 40, .radius = 0.9F, .color = brick.color});
      break;
    case smash:
      flashes_.push_back({.box = brick.box, .growth = 2});
      sparks_.add({.center = at, .ring = 3, .speed = 60, .radius = 1.5F, .color = brick.color});
      if (streak > 1) label(std::string("+").append(std::to_string(points)), at, theme.text);
      break;
    case speed_up:
      label("Faster", at + Vec2{0, 18}, hue::tangerine);
      break;
    case pickup:
      sparks_.add({.center = at, .ring = 4, .count = 18, .speed = 80, .color = color_of(prize)});
      label(std::string(name_of(prize)), at + Vec2{0, 8}, color_of(prize));
      break;
    case life_lost:
      shake_.start();
      break;
    case level_cleared:
      celebrate();
      break;
  }
}

void Effects::label(std::string text, Vec2 position, kit::Color color) {
  labels_.push_back({std::move(text), position, color});
}

Vec2 Effects::Label::place(float size, float blend) const {
  return {clamp_x(start.x, half_width_of(text, size), field),
          std::min(start.y, field.max.y - label_rise - size / 2) +
              label_rise * spent(age, blend, label_steps)};
}

void Effects::celebrate() {
  constexpr std::array colors{hue::coral, hue::amber, hue::mint, hue::sky, hue::orchid};
  Vec2 center{41, 160};
  for (const kit::Color color : colors) {
    sparks_.add(
        {.center = center, .count = 28, .speed = 70, .radius = 1.8F, .life = 1.3F, .color = color});
    center = {center.x + 25, 350 - center.y};
  }
}

void Effects::draw_trails(kit::DrawList& list, float blend) const {
  for (const Stroke& stroke : trails_) {
    const float fresh = 1 - spent(stroke.age, blend, trail_steps);
    const Vec2 to = stroke.age == 0 ? kit::blended(stroke.from, stroke.to, blend) : stroke.to;
    list.capsule({stroke.from, to, ball_radius * 0.9F * fresh},
                 {.fill = mix(theme.panel, theme.accent, 0.7F * fresh)});
  }
}

void Effects::draw_bursts(const kit::Canvas& canvas) const {
  kit::DrawList& list = canvas.list;
  for (const Flash& flash : flashes_) {
    const float share = spent(flash.age, canvas.blend, flash_steps);
    const Vec2 swell = Vec2{1, 1} * (flash.growth * share);
    list.box({flash.box.min - swell, flash.box.max + swell, 1.5F + swell.x},
             {.fill = theme.text, .opacity = 0.8F * (1 - share) * (1 - share)});
  }
  sparks_.draw(list, canvas.blend);
  draw_labels(canvas);
}

/// A label gives way to any later one that covers it. All rise alike, so it never comes back.
void Effects::draw_labels(const kit::Canvas& canvas) const {
  const float size = legible(canvas, label_size);
  for (auto label = labels_.begin(); label != labels_.end(); ++label) {
    const Vec2 place = label->place(size, canvas.blend);
    const auto covers = [&](const Label& later) {
      const Vec2 apart = later.place(size, canvas.blend) - place;
      return std::abs(apart.y) < size &&
             std::abs(apart.x) < half_width_of(label->text, size) + half_width_of(later.text, size);
    };
    if (std::any_of(label + 1, labels_.end(), covers)) continue;

    const auto write = [&](Vec2 shift, kit::Color color) {
      canvas.list.text({.text = label->text,
                        .position = place + shift * size,
                        .size = size,
                        .bold = true,
                        .color = color,
                        .opacity = 3 * (1 - spent(label->age, canvas.blend, label_steps))});
    };
    write({0.06F, -0.08F}, theme.background);
    write({}, label->color);
  }
}

Vec2 Effects::position(const Court& court, const Circle& circle, float blend) const {
  const std::optional<kit::CircleShape> shown = motion_.circle(court.world(), circle.id, blend);
  return shown ? shown->position : circle.position;
}

Vec2 Effects::paddle_position(const Court& court, float blend) const {
  const float dip = 1.6F * sine(std::numbers::pi_v<float> * recoil_.progress());
  return kit::blended({paddle_before_, Paddle::y - dip}, {court.paddle().x(), Paddle::y - dip},
                      blend);
}

Vec2 Effects::shake() const {
  const float share = shake_.progress();
  return Vec2{sine(40 * share), sine(27 * share)} * (2.5F * (1 - share));
}

}  // namespace cairn::games::breakout

#include "catapult/effects.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "catapult/drawing.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

// In steps.
constexpr int flash_life = 20;
constexpr int score_life = 60;
constexpr int chip_life = 48;

float share_of(int age, float blend, int life) {
  return (static_cast<float>(age) + blend) / static_cast<float>(life);
}

void grow_older(auto& things, int life) {
  for (auto& thing : things) ++thing.age;
  std::erase_if(things, [life](const auto& thing) { return thing.age >= life; });
}

}  // namespace

void Effects::before_step(const Campaign& campaign) { motion_.remember(campaign.siege().world()); }

void Effects::after_step(const Campaign& campaign, const Happenings& happenings) {
  const Siege& siege = campaign.siege();
  if (campaign.tries() != tries_) {
    *this = {};
    tries_ = campaign.tries();
    return;
  }
  time_.tick();
  jolt_ *= 0.88F;
  sparks_.step(1 / hz);
  grow_older(flashes_, flash_life);
  grow_older(scores_, score_life);
  grow_older(chips_, chip_life);
  for (Chip& chip : chips_) {
    chip.velocity += gravity / hz;
    chip.position += chip.velocity / hz;
  }
  for (const Happening& happening : happenings) show(happening);
  for (const Piece& piece : siege.pieces()) {
    if (!is_shot(piece.stuff) || piece.age % 3 != 0) continue;
    const Vec2 shot = siege.world().circle(piece.id).value().position;
    if (piece.flying) trail_.push_back(shot);
    if (piece.stuff == Stuff::bomb) sparks_.add({shot, 16, 2, 90, 3, 0.3F, hue::amber});
  }
}

void Effects::show(const Happening& happening) {
  using enum Happening::Type;
  const Vec2 at = happening.position;
  const kit::Color color = color_of(happening.stuff);
  if (happening.points > 0 && happening.type != cleared) {
    // Scores that would cover each other are added up.
    Mark mark{happening};
    std::erase_if(scores_, [&](const Mark& other) {
      const bool near = length(other.cause.position - at) < 64;
      if (near) mark.cause.points += other.cause.points;
      return near;
    });
    scores_.push_back(mark);
  }
  switch (happening.type) {
    case launch:
      trail_.clear();
      break;
    case knock:
      if (happening.size < 200) break;
      sparks_.add({at, 2, 5, happening.size / 4, 3, 0.35F, tint(color, 0.5F)});
      jolt_ = std::max(jolt_, happening.size / 220);
      break;
    case smash:
      scatter_chips(happening);
      break;
    case blast:
      flashes_.push_back({happening});
      sparks_.add({at, 10, 22, 380, 9, 0.6F, hue::tangerine});
      sparks_.add({at, 4, 14, 200, 13, 0.5F, hue::amber});
      jolt_ = 11;
      break;
    case splash:
      sparks_.add({at - Vec2{0, water_depth}, 8, 14, 170, 6, 0.7F, tint(hue::sky, 0.5F)});
      break;
    case split:
    case snip:
    case vanish:
      sparks_.add({at, happening.size, 9, 90, 4, 0.4F, theme.text});
      break;
    default:
      break;
  }
}

void Effects::scatter_chips(const Happening& smash) {
  if (smash.stuff == Stuff::imp || smash.stuff == Stuff::balloon || is_shot(smash.stuff)) {
    flashes_.push_back({smash});
    sparks_.add({smash.position, smash.size / 2, 14, 190, 7, 0.6F, color_of(smash.stuff)});
    return;
  }
  for (int chip = 0; chip < 9; ++chip) {
    const Vec2 outward{random_.between(-1, 1), random_.between(-1, 1)};
    chips_.push_back({smash.stuff, smash.position + outward * smash.size,
                      outward * 130 - Vec2{0, 110}, random_.between(4, 9), random_.between(-9, 9)});
  }
}

Vec2 Effects::shake() const { return Vec2{sine(71 * seconds()), cosine(53 * seconds())} * jolt_; }

void Effects::draw_trail(kit::DrawList& list) const {
  for (const Vec2 point : trail_) {
    list.circle({point, 2.2F}, {.fill = theme.text, .opacity = 0.22F});
  }
}

void Effects::draw_bursts(const kit::Canvas& canvas) const {
  for (const auto& [cause, age] : flashes_) {
    const float left = 1 - share_of(age, canvas.blend, flash_life);
    const float radius = std::max(cause.size, 46.0F) * (1 - left * left * left);
    canvas.list.circle({cause.position, radius}, {.fill = kit::rgba(0xffe0b070),
                                                  .outline = theme.text,
                                                  .outline_width = 5 * left,
                                                  .opacity = left});
  }
  for (const Chip& chip : chips_) {
    const float spent = share_of(chip.age, canvas.blend, chip_life);
    const float size = chip.size * (1 - spent * spent);
    const Vec2 at = chip.position + chip.velocity * (canvas.blend / hz);
    const float angle = chip.spin * (1 + spent);
    const kit::Paint paint{.fill = color_of(chip.stuff)};
    if (chip.stuff == Stuff::ice) {
      const Vec2 tip = Vec2{cosine(angle), sine(angle)} * size;
      const Vec2 side = perpendicular(tip) * 0.6F;
      canvas.list.polygon(std::array{at + tip * 1.4F, at - tip + side, at - tip - side}, paint);
    } else {
      const Vec2 half = chip.stuff == Stuff::stone ? Vec2{size, size} : Vec2{1.4F * size, size / 4};
      canvas.list.box({at - half, at + half, size / 3, angle}, paint);
    }
  }
  sparks_.draw(canvas.list, canvas.blend);
  draw_scores(canvas);
}

void Effects::draw_scores(const kit::Canvas& canvas) const {
  const auto [min, max] = canvas.view;
  const float bar = kit::top_bar_height * canvas.points.scale;
  for (const auto& [cause, age] : scores_) {
    const float spent = share_of(age, canvas.blend, score_life);
    const bool great = cause.points >= traits(Stuff::imp).points;
    const std::string text = "+" + std::to_string(cause.points);
    const float size = legible(canvas, great ? 28 : 16);
    const float edge = text_width(text, size);
    const Vec2 at{
        std::max(std::min(cause.position.x, max.x - edge), min.x + edge),
        std::max(std::min(cause.position.y - 36 - 40 * spent, max.y - edge), min.y + bar + size)};
    for (const bool shadow : {true, false}) {
      canvas.list.text({.text = text,
                        .position = at + Vec2{0, shadow ? size / 12 : 0},
                        .size = size,
                        .bold = true,
                        .color = shadow ? theme.background : theme.text,
                        .opacity = 4 * (1 - spent)});
    }
  }
}

}  // namespace cairn::games::catapult

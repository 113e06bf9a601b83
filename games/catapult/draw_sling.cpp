// The player's end of the field.
#include <algorithm>
#include <array>

#include "catapult/drawing.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

/// From where a shot starts down to the land.
constexpr float sling_height = 84;
/// How far back a sling that is fully drawn holds its shot.
constexpr float stretch = 62;
/// How much of a flight the arc shows. The rest is the player's to judge.
constexpr float arc_seconds = 0.85F;

void draw_arc(const kit::Canvas& canvas, const Siege& siege, Vec2 pull, float seconds) {
  constexpr int dots = 17;
  const float crawl = 2 * seconds - static_cast<float>(static_cast<int>(2 * seconds));
  for (int dot = 0; dot < dots; ++dot) {
    const float share = (static_cast<float>(dot) + crawl) / dots;
    const float radius = std::max(4.5F - 2 * share, 1.6F * canvas.points.scale);
    canvas.list.circle({siege.flight(pull, share * arc_seconds), radius},
                       {.fill = theme.text, .opacity = 2.5F * (1 - share)});
  }
}

void draw_pennant(kit::DrawList& list, Vec2 foot, float wind, float seconds) {
  const Vec2 top = foot - Vec2{0, 150};
  const float strength = wind / strongest_wind;
  const Vec2 tip = top + Vec2{strength * 44 + (wind < 0 ? -8.0F : 8.0F),
                              34 - 24 * std::abs(strength) + 3 * sine(7 * seconds)};
  list.polygon(std::array{top, tip, top + Vec2{0, 20}}, {.fill = hue::coral}, 1);
  list.capsule({foot, top - Vec2{0, 3}, 2}, {.fill = theme.quiet_text});
}

}  // namespace

void draw_sling(const kit::Canvas& canvas, const Campaign& campaign, const Effects& effects) {
  kit::DrawList& list = canvas.list;
  const Siege& siege = campaign.siege();
  const Vec2 rest = siege.level().sling;
  const Vec2 foot = rest + Vec2{0, sling_height};
  const Vec2 fork = rest + Vec2{0, 42};
  const Vec2 pull = campaign.sling().pull();
  const bool aiming = campaign.phase() == Phase::aiming;
  draw_pennant(list, foot - Vec2{95, 0}, siege.wind(), effects.seconds());

  float x = foot.x - 14;
  for (const Stuff stuff : siege.shots().subspan(aiming ? 1 : 0)) {
    const float radius = traits(stuff).radius;
    const float hop = std::max(sine(5 * effects.seconds() + x) - 0.6F, 0.0F) * 14;
    draw_shot(list, stuff, {{x - radius, foot.y - radius - hop}, radius});
    x -= 2 * radius + 5;
  }

  // Once let go, the band twangs.
  const float since = campaign.phase() == Phase::watching ? campaign.phase_seconds() : 1;
  const float twang = sine(38 * since) * std::max(0.5F - since, 0.0F);
  const Vec2 pouch = rest + pull * (stretch * (aiming ? -1 : twang));
  const kit::Color wood = color_of(Stuff::wood);
  const kit::Paint band{.fill = shade(hue::coral, 0.2F)};
  const float thickness = 3.4F - (aiming ? 1.4F * length(pull) : 0);
  if (aiming && length(pull) >= least_pull) draw_arc(canvas, siege, pull, effects.seconds());

  list.capsule({fork, rest + Vec2{19, -4}, 5.5F}, {.fill = shade(wood, 0.3F)});
  list.capsule({rest + Vec2{19, 0}, pouch, thickness}, band);
  list.capsule({foot - Vec2{0, 3}, fork, 6.5F}, {.fill = wood});
  list.capsule({fork, rest + Vec2{-19, -4}, 5.5F}, {.fill = wood});
  list.capsule({rest + Vec2{-19, 0}, pouch, thickness}, band);
  if (!aiming) return;

  const Stuff loaded = siege.shots().front();
  draw_shot(list, loaded, {pouch, traits(loaded).radius, cairn::atan2(pull.y, pull.x)});
  const Vec2 anchor = campaign.sling().anchor().value_or(rest);
  if (anchor != rest) {
    const kit::Paint faint{.fill = theme.text, .opacity = 0.14F};
    list.circle({anchor, least_pull * full_drag}, faint);
    list.capsule({anchor, anchor - pull * full_drag, 3}, faint);
  }
}

}  // namespace cairn::games::catapult

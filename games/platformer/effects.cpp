#include "platformer/effects.hpp"

#include <cmath>

#include "common/look.hpp"
#include "platformer/drawing.hpp"
#include "platformer/puppet.hpp"

namespace cairn::games::platformer {
namespace {

constexpr int steps_between_footfalls = 7;

Burst puff(Vec2 center, int count, float speed) {
  return {.center = center,
          .ring = 0.12F,
          .count = count,
          .speed = speed,
          .radius = 0.14F,
          .life = 0.38F,
          .color = kit::rgba(0xf6f1e790)};
}

Burst shower(Vec2 center, int count, float speed, kit::Color color) {
  return {.center = center,
          .ring = 0.2F,
          .count = count,
          .speed = speed,
          .radius = 0.11F,
          .life = 0.13F * speed,
          .color = color};
}

}  // namespace

void Effects::follow(const Stage& stage, const News& news) {
  dust_.step(step_seconds);
  sparks_.step(step_seconds);
  for (const Report& report : news) show(report);

  const Hero& hero = stage.hero();
  const bool runs = hero.ground() && std::abs(hero.effort()) > 0.6F;
  if (runs && stage.world().step_count() % steps_between_footfalls == 0) {
    dust_.add(puff(hero.feet(), 1, 0.5F));
  }
}

void Effects::show(const Report& report) {
  const auto& [event, place, speed] = report;
  switch (event) {
    case Event::jumped:
      dust_.add(puff(place, 5, 1.6F));
      break;
    case Event::landed:
    case Event::knocked:
      dust_.add(puff(place, static_cast<int>(speed / 2.5F), speed / 7));
      break;
    case Event::sprang:
      sparks_.add(shower(place + Vec2{0, 0.5F}, 10, 4, hue::rose));
      break;
    case Event::took_gem:
      sparks_.add(shower(place, 9, 3.5F, gem_color));
      break;
    case Event::lit_lantern:
      sparks_.add(shower(place + Vec2{0.5F, 1.65F}, 14, 4.5F, tint(hue::amber, 0.4F)));
      break;
    case Event::opened_gate:
      sparks_.add(shower(place + Vec2{0, 0.8F}, 22, 6, hue::lime));
      break;
    case Event::fell:
      sparks_.add(shower({place.x, 1}, 18, 6, hero_color));
      break;
    case Event::returned:
      dust_.add(puff(place, 14, 3));
      break;
    case Event::reached_goal:
      for (const kit::Color color : {hue::amber, hue::rose, hue::teal, hue::lime}) {
        sparks_.add(shower(place + Vec2{0, 3}, 14, 9, color));
      }
      break;
    case Event::began_level:
      break;
  }
}

void Effects::draw(kit::DrawList& list, float blend) const {
  dust_.draw(list, blend);
  sparks_.draw(list, blend);
}

}  // namespace cairn::games::platformer

#include "tiers/stones.hpp"

#include <array>

#include "common/look.hpp"
#include "tiers/chain.hpp"
#include "tiers/pen.hpp"

namespace cairn::games::tiers {
namespace {

using kit::Color;

Color light(Color color) { return tint(color, 0.55F); }

/// The colour laid over itself, as a second coat of ink is: darker, and no greyer.
Color dark(Color color) {
  const auto twice = [](std::uint8_t channel) {
    return static_cast<std::uint8_t>(channel * channel / 255);
  };
  return shade({twice(color.red), twice(color.green), twice(color.blue), color.alpha}, 0.1F);
}

/// Calls `draw` with each of so many angles, evenly spread round the circle.
void all_round(int count, auto draw) {
  for (int i = 0; i < count; ++i) draw(static_cast<float>(i) / static_cast<float>(count));
}

void plain(const Pen& /*pen*/, Color /*color*/) {}

void ring(const Pen& pen, Color color) { pen.dot({}, 0.66F, tint(color, 0.75F)); }

void craters(const Pen& pen, Color color) {
  pen.dot({0.3F, 0.58F}, 0.22F, dark(color));
  pen.dot({-0.2F, 0.66F}, 0.11F, dark(color));
  pen.dot({0.7F, 0.2F}, 0.1F, dark(color));
  pen.dot({-0.46F, -0.52F}, 0.18F, dark(color));
  pen.dot({0.32F, -0.64F}, 0.13F, dark(color));
}

void flower(const Pen& pen, Color color) {
  all_round(5, [&](float turns) { pen.dot(around(turns, 0.5F), 0.33F, light(color)); });
  pen.dot({}, 0.5F, light(color));
}

void stripes(const Pen& pen, Color color) {
  pen.band(0.62F, 0.8F, dark(color));
  pen.band(-0.36F, 0.4F, light(color));
  pen.band(-0.78F, -0.58F, dark(color));
}

void wedges(const Pen& pen, Color color) {
  pen.dot({}, 0.86F, light(color));
  pen.dot({}, 0.79F, color);
  all_round(8, [&](float turns) { pen.stroke({}, around(turns, 0.8F), 0.035F, light(color)); });
  pen.dot({}, 0.46F, light(color));
}

void star(const Pen& pen, Color color) {
  pen.star(5, 0.5F, 0.88F, light(color));
  all_round(5, [&](float turns) { pen.dot(around(turns + 0.1F, 0.73F), 0.055F, light(color)); });
}

void spots(const Pen& pen, Color color) {
  all_round(7, [&](float turns) {
    pen.dot(around(turns, 0.69F), 0.15F, dark(color));
    pen.dot(around(turns + 0.5F / 7, 0.78F), 0.055F, light(color));
  });
}

void gem(const Pen& pen, Color color) {
  pen.star(3, 0.92F, 0.92F, dark(color));
  pen.star(6, 0.8F, 0.53F, color);
  all_round(6, [&](float turns) {
    pen.stroke(around(turns, 0.53F), around(turns, 0.92F), 0.018F, light(color));
    pen.stroke(around(turns, 0.92F), around(turns + 1.0F / 6, 0.92F), 0.018F, light(color));
  });
  pen.star(3, 0.55F, 0.55F, light(color));
}

void waves(const Pen& pen, Color color) {
  const auto row = [&](int crests, float y, Color ink) {
    for (int crest = 0; crest < crests; ++crest) {
      const float x = 0.3F * (static_cast<float>(crest) - static_cast<float>(crests - 1) / 2);
      pen.arc({x, y}, 0.16F, 0.3F, 0.7F, 0.032F, ink);
    }
  };
  row(3, 0.8F, light(color));
  row(4, 0.56F, light(color));
  row(5, -0.34F, dark(color));
  row(2, -0.58F, dark(color));
}

void sun(const Pen& pen, Color color) {
  pen.dot({}, 0.98F, mix(color, hue::tangerine, 0.8F));
  pen.star(12, 0.62F, 0.92F, color);
  pen.dot({}, 0.6F, light(color));
}

struct Look {
  Color color;
  void (*motif)(const Pen&, Color);
  float face;  ///< Its size. A small stone needs all the room that it has.
};

/// Neighbours in the chain are far apart on the colour wheel, because they are close in size.
constexpr std::array<Look, tier_count> looks{{
    {hue::coral, plain, 1.4F},
    {hue::sky, ring, 1.05F},
    {kit::rgb(0xe6e2e9), craters, 1},
    {hue::orchid, flower, 0.95F},
    {hue::mint, stripes, 0.9F},
    {hue::tangerine, wedges, 0.72F},
    {hue::iris, star, 0.72F},
    {hue::lime, spots, 0.75F},
    {hue::rose, gem, 0.68F},
    {hue::teal, waves, 0.72F},
    {kit::rgb(0xffdc5e), sun, 0.72F},
}};

void draw_face(const Pen& pen, Color skin, Mood mood) {
  const Color ink = theme.background;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 eye{0.29F * side, 0.08F};
    pen.dot({0.44F * side, -0.14F}, 0.095F, mix(light(skin), hue::rose, 0.7F));
    if (mood == Mood::asleep) {
      pen.arc(eye + Vec2{0, 0.09F}, 0.14F, 0.35F, 0.65F, 0.033F, ink);
    } else if (mood == Mood::awake) {
      pen.dot(eye, 0.105F, ink);
      pen.dot(eye + Vec2{-0.03F, 0.035F}, 0.035F, theme.text);
    } else {
      pen.dot(eye, 0.19F, ink);
      pen.dot(eye, 0.155F, theme.text);
      pen.dot(eye + Vec2{0, 0.04F}, 0.075F, ink);
    }
  }
  if (mood == Mood::alarmed) {
    pen.stroke({0, -0.22F}, {0, -0.27F}, 0.09F, ink);
  } else if (mood == Mood::awake) {
    pen.arc({0, -0.08F}, 0.14F, 0.34F, 0.66F, 0.035F, ink);
  } else {
    pen.stroke({-0.025F, -0.18F}, {0.025F, -0.18F}, 0.04F, ink);
  }
}

}  // namespace

Color color_of(int tier) { return looks[static_cast<std::size_t>(tier)].color; }

void draw_stone(kit::DrawList& list, int tier, const kit::CircleShape& circle, Mood mood) {
  const Look& look = looks[static_cast<std::size_t>(tier)];
  list.circle(circle, {.fill = look.color});
  look.motif(Pen(list, circle), look.color);
  draw_face(Pen(list, {circle.position, circle.radius * look.face, circle.angle}), look.color,
            mood);
  const float rim = 0.3F + 0.035F * circle.radius;
  list.circle(circle, {.outline = shade(dark(look.color), 0.1F), .outline_width = rim});
}

}  // namespace cairn::games::tiers

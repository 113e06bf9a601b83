// What stays where it is: the sky, the mountains, the water and the land.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "catapult/drawing.hpp"
#include "common/look.hpp"

namespace cairn::games::catapult {
namespace {

constexpr kit::Color earth = kit::rgb(0x1a1e37);

kit::Color haze(float night) { return mix(kit::rgb(0x7a5290), kit::rgb(0x34447f), night); }

kit::Color glow(float night) {
  const kit::Color twilight = kit::rgb(0xb877b8);
  return night < 0.5F ? mix(kit::rgb(0xffab7a), twilight, 2 * night)
                      : mix(twilight, kit::rgb(0x4a86ad), 2 * night - 1);
}

/// Calls `draw(x, random)` at even spaces across a view. The chance is the same for the same x.
void along(const Bounds& view, float spacing, const auto& draw) {
  const float step = std::max(spacing, (view.max.x - view.min.x) / 400);
  const auto last = static_cast<int>(std::ceil(view.max.x / step)) + 1;
  for (int cell = static_cast<int>(std::floor(view.min.x / step)) - 1; cell <= last; ++cell) {
    kit::Random random(static_cast<std::uint64_t>(cell) * 977);
    draw(static_cast<float>(cell) * step, random);
  }
}

void draw_sky(kit::DrawList& list, const Bounds& view, float horizon, float night) {
  constexpr int bands = 120;
  constexpr float band_height = 4.5F;
  for (int band = bands - 1; band >= 0; --band) {
    const float share = static_cast<float>(band) / bands;
    const float top = horizon - band_height * static_cast<float>(band + 1);
    const float bottom = band == 0 ? std::max(view.max.y, horizon) : top + 2 * band_height;
    const kit::Color color = mix(mix(glow(night), haze(night), share),
                                 mix(haze(night), theme.background, share), share * (2 - share));
    list.box({{view.min.x - 9, top}, {view.max.x + 9, bottom}}, {.fill = color});
  }
}

void draw_heavens(kit::DrawList& list, const Bounds& view, float horizon, float night,
                  float seconds) {
  along(view, 9, [&](float x, kit::Random& random) {
    const float height = random.between(200, 1300);
    const float radius = random.between(0.8F, 2);
    const float twinkle = 0.7F + 0.3F * sine(seconds * random.between(1, 3) + x);
    const float darkness = std::min((height - 330 + 130 * night) / 200, 0.9F);
    if (darkness <= 0 || horizon - height < view.min.y) return;
    list.circle({{x, horizon - height}, radius},
                {.fill = theme.text, .opacity = darkness * twinkle});
  });
  const bool sun = night < 0.3F;
  const Vec2 center = sun ? Vec2{400, horizon - 75 + 100 * night} : Vec2{1060, horizon - 260};
  const kit::Color color = kit::rgb(sun ? 0xffe0b0 : 0xe9ecff);
  const float radius = sun ? 52 : 26;
  for (const float halo : {2.1F, 1.5F}) {
    list.circle({center, radius * halo}, {.fill = color, .opacity = 0.06F});
  }
  list.circle({center, radius}, {.fill = color});
}

/// Streaks of cloud, which show the wind.
void draw_clouds(kit::DrawList& list, const Bounds& view, float horizon, float drift,
                 kit::Color color) {
  const Vec2 shift{drift, 0};
  along({view.min - shift, view.max - shift}, 260, [&](float x, kit::Random& random) {
    const Vec2 at{x + drift, horizon - random.between(170, 380)};
    const Vec2 half{random.between(35, 75), 0};
    const Vec2 lower{random.between(-40, 40), 16};
    list.capsule({at - half, at + half, 8}, {.fill = color, .opacity = 0.13F});
    list.capsule({at + lower - half / 2, at + lower + half, 8}, {.fill = color, .opacity = 0.09F});
  });
}

/// Fills what lies below `top(x, random)`.
void draw_ridge(kit::DrawList& list, const Bounds& view, float spacing, kit::Paint paint,
                const auto& top) {
  std::vector<Vec2> outline;
  float bottom = view.max.y + 20;
  along(view, spacing, [&](float x, kit::Random& random) {
    outline.push_back({x, top(x, random)});
    bottom = std::max(bottom, outline.back().y + 1);
  });
  outline.push_back({outline.back().x, bottom});
  outline.push_back({outline.front().x, bottom});
  list.polygon(outline, paint);
}

/// Grass grows on each side that faces up and is not steep.
void draw_turf(kit::DrawList& list, const Polygon& land, kit::Color grass) {
  const std::size_t count = land.points.size();
  float area = 0;
  for (std::size_t i = 0; i < count; ++i) {
    area += cross(land.points[i], land.points[(i + 1) % count]);
  }
  for (const float depth : {9.0F, 4.0F}) {
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 from = land.points[i];
      const Vec2 to = land.points[(i + 1) % count];
      if (normalize(to - from).x * (area > 0 ? 1.0F : -1.0F) < 0.5F) continue;
      list.capsule({from + Vec2{0, depth}, to + Vec2{0, depth}, 4.5F},
                   {.fill = depth > 5 ? shade(grass, 0.55F) : grass});
    }
  }
}

/// Stones that lie well inside the land.
void draw_gravel(kit::DrawList& list, const Bounds& view, const Level& level) {
  along(view, 13, [&](float x, kit::Random& random) {
    const Vec2 at{x, level.bounds.max.y + random.between(-330, 260)};
    const Vec2 half{random.between(2, 9), 0};
    const auto is_land = [&](Vec2 offset) {
      const Result<std::vector<Party>> found = level.world.find(at + offset, {.circles = false});
      return found && !found.value().empty();
    };
    if (std::ranges::all_of(std::array<Vec2, 3>{{{-22, -24}, {22, -24}, {0, 16}}}, is_land)) {
      list.capsule({at - half, at + half, 4}, {.fill = theme.panel});
    }
  });
}

}  // namespace

void draw_backdrop(const kit::Canvas& canvas, const Siege& siege, float seconds) {
  kit::DrawList& list = canvas.list;
  const Level& level = siege.level();
  const float night = level.night;
  const float horizon = level.bounds.max.y - 170;
  draw_sky(list, canvas.view, horizon, night);
  draw_heavens(list, canvas.view, horizon, night, seconds);
  draw_clouds(list, canvas.view, horizon, siege.wind() * seconds / 2, tint(glow(night), 0.5F));
  draw_ridge(list, canvas.view, 64, {.fill = mix(haze(night), glow(night), 0.12F)},
             [&](float x, kit::Random& random) {
               return horizon - 40 + 42 * sine(x / 130 + 4.6F + 9 * night) - random.between(0, 44);
             });
  draw_ridge(list, canvas.view, 20, {.fill = shade(haze(night), 0.3F)}, [&](float x, kit::Random&) {
    return horizon + 26 + 22 * sine(x / 110 + 20 * night) + 9 * sine(x / 47);
  });
  for (const Polygon& scenery : level.scenery) {
    list.shape(scenery, {.fill = kit::rgb(0x292c52), .outline = theme.line, .outline_width = 2});
  }
}

void draw_land(const kit::Canvas& canvas, const Level& level, float seconds) {
  kit::DrawList& list = canvas.list;
  const float surface = level.bounds.max.y - water_depth;
  for (const float wave : {-1.0F, 1.0F}) {
    draw_ridge(list, canvas.view, 16, {.fill = shade(hue::sky, 0.55F + 0.12F * wave)},
               [&](float x, kit::Random&) {
                 return surface + 5 * wave + 3 * sine(x / 22 + 2 * wave * seconds);
               });
  }
  for (const Obstacle& obstacle : level.world.obstacles()) {
    if (obstacle.sensor) continue;
    list.shape(obstacle.shape, {.fill = earth, .outline = theme.line, .outline_width = 2});
    if (const Polygon* land = std::get_if<Polygon>(&obstacle.shape)) {
      draw_turf(list, *land, shade(hue::mint, 0.25F * level.night));
    }
  }
  draw_gravel(list, canvas.view, level);
}

}  // namespace cairn::games::catapult

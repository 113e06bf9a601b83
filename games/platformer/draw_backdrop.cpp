// What is far away: the sky, the hills and the clouds.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "platformer/camera.hpp"
#include "platformer/drawing.hpp"

namespace cairn::games::platformer {
namespace {

kit::Color zenith(float night) { return mix(kit::rgb(0x272a5c), theme.background, night); }

kit::Color haze(float night) { return mix(kit::rgb(0x8a5a94), kit::rgb(0x3c4f90), night); }

kit::Color glow(float night) {
  const kit::Color twilight = kit::rgb(0xb877b8);
  return night < 0.5F ? mix(kit::rgb(0xffab7a), twilight, 2 * night)
                      : mix(twilight, kit::rgb(0x4a86ad), 2 * night - 1);
}

/// Makes what is drawn next move by only a share of the camera's motion. Returns what is in view.
/// With the camera at its lowest, a layer is as high as its own coordinates say.
Bounds enter_layer(const kit::Canvas& canvas, float nearness) {
  const Vec2 center = (canvas.view.min + canvas.view.max) / 2;
  const Vec2 offset{center.x * (1 - nearness), (center.y - lowest_center) * (1 - nearness / 2)};
  canvas.list.set_transform({.offset = offset});
  return {canvas.view.min - offset, canvas.view.max - offset};
}

/// Calls `draw(cell, x)` at even spaces across a view, and one or two beyond each side.
void across(const Bounds& view, float spacing, const auto& draw) {
  const auto first = static_cast<int>(std::floor(view.min.x / spacing)) - 1;
  const auto last = static_cast<int>(std::ceil(view.max.x / spacing)) + 1;
  for (int cell = first; cell <= last; ++cell) draw(cell, static_cast<float>(cell) * spacing);
}

void draw_sky(kit::DrawList& list, const Bounds& view, float night) {
  constexpr int bands = 80;
  constexpr float bottom = 4.5F;
  constexpr float band_height = 0.14F;
  for (int band = 0; band <= bands; ++band) {
    const float share = static_cast<float>(band) / bands;
    const float y = bottom + band_height * static_cast<float>(band);
    const kit::Color color = mix(mix(glow(night), haze(night), share),
                                 mix(haze(night), zenith(night), share), share * (2 - share));
    // Each band reaches under the next, so that no seam shows.
    const float low = band == 0 ? std::min(view.min.y, y) : y;
    const float high = band == bands ? std::max(view.max.y, y) + 1 : y + 1.5F * band_height;
    list.box({{view.min.x - 1, low}, {view.max.x + 1, high}}, {.fill = color});
  }
}

void draw_stars(kit::DrawList& list, const Bounds& view, float night, float seconds) {
  across(view, 0.16F, [&](int cell, float x) {
    kit::Random random = scatter(cell, 1);
    const float y = random.between(7.5F, 21);
    const float radius = random.between(0.02F, 0.055F);
    const float twinkle = 0.7F + 0.3F * sine(seconds * random.between(1, 3) + x * 9);
    const float darkness = std::min((y - 10 + 3 * night) / 4, 1.0F);
    if (darkness <= 0 || y > view.max.y) return;
    list.circle({{x, y}, radius}, {.fill = theme.text, .opacity = darkness * twinkle});
  });
}

void draw_sun(kit::DrawList& list) {
  constexpr Vec2 center{3.4F, 6.9F};
  constexpr kit::Color color = kit::rgb(0xffe0b0);
  for (const float halo : {3.2F, 2.2F}) {
    list.circle({center, halo}, {.fill = color, .opacity = 0.08F});
  }
  list.circle({center, 1.5F}, {.fill = color});
}

/// A crescent: down the right half of a circle, and back up a narrower arc.
void draw_moon(kit::DrawList& list, Vec2 center) {
  constexpr int corners = 20;  // On each arc.
  constexpr Vec2 up{-0.35F, 0.77F};
  constexpr kit::Color color = kit::rgb(0xe9ecff);
  std::vector<Vec2> outline;
  for (int corner = 0; corner < 2 * corners; ++corner) {
    const float angle = std::numbers::pi_v<float> * static_cast<float>(corner) / corners;
    const float bulge = sine(angle) * (corner < corners ? 1 : -0.4F);
    outline.push_back(center + up * cosine(angle) - perpendicular(up) * bulge);
  }
  list.circle({center, 1.5F}, {.fill = color, .opacity = 0.04F});
  list.circle({center, length(up)}, {.fill = color, .opacity = 0.07F});
  list.polygon(outline, {.fill = color});
}

/// Fills what lies below `height(cell, x)`.
void draw_range(kit::DrawList& list, const Bounds& view, float spacing, kit::Color color,
                const auto& height) {
  std::vector<Vec2> outline;
  across(view, spacing, [&](int cell, float x) { outline.push_back({x, height(cell, x)}); });
  const float bottom = std::min(view.min.y, 0.0F) - 1;
  outline.push_back({outline.back().x, bottom});
  outline.push_back({outline.front().x, bottom});
  list.polygon(outline, {.fill = color});
}

void draw_mountains(kit::DrawList& list, const Bounds& view, kit::Color color) {
  draw_range(list, view, 1.7F, color, [](int cell, float x) {
    return 6.3F + 0.9F * sine(0.55F * x + 2.2F) +
           scatter(cell, 2).between(0.1F, 0.9F) * (cell % 2 == 0 ? 1.0F : -0.6F);
  });
}

void draw_downs(kit::DrawList& list, const Bounds& view, kit::Color color) {
  const auto height = [](int, float x) {
    return 4.9F + 0.75F * sine(0.42F * x) + 0.3F * sine(0.97F * x + 1);
  };
  across(view, 9.5F, [&](int cell, float x) {
    const float at = x + scatter(cell, 3).between(0, 3);
    draw_cairn(list, {at, height(cell, at) - 0.12F}, 0.9F, color, tint(color, 0.12F));
  });
  draw_range(list, view, 0.4F, color, height);
}

void draw_woods(kit::DrawList& list, const Bounds& view, kit::Color color) {
  const auto height = [](int, float x) {
    return 2.9F + 0.7F * sine(0.33F * x + 4) + 0.25F * sine(0.8F * x);
  };
  across(view, 0.9F, [&](int cell, float x) {
    kit::Random random = scatter(cell, 4);
    if (sine(0.5F * x) < random.between(-0.6F, 1)) return;
    const float size = random.between(0.5F, 0.95F);
    for (const float tier : {0.0F, 0.5F, 1.0F}) {
      const Vec2 base{x, height(cell, x) + (1.1F * tier - 0.15F) * size};
      const Vec2 half{(0.6F - 0.25F * tier) * size, 0};
      list.polygon(std::array{base - half, base + half, base + Vec2{0, size}}, {.fill = color});
    }
  });
  draw_range(list, view, 0.5F, color, height);
}

}  // namespace

void draw_backdrop(const kit::Canvas& canvas, float night, float seconds) {
  kit::DrawList& list = canvas.list;
  const Bounds sky = enter_layer(canvas, 0.01F);
  draw_sky(list, sky, night);
  draw_stars(list, sky, night, seconds);
  if (night < 0.25F) {
    draw_sun(list);
  } else {
    draw_moon(list, {4.4F, 9 + 1.5F * night});
  }
  draw_mountains(list, enter_layer(canvas, 0.1F), mix(haze(night), glow(night), 0.15F));
  draw_downs(list, enter_layer(canvas, 0.22F), mix(haze(night), zenith(night), 0.22F));
  draw_woods(list, enter_layer(canvas, 0.42F), mix(haze(night), zenith(night), 0.45F));
  list.set_transform();
}

void draw_clouds(const kit::Canvas& canvas, float night, float seconds) {
  constexpr int rows = 5;
  const kit::Color lit = tint(mix(haze(night), glow(night), 0.25F), 0.2F);
  for (int row = 0; row < rows; ++row) {
    const auto depth = static_cast<float>(row);
    const float level = 0.3F - (0.65F + 0.12F * depth) * depth;
    if (level + 2 < canvas.view.min.y) break;
    const kit::Paint paint{.fill = mix(lit, zenith(night), 0.22F * depth)};
    const Vec2 drift{seconds * (0.15F + 0.08F * depth) - 0.08F * depth * canvas.view.min.x, 0};
    across({canvas.view.min - drift, canvas.view.max - drift}, 1.2F, [&](int cell, float x) {
      const float radius = scatter(cell, 5 + static_cast<std::uint64_t>(row)).between(0.7F, 1.25F);
      canvas.list.circle({Vec2{x, level - 0.3F} + drift, radius}, paint);
    });
    const float bottom = row + 1 < rows ? level - 2.2F : std::min(canvas.view.min.y, level) - 1;
    canvas.list.box({{canvas.view.min.x - 1, bottom}, {canvas.view.max.x + 1, level}}, paint);
  }
}

}  // namespace cairn::games::platformer

// The ground and the rocks: dark stone under bright turf, so that what bears the hero stands out.
#include <algorithm>
#include <cmath>
#include <vector>

#include "platformer/drawing.hpp"

namespace cairn::games::platformer {
namespace {

constexpr kit::Color stone = kit::rgb(0x171b33);
/// The rim keeps a wall in sight against a dark sky.
constexpr kit::Paint cliff{.fill = stone, .outline = kit::rgb(0x4a5488), .outline_width = 0.06F};
constexpr float turf_radius = 0.15F;

/// Calls `draw(random, place)` about once a unit along the part of an edge that is in sight.
void along(const kit::Canvas& canvas, Vec2 from, Vec2 to, float inset, const auto& draw) {
  const auto first = static_cast<int>(std::max(from.x, canvas.view.min.x - 1));
  const auto last = static_cast<int>(std::min(to.x, canvas.view.max.x + 1));
  for (int cell = first; cell <= last; ++cell) {
    kit::Random random = scatter(cell, 11);
    const float x = static_cast<float>(cell) + random.between(0, 1);
    if (x < from.x + inset || x > to.x - inset) continue;
    draw(random, from + (to - from) * ((x - from.x) / (to.x - from.x)));
  }
}

void draw_plant(kit::DrawList& list, kit::Random& random, Vec2 root) {
  const kit::Paint green{.fill = shade(hue::mint, 0.2F)};
  const int kind = random.below(7);
  if (kind == 0) {
    const Vec2 head = root + Vec2{0.04F, random.between(0.28F, 0.42F)};
    list.capsule({root, head, 0.02F}, green);
    list.circle({head, 0.1F}, {.fill = theme.text, .outline = hue::rose, .outline_width = 0.06F});
  } else if (kind < 3) {
    for (const float lean : {-0.12F, 0.0F, 0.12F}) {
      const Vec2 tip = root + Vec2{lean, random.between(0.12F, 0.26F)};
      list.capsule({root + Vec2{lean / 3, -0.05F}, tip, 0.028F}, green);
    }
  }
}

/// Stones in the earth between an edge and a depth.
void draw_stones(const kit::Canvas& canvas, Vec2 from, Vec2 to, float bottom) {
  along(canvas, from, to, 0.5F, [&](kit::Random& random, Vec2 top) {
    for (float y = top.y - random.between(1, 3.5F); y > bottom; y -= random.between(1.5F, 5)) {
      const Vec2 half{random.between(0.03F, 0.17F), 0};
      const Vec2 center{top.x, y};
      canvas.list.capsule({center - half, center + half, random.between(0.07F, 0.15F)},
                          {.fill = mix(stone, theme.line, 0.45F)});
    }
  });
}

void draw_turf(const kit::Canvas& canvas, Vec2 from, Vec2 to) {
  along(canvas, from, to, 0.25F,
        [&](kit::Random& random, Vec2 root) { draw_plant(canvas.list, random, root); });
  const Vec2 down{0, -turf_radius};
  canvas.list.capsule({from + down * 0.8F, to + down * 0.8F, turf_radius}, {.fill = hue::mint});
}

void draw_ground(const kit::Canvas& canvas, const std::vector<Vec2>& top) {
  std::vector<Vec2> outline = top;
  outline.push_back({top.back().x, fall_line});
  outline.push_back({top.front().x, fall_line});
  canvas.list.polygon(outline, cliff);

  const auto each_slope = [&](const auto& draw) {
    for (std::size_t i = 1; i < top.size(); ++i) {
      if (top[i].x > top[i - 1].x) draw(top[i - 1], top[i]);
    }
  };
  each_slope([&](Vec2 from, Vec2 to) {
    const Vec2 down{0, -2 * turf_radius};
    draw_stones(canvas, from, to, 0);
    canvas.list.capsule({from + down, to + down, turf_radius}, {.fill = shade(hue::mint, 0.6F)});
  });
  each_slope([&](Vec2 from, Vec2 to) { draw_turf(canvas, from, to); });
}

void draw_rock(const kit::Canvas& canvas, const Box& rock) {
  const Vec2 top_left{rock.min.x, rock.max.y};
  const Vec2 down{0, -2 * turf_radius};
  canvas.list.box({rock.min, rock.max, 0.15F}, cliff);
  draw_stones(canvas, top_left, rock.max, rock.min.y + 0.4F);
  canvas.list.capsule({top_left + down, rock.max + down, turf_radius},
                      {.fill = shade(hue::mint, 0.6F)});
  draw_turf(canvas, top_left, rock.max);
}

bool spans_view(const kit::Canvas& canvas, float left, float right) {
  return is_in_sight(canvas, (left + right) / 2, (right - left) / 2 + 1);
}

}  // namespace

void draw_terrain(const kit::Canvas& canvas, const Level& level) {
  for (const std::vector<Vec2>& top : level.grounds) {
    if (spans_view(canvas, top.front().x, top.back().x)) draw_ground(canvas, top);
  }
  for (const Box& rock : level.rocks) {
    if (spans_view(canvas, rock.min.x, rock.max.x)) draw_rock(canvas, rock);
  }
}

}  // namespace cairn::games::platformer

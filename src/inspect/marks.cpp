#include "marks.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <variant>

#include "outline.hpp"

namespace cairn::inspect {
namespace {

// In points.
constexpr float ring_radius = 7;  ///< At least.
constexpr float ring_width = 2;
constexpr float arrow_reach = 20;  ///< From the middle of the ring.
constexpr float name_lift = 19;

void draw_ring(const Pen& pen, Vec2 center, float radius, kit::Color fill = {0, 0, 0, 0}) {
  if (!pen.sees(around(center, radius))) return;
  pen.list.circle({center, radius},
                  {.fill = fill, .outline = alarm_color, .outline_width = ring_width * pen.point});
}

/// The nearest place at which a whole mark is in view.
Vec2 held_in_view(const Pen& pen, Vec2 place) {
  const Vec2 center = center_of(pen.view);
  const Vec2 half = size_of(grown(pen.view, -(Pen::overscan + arrow_reach + 2) * pen.point)) / 2;
  const auto held = [](float offset, float most) {
    return most > 0 ? std::clamp(offset, -most, most) : 0;
  };
  return center + Vec2{held(place.x - center.x, half.x), held(place.y - center.y, half.y)};
}

}  // namespace

void mark_leaks(Pen& pen, const World& world, const DrawOptions& options) {
  const float radius = ring_radius * pen.point;
  std::set<std::pair<long, long>> taken;  // A stream through one gap makes one mark.
  for (const Leak& leak : options.leaks) {
    if (!world.contains(leak.circle)) continue;
    const Vec2 place = held_in_view(pen, leak.position);
    const Vec2 cell = (place - pen.view.min) / (2 * radius);
    if (!taken.emplace(std::lround(cell.x), std::lround(cell.y)).second) continue;

    const Vec2 way =
        direction_of(leak.velocity != Vec2{} ? leak.velocity : leak.position - center_of(pen.view));
    pen.arrow(place + way * radius, place + way * (arrow_reach * pen.point),
              {alarm_color, ring_width});
    draw_ring(pen, place, radius, pen.theme.background);
    pen.spot(place, {color_of_kind(world.circle(leak.circle).value().kind), ring_radius});
    if (options.label) {
      pen.caption(pen.above(place, name_lift), options.label(leak.circle));
    }
  }
}

void mark_overlap(const Pen& pen, const World& world, const Overlap& overlap) {
  for (const Party& party : {Party(overlap.circle), overlap.other}) {
    const CircleId* id = std::get_if<CircleId>(&party);
    if (id == nullptr || !world.contains(*id)) continue;
    const Circle circle = world.circle(*id).value();
    const float least = ring_radius * pen.point;
    if (!world.is_circle(*id) && circle.radius >= least) {
      pen.list.body(world.body(*id).value(),
                    {.outline = alarm_color, .outline_width = ring_width * pen.point});
      continue;
    }
    draw_ring(pen, circle.position, std::max(circle.radius, least));
  }
}

}  // namespace cairn::inspect

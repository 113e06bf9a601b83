#include "cairn/inspect/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "marks.hpp"
#include "outline.hpp"
#include "pen.hpp"
#include "scenery.hpp"

namespace cairn::inspect {
namespace {

/// Neighbouring kinds lie far apart on the colour wheel.
constexpr std::array kind_colors{kit::rgb(0x62a9ff), kit::rgb(0xffc15e), kit::rgb(0xff6f6f),
                                 kit::rgb(0x5fd6a2), kit::rgb(0xc98df3), kit::rgb(0xff9a57),
                                 kit::rgb(0x45c6d8), kit::rgb(0xff90bb), kit::rgb(0xbbdf6b),
                                 kit::rgb(0x9190ff)};

// Radii on the screen, in points.
constexpr float least_radius = 0.8F;     ///< A smaller circle is drawn this large.
constexpr float detailed_radius = 2.5F;  ///< A smaller one has no mark, contacts or arrow head.

constexpr float arrow_seconds = 0.15F;
constexpr float longest_arrow = 120;  ///< In points.
constexpr float thickest_force = 4;   ///< In points.

/// Indices into the world's spans.
std::vector<std::size_t> circles_in_view(const Pen& pen, const World& world) {
  const std::span positions = world.positions();
  const std::span radii = world.radii();
  std::vector<std::size_t> seen;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (pen.sees(around(positions[i], radii[i]))) seen.push_back(i);
  }
  return seen;
}

void draw_circles(const Pen& pen, const World& world, std::span<const std::size_t> seen,
                  bool dims_sleepers) {
  const kit::CircleSpans all{world.positions(), world.radii(), world.angles(), world.kinds()};
  for (const std::size_t i : seen) {
    kit::Paint paint{.fill = color_of_kind(all.kinds[i])};
    if (dims_sleepers && world.circle(world.ids()[i]).value().asleep) {
      paint.fill = mix(paint.fill, pen.theme.panel, 0.5F);
    }
    if (all.radii[i] >= detailed_radius * pen.point) {
      paint.mark = mix(paint.fill, pen.theme.background, 0.45F);
    }
    const float radius = std::max(all.radii[i], least_radius * pen.point);
    pen.list.circle({all.positions[i], radius, all.angles[i]}, paint);
  }
}

/// Each contact is joined to its circle's centre, so the lines show the paths that the load takes.
void draw_contacts(const Pen& pen, const World& world, std::span<const std::size_t> seen) {
  struct Spoke {
    Vec2 center{};
    Vec2 point{};
    float force = 0;
    float room = 0;  ///< The widest that it may be, in points.
  };
  std::vector<Spoke> spokes;
  float strongest = 0;
  for (const std::size_t i : seen) {
    const float radius = world.radii()[i] / pen.point;
    if (radius < detailed_radius) continue;
    for (const Contact& contact : world.contacts(world.ids()[i]).value()) {
      spokes.push_back({world.positions()[i], contact.point, length(contact.force),
                        std::min(thickest_force, radius / 2)});
      strongest = std::max(strongest, spokes.back().force);
    }
  }
  for (const Spoke& spoke : spokes) {
    if (spoke.force == 0) continue;
    const float width = spoke.room * std::max(0.2F, std::sqrt(spoke.force / strongest));
    pen.line(spoke.center, spoke.point, {pen.theme.text, width});
  }
  for (const Spoke& spoke : spokes) {
    pen.spot(spoke.point, {pen.theme.background, 1.6F * spoke.room});
    pen.spot(spoke.point, {pen.theme.text, spoke.room});
  }
}

void draw_velocities(const Pen& pen, const World& world, std::span<const std::size_t> seen) {
  for (const std::size_t i : seen) {
    const Circle circle = world.circle(world.ids()[i]).value();
    const float reach =
        std::min(length(circle.velocity) * arrow_seconds, longest_arrow * pen.point);
    if (reach < pen.point) continue;
    const Vec2 tip = circle.position + direction_of(circle.velocity) * reach;
    if (circle.radius < detailed_radius * pen.point) {
      pen.line(circle.position, tip, {pen.theme.text, 0.5F});
    } else {
      pen.arrow(circle.position, tip, {pen.theme.text, 1.5F});
    }
  }
}

/// Where to write about a thing: on it if it is large, and otherwise just above it.
Vec2 caption_place(const Pen& pen, Bounds extent) {
  constexpr float large = 48;
  constexpr float lift = 11;
  const Vec2 center = center_of(extent);
  const Vec2 size = size_of(extent) / pen.point;
  return std::min(size.x, size.y) >= large ? center
                                           : Vec2{center.x, extent.max.y + lift * pen.point};
}

void draw_labels(Pen& pen, const World& world, std::span<const std::size_t> seen,
                 const DrawOptions& options) {
  for (const std::size_t i : seen) {
    const Bounds extent = around(world.positions()[i], world.radii()[i]);
    pen.caption(caption_place(pen, extent), options.label(world.ids()[i]));
  }
  for (const Obstacle& obstacle : world.obstacles()) {
    const std::string_view words = options.label(obstacle.id);
    if (words.empty()) continue;
    const Outline outline = outline_of(obstacle);
    const Bounds extent = shared(outline.extent(), pen.view);
    if (is_empty(extent)) continue;
    // The middle of a chain's rectangle may be far from the chain.
    const auto [from, to] = outline.edge(outline.edge_count() / 2);
    const bool winding = !outline.solid && outline.edge_count() > 1;
    pen.caption(winding ? from / 2 + to / 2 : caption_place(pen, extent), words);
  }
  for (const Link& link : world.links()) {
    const Segment span = span_of(world, link);
    pen.caption(span.from / 2 + span.to / 2, options.label(link.id));
  }
}

}  // namespace

kit::Color color_of_kind(int kind) {
  constexpr auto count = static_cast<int>(kind_colors.size());
  return kind_colors[static_cast<std::size_t>((kind % count + count) % count)];
}

void draw(kit::DrawList& list, const World& world, const DrawOptions& options) {
  Pen pen(list, options);
  if (!std::isnormal(pen.point) || pen.point < 0 || is_empty(pen.view)) return;
  const std::optional<Bounds> bounds = world.bounds();
  const std::vector<Obstacle> obstacles = world.obstacles();
  const std::vector<std::size_t> seen = circles_in_view(pen, world);

  if (bounds) draw_ground(pen, *bounds);
  for (const bool sensors : {true, false}) {
    for (const Obstacle& obstacle : obstacles) {
      if (obstacle.sensor == sensors) draw_obstacle(pen, obstacle);
    }
  }
  if (bounds) draw_walls(pen, *bounds, world.walls());
  for (const Link& link : world.links()) draw_link(pen, world, link);
  draw_circles(pen, world, seen, options.sleep);
  if (options.contacts) draw_contacts(pen, world, seen);
  if (options.velocities) draw_velocities(pen, world, seen);
  if (options.overlap) mark_overlap(pen, world, *options.overlap);
  mark_leaks(pen, world, options);
  if (options.label) draw_labels(pen, world, seen, options);
}

}  // namespace cairn::inspect

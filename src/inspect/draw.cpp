#include "cairn/inspect/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "joints.hpp"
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
constexpr float body_edge_width = 1;  ///< In points. It tells apart bodies that lie face to face.

/// A circle or a body that is in view.
struct Sight {
  BodyId id{};
  Vec2 center{};
  float radius = 0;  ///< Of a circle of its area.
  Bounds extent{};
};

kit::Color fill_of(const Pen& pen, int kind, bool dimmed) {
  return dimmed ? mix(color_of_kind(kind), pen.theme.panel, 0.5F) : color_of_kind(kind);
}

kit::Color shade_of(const Pen& pen, kit::Color fill) {
  return mix(fill, pen.theme.background, 0.45F);
}

/// Adds those that are in view to `seen`.
void draw_circles(const Pen& pen, const World& world, bool dims_sleepers,
                  std::vector<Sight>& seen) {
  const kit::CircleSpans all{world.positions(), world.radii(), world.angles(), world.kinds()};
  const std::span ids = world.ids();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const Bounds box = around(all.positions[i], all.radii[i]);
    if (!pen.sees(box)) continue;
    seen.push_back({ids[i], all.positions[i], all.radii[i], box});

    const bool dimmed = dims_sleepers && world.circle(ids[i]).value().asleep;
    kit::Paint paint{.fill = fill_of(pen, all.kinds[i], dimmed)};
    if (all.radii[i] >= detailed_radius * pen.point) paint.mark = shade_of(pen, paint.fill);
    const float radius = std::max(all.radii[i], least_radius * pen.point);
    pen.list.circle({all.positions[i], radius, all.angles[i]}, paint);
  }
}

/// Likewise.
void draw_bodies(const Pen& pen, const World& world, bool dims_sleepers, std::vector<Sight>& seen) {
  for (const Body& body : world.bodies()) {
    const Bounds box = extent(body);
    if (!pen.sees(box)) continue;
    const float radius = world.circle(body.id).value().radius;
    seen.push_back({body.id, body.center, radius, box});

    kit::Paint paint{.fill = fill_of(pen, body.kind, dims_sleepers && body.asleep)};
    if (longer_side(box) < 2 * least_radius * pen.point) {
      pen.spot(body.center, {paint.fill, 2 * least_radius});
      continue;
    }
    if (radius >= detailed_radius * pen.point) {
      paint.outline = shade_of(pen, paint.fill);
      paint.outline_width = body_edge_width * pen.point;
      if (body.parts.size() == 1) paint.mark = paint.outline;  // A lone disc shows no other turn.
    }
    pen.list.body(body, paint);
  }
}

/// Each contact is joined to its owner's centre, so the lines show the paths that the load takes.
void draw_contacts(const Pen& pen, const World& world, std::span<const Sight> seen) {
  struct Spoke {
    Vec2 center{};
    Vec2 point{};
    float force = 0;
    float room = 0;  ///< The widest that it may be, in points.
  };
  std::vector<Spoke> spokes;
  float strongest = 0;
  for (const Sight& sight : seen) {
    const float radius = sight.radius / pen.point;
    if (radius < detailed_radius) continue;
    for (const Contact& contact : world.contacts(sight.id).value()) {
      spokes.push_back({sight.center, contact.point, length(contact.force),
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

void draw_velocities(const Pen& pen, const World& world, std::span<const Sight> seen) {
  for (const Sight& sight : seen) {
    const Circle circle = world.circle(sight.id).value();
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
  return std::min(size.x, size.y) >= large ? center : pen.above(center, size.y / 2 + lift);
}

void draw_labels(Pen& pen, const World& world, std::span<const Sight> seen,
                 const DrawOptions& options) {
  for (const Sight& sight : seen) {
    pen.caption(caption_place(pen, sight.extent), options.label(sight.id));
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
    pen.caption(link.a_point / 2 + link.b_point / 2, options.label(link.id));
  }
  for (const Joint& joint : world.joints()) {
    pen.caption(caption_place(pen, around(joint.point, 8 * pen.point)), options.label(joint.id));
  }
}

/// The circles and bodies with all that holds them. Returns those that are in view.
std::vector<Sight> draw_movables(const Pen& pen, const World& world, bool dims_sleepers) {
  std::vector<Link> links_on_top;
  for (const Link& link : world.links()) {
    if (holds_by_centers(world, link)) {
      draw_link(pen, link);
    } else {
      links_on_top.push_back(link);
    }
  }
  const std::vector<Joint> joints = world.joints();
  for (const Joint& joint : joints) draw_arms(pen, world, joint);
  std::vector<Sight> seen;
  draw_bodies(pen, world, dims_sleepers, seen);
  draw_circles(pen, world, dims_sleepers, seen);
  for (const Link& link : links_on_top) {
    draw_link(pen, link);
    draw_eyelets(pen, link);
  }
  for (const Joint& joint : joints) draw_joint(pen, world, joint);
  return seen;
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

  if (bounds) draw_ground(pen, *bounds);
  for (const bool sensors : {true, false}) {
    for (const Obstacle& obstacle : obstacles) {
      if (obstacle.sensor == sensors) draw_obstacle(pen, obstacle);
    }
  }
  if (bounds) draw_walls(pen, *bounds, inside_walls(world));
  const std::vector<Sight> seen = draw_movables(pen, world, options.sleep);
  if (options.contacts) draw_contacts(pen, world, seen);
  if (options.velocities) draw_velocities(pen, world, seen);
  if (options.overlap) mark_overlap(pen, world, *options.overlap);
  mark_leaks(pen, world, options);
  if (options.label) draw_labels(pen, world, seen, options);
}

}  // namespace cairn::inspect

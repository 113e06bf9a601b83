#include "scenery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <variant>

#include "outline.hpp"

namespace cairn::inspect {
namespace {

constexpr kit::Color sensor_color = kit::rgb(0x45c6d8);

// In points.
constexpr float wall_width = 4;
constexpr float edge_width = 1.25F;
constexpr float line_width = 2;  ///< Of an obstacle that would otherwise be thinner.
constexpr float chevron_size = 4;
constexpr float chevron_pitch = 36;

constexpr float most_chevrons = 12;  ///< On one edge.
/// A rope that is shorter than this share of its length is slack, and is drawn dashed.
constexpr float taut_share = 0.98F;

kit::Color stone(const kit::Theme& theme) { return mix(theme.line, theme.quiet_text, 0.55F); }

kit::Paint paint_of(const Obstacle& obstacle, const Pen& pen) {
  const kit::Theme& theme = pen.theme;
  kit::Paint paint{
      .fill = theme.line, .outline = stone(theme), .outline_width = edge_width * pen.point};
  if (obstacle.sensor) {
    paint.fill = paint.outline = sensor_color;
    paint.fill.alpha = 36;
    paint.outline.alpha = 150;
  } else if (obstacle.one_way) {
    paint.fill = theme.panel;
    paint.outline = theme.line;
  }
  if (is_driven(obstacle)) {
    paint.outline = mix(paint.outline, theme.accent, 0.6F);
    paint.mark = paint.outline;
  }
  return paint;
}

/// A segment or a chain. All of its edge goes under all of its fill, which hides the joins.
void draw_path(const Pen& pen, const Outline& outline, const kit::Paint& paint) {
  const auto trace = [&](float radius, kit::Color color) {
    for (std::size_t i = 0; i < outline.edge_count(); ++i) {
      const auto [from, to] = outline.edge(i);
      if (!pen.sees(joined(around(from, radius), around(to, radius)))) continue;
      pen.list.capsule({from, to, radius}, {.fill = color});
    }
  };
  trace(outline.radius, paint.outline);
  kit::Color opaque = paint.fill;
  opaque.alpha = 255;
  trace(outline.radius - paint.outline_width,
        mix(pen.theme.background, opaque, static_cast<float>(paint.fill.alpha) / 255));
}

void draw_thin_path(const Pen& pen, const Outline& outline, Stroke stroke, bool dashed) {
  for (std::size_t i = 0; i < outline.edge_count(); ++i) {
    const auto [from, to] = outline.edge(i);
    dashed ? pen.dashes(from, to, stroke) : pen.line(from, to, stroke);
  }
}

void draw_shape(const Pen& pen, const Obstacle& obstacle, const Outline& outline) {
  const kit::Paint paint = paint_of(obstacle, pen);
  const float least = line_width * pen.point;
  const Box* box = std::get_if<Box>(&obstacle.shape);
  const Vec2 half = box != nullptr ? size_of(grown({box->min, box->max}, box->radius)) / 2 : Vec2{};

  if (box != nullptr && std::min(half.x, half.y) >= least / 2) {
    const Vec2 center = outline.points[0] / 2 + outline.points[2] / 2;
    pen.list.box({center - half, center + half, box->radius, obstacle.angle}, paint);
  } else if (box == nullptr && outline.solid) {
    pen.list.polygon(std::span(outline.points).first(outline.edge_count()), paint, outline.radius);
  } else if (outline.radius < least) {
    const float width = std::max(line_width, 2 * outline.radius / pen.point);
    const bool dashed = obstacle.sensor && !std::holds_alternative<Disc>(obstacle.shape);
    draw_thin_path(pen, outline, {paint.outline, width}, dashed);
  } else if (std::holds_alternative<Disc>(obstacle.shape)) {
    pen.list.circle({outline.points[0], outline.radius, obstacle.angle}, paint);
  } else {
    draw_path(pen, outline, paint);
  }
}

/// Brightens the faces that are solid, with chevrons that point the way through.
void draw_one_way(const Pen& pen, const Outline& outline, Vec2 way) {
  const Stroke face{pen.theme.quiet_text, line_width};
  float bare = infinity;  // How much face has gone by since the last chevron, in pitches.
  for (std::size_t i = 0; i < outline.edge_count(); ++i) {
    auto [from, to] = outline.edge(i);
    if (outline.solid && from == to) continue;
    Vec2 normal = from == to ? way : -perpendicular(direction_of(to - from));
    if (!outline.solid && dot(normal, way) < 0) normal = -normal;
    if (dot(normal, way) < 0.1F) continue;

    const Vec2 lift = normal * (outline.radius - line_width / 2 * pen.point);
    from += lift;
    to += lift;
    pen.line(from, to, face);
    const float room = length(to - from) / (chevron_pitch * pen.point);
    bare += room;
    const bool needs_one = outline.solid ? bare >= 1 : i == outline.edge_count() / 2;
    const float count = std::clamp(std::round(room), needs_one ? 1.0F : 0.0F, most_chevrons);
    if (count > 0) bare = 0;
    for (float k = 0.5F; k < count; ++k) {
      const Vec2 tip = from + (to - from) * (k / count) - way * (chevron_size * pen.point);
      pen.chevron(tip, way, chevron_size, {face.color, edge_width});
    }
  }
}

}  // namespace

void draw_ground(const Pen& pen, Bounds bounds) {
  const Bounds seen = shared(bounds, pen.view);
  if (is_empty(seen)) return;
  pen.list.box({seen.min, seen.max}, {.fill = mix(pen.theme.background, pen.theme.panel, 0.45F)});
}

void draw_walls(const Pen& pen, Bounds bounds, Bounds room) {
  // Counter-clockwise, each from its own corner to the next side's.
  const std::array is_open{std::isinf(room.min.y), std::isinf(room.max.x), std::isinf(room.max.y),
                           std::isinf(room.min.x)};
  const Bounds box = grown(bounds, wall_width / 2 * pen.point);
  const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max,
                           Vec2{box.min.x, box.max.y}};
  const std::array<Vec2, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const float past_view = longer_side(joined(box, pen.view));
  const Stroke faint{pen.theme.line, edge_width};

  for (std::size_t i = 0; i < 4; ++i) {
    const Vec2 from = corners[i];
    const Vec2 to = corners[(i + 1) % 4];
    if (is_open[i]) {
      pen.dashes(from, to, {stone(pen.theme), edge_width});
      continue;
    }
    // A wall goes on for ever past an open side.
    if (is_open[(i + 3) % 4]) pen.line(from - directions[i] * past_view, from, faint);
    if (is_open[(i + 1) % 4]) pen.line(to, to + directions[i] * past_view, faint);
  }
  for (std::size_t i = 0; i < 4; ++i) {
    if (is_open[i]) continue;
    pen.line(corners[i], corners[(i + 1) % 4], {stone(pen.theme), wall_width});
  }
}

void draw_obstacle(const Pen& pen, const Obstacle& obstacle) {
  const Outline outline = outline_of(obstacle);
  if (!pen.sees(outline.extent())) return;
  draw_shape(pen, obstacle, outline);
  if (obstacle.one_way) {
    draw_one_way(pen, outline, turned(direction_of(*obstacle.one_way), obstacle.angle));
  }
}

void draw_link(const Pen& pen, const Link& link) {
  const Segment span{link.a_point, link.b_point};
  const kit::Color color = link.jammed ? alarm_color : pen.theme.quiet_text;
  if (link.type == LinkType::rod) {
    pen.line(span.from, span.to, {color, 3});
  } else if (link.type == LinkType::spring) {
    pen.coil(span.from, span.to, {color, 1.5F});
  } else if (length(span.to - span.from) < taut_share * link.length) {
    pen.dashes(span.to, span.from, {color, 1.5F});
  } else {
    pen.line(span.from, span.to, {color, 1.5F});
  }
  if (std::holds_alternative<Vec2>(link.b)) {
    pen.spot(span.to, {color, 9});
    pen.spot(span.to, {pen.theme.background, 4});
  }
}

void draw_eyelets(const Pen& pen, const Link& link) {
  const auto draw_at = [&](Vec2 place) {
    pen.spot(place, {pen.theme.background, 7});
    pen.spot(place, {pen.theme.quiet_text, 4});
  };
  draw_at(link.a_point);
  if (std::holds_alternative<BodyId>(link.b)) draw_at(link.b_point);
}

}  // namespace cairn::inspect

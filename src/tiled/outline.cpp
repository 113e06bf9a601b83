#include "tiled/outline.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace cairn::tiled {
namespace {

/// How far inside a curve the polygon that stands for it may lie, in pixels.
constexpr double curve_tolerance = 0.05;

/// The corners in their places, each of them once.
std::vector<Vec2> placed(std::span<const Point> corners, const Affine& transform) {
  std::vector<Vec2> points;
  for (const Point corner : corners) {
    const Vec2 point = rounded(transform(corner));
    if (points.empty() || point != points.back()) points.push_back(point);
  }
  return points;
}

bool is_in_line(std::span<const Point> corners) {
  const auto other = std::ranges::find_if(corners, [&](Point p) { return p != corners.front(); });
  if (other == corners.end()) return true;
  const Point along = *other - corners.front();
  return std::ranges::all_of(corners, [&](Point p) {
    return (p.x - corners.front().x) * along.y == (p.y - corners.front().y) * along.x;
  });
}

bool is_upright_rectangle(const std::vector<Vec2>& p) {
  if (p.size() != 4 || p[0].x == p[2].x || p[0].y == p[2].y) return false;
  const Vec2 one{p[0].x, p[2].y};
  const Vec2 other{p[2].x, p[0].y};
  return (p[1] == one && p[3] == other) || (p[1] == other && p[3] == one);
}

std::optional<Shape> line_through(std::span<const Point> corners, const Affine& transform) {
  std::vector<Vec2> points = placed(corners, transform);
  if (points.size() < 2) return std::nullopt;
  const bool loop = points.size() > 3 && points.front() == points.back();
  if (loop) points.pop_back();
  return Chain{.points = std::move(points), .loop = loop};
}

std::optional<Shape> area_inside(std::span<const Point> corners, const Affine& transform) {
  if (is_in_line(corners)) return line_through(corners, transform);
  std::vector<Vec2> p = placed(corners, transform);
  if (p.front() == p.back()) p.pop_back();
  if (!is_upright_rectangle(p)) return Polygon{std::move(p)};
  return Box{{std::min(p[0].x, p[2].x), std::min(p[0].y, p[2].y)},
             {std::max(p[0].x, p[2].x), std::max(p[0].y, p[2].y)}};
}

/// Whether a transform takes circles to circles, as nearly as the editor's digits can say.
bool keeps_round(const Affine& transform) {
  const auto [x, y, origin] = transform;
  const double reach = length_of(x);
  return std::abs(reach - length_of(y)) <= 1e-4 * reach &&
         std::abs(x.x * y.x + x.y * y.y) <= 1e-4 * reach * reach;
}

/// A rectangle whose corners are quarters of an ellipse with these radii, which leave two of its
/// sides no length, or all four.
std::optional<Shape> round_shape(const Extent& box, Point radii, const Affine& transform) {
  const Point straight = box.size() * 0.5 - radii;
  const Affine unit = transform * Affine::scale(radii);
  if (keeps_round(unit)) {
    const auto radius = static_cast<float>(length_of(unit.across));
    if (straight == Point{}) return Disc{rounded(transform(box.center())), radius};
    return Segment{rounded(transform(box.center() - straight)),
                   rounded(transform(box.center() + straight)), radius};
  }
  // A chord that spans the angle a lies r a² / 8 inside its arc.
  const double reach = std::max(length_of(unit.across), length_of(unit.down));
  const double needed = std::numbers::pi / 2 * std::sqrt(reach / (8 * curve_tolerance));
  const int chords = static_cast<int>(std::clamp(std::ceil(needed), 4.0, 64.0));
  std::vector<Point> corners;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point side = Affine::turn(90 * quarter)({1, 1});
    for (int i = 0; i <= chords; ++i) {
      const Point outward = Affine::turn(90 * quarter + 90.0 * i / chords).across;
      corners.push_back(box.center() + straight * side + radii * outward);
    }
  }
  return area_inside(corners, transform);
}

}  // namespace

std::optional<Shape> outline_of(const Drawing& drawing, const Affine& transform) {
  const Extent box = Extent::around(std::array{Point{}, drawing.size});
  const Point half = box.size() * 0.5;
  const double least = std::min(half.x, half.y);
  switch (drawing.type) {
    case ObjectType::point:
    case ObjectType::text:
      return std::nullopt;
    case ObjectType::polygon:
      return area_inside(drawing.points, transform);
    case ObjectType::polyline:
      return line_through(drawing.points, transform);
    default:
      break;
  }
  if (least == 0) return line_through(std::array{box.min, box.max}, transform);
  if (drawing.type == ObjectType::ellipse) return round_shape(box, half, transform);
  if (drawing.type == ObjectType::capsule) return round_shape(box, {least, least}, transform);
  return area_inside(
      std::array{box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y}},
      transform);
}

Shape shifted(Shape shape, Point by) {
  const auto move = [by](Vec2& point) { point = rounded(widened(point) + by); };
  if (auto* box = std::get_if<Box>(&shape)) {
    move(box->min);
    move(box->max);
  } else if (auto* segment = std::get_if<Segment>(&shape)) {
    move(segment->from);
    move(segment->to);
  } else if (auto* disc = std::get_if<Disc>(&shape)) {
    move(disc->center);
  } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
    std::ranges::for_each(polygon->points, move);
  } else if (auto* chain = std::get_if<Chain>(&shape)) {
    std::ranges::for_each(chain->points, move);
  }
  return shape;
}

}  // namespace cairn::tiled

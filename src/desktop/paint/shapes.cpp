// A pixel's colour follows from its signed distance to the shape's edge, by the web shader's
// formula. The distance also says how far along the row that colour must last, so the work goes
// with a shape's perimeter, and its inside is filled in runs.
#include "desktop/paint/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "desktop/paint/ink.hpp"
#include "desktop/paint/rounded_box.hpp"

namespace cairn::desktop {
namespace {

/// How far the blur of an edge reaches to each side of it, in pixels.
constexpr double blur = 0.5;

/// A shape's colours, by distance from its edge.
class Shading {
 public:
  Shading(const kit::DrawItem& item, double scale, double weight)
      : fill_(faded(to_ink(item.fill), to_share(weight))),
        outline_(faded(over(to_ink(item.outline), to_ink(item.fill)), to_share(weight))),
        outline_width_(item.outline_width * scale) {}

  [[nodiscard]] bool invisible() const { return outline_.alpha() == 0; }

  /// Deeper inside than this, all is fill.
  [[nodiscard]] double depth() const { return outline_width_ + blur; }

  [[nodiscard]] Ink at(double distance) const {
    const Share body = to_share(blur - distance);
    const Share inner = to_share(blur - distance - outline_width_);
    if (inner == whole) return fill_;
    if (inner == 0) return faded(outline_, body);
    return faded(mix(outline_, fill_, inner * whole / body), body);
  }

  /// How far one can go in any direction before the colour changes. Negative within a blur.
  [[nodiscard]] double slack(double distance) const {
    return std::min(std::abs(distance), std::abs(distance + outline_width_)) - blur;
  }

 private:
  Ink fill_;
  Ink outline_;
  double outline_width_;
};

void shade_row(const Surface& surface, const Region& region, int y, const Shading& shading,
               const auto& distance_from) {
  for (int x = region.left; x < region.right;) {
    const double distance = distance_from(middle_of_pixel(x, y));
    const double slack = std::min<double>(shading.slack(distance), region.right - x - 1);
    if (slack < 1) {
      cover(surface.pixel(x++, y), shading.at(distance));
      continue;
    }
    const int count = 1 + static_cast<int>(slack);
    if (distance < 0) cover(surface.run(x, y, count), shading.at(distance));
    x += count;
  }
}

void shade_box(const Surface& surface, const RoundedBox& box, const Shading& shading) {
  if (shading.invisible()) return;
  const auto distance_from = [&](Point pixel) { return box.distance(box.axes.to_local(pixel)); };
  Region left = surface.around(box.axes, box.half + Point{blur, blur});
  Region right = left;

  // Between the two ends of a level box, each row has one colour.
  const double straight = box.half.x - std::max(box.corner, shading.depth()) - 1;
  if (box.axes.along.y == 0 && straight > 0) {
    const Region middle = surface.around(box.axes, {straight, 0});
    left.right = middle.left;
    right.left = middle.right;
  } else {
    right.left = left.right;
  }

  for (int y = left.top; y < left.bottom; ++y) {
    shade_row(surface, left, y, shading, distance_from);
    if (left.right < right.left) {
      cover(surface.run(left.right, y, right.left - left.right),
            shading.at(distance_from(middle_of_pixel(left.right, y))));
    }
    shade_row(surface, right, y, shading, distance_from);
  }
}

void draw_mark(const Surface& surface, const kit::DrawItem& item, const RoundedBox& circle) {
  const double radius = circle.half.x * kit::mark_radius;
  const Point center = Axes::turned(circle.axes.origin, item.angle)
                           .to_pixel({circle.half.x * kit::mark_distance, 0});
  shade_box(surface, {.axes = {center}, .half = {radius, radius}, .corner = radius},
            Shading({.fill = item.mark}, surface.scale, circle.weight));
}

struct Edge {
  Point tail;
  Point head;
};

/// The distance to the nearest edge, negative if an odd number of them pass to the point's right.
double polygon_distance(std::span<const Edge> edges, Point point) {
  double nearest_squared = std::numeric_limits<double>::infinity();
  bool inside = false;
  for (const Edge& edge : edges) {
    const Point tail = edge.tail - point;
    const Point along = edge.head - edge.tail;
    const double share = -dot(tail, along) / std::max(dot(along, along), 1e-12);
    const Point foot = tail + along * std::clamp(share, 0.0, 1.0);
    nearest_squared = std::min(nearest_squared, dot(foot, foot));
    const bool straddles = (edge.tail.y > point.y) != (edge.head.y > point.y);
    if (straddles && (tail.x * along.y > tail.y * along.x) == (along.y > 0)) inside = !inside;
  }
  return inside ? -std::sqrt(nearest_squared) : std::sqrt(nearest_squared);
}

}  // namespace

void draw_box(const Surface& surface, const kit::DrawItem& item) {
  const RoundedBox box = RoundedBox::of(item, surface);
  shade_box(surface, box, Shading(item, surface.scale, box.weight));
  if (item.mark.alpha > 0) draw_mark(surface, item, box);
}

void draw_polygon(const Surface& surface, const kit::DrawItem& item,
                  std::span<const Vec2> corners) {
  const RoundedBox extent = RoundedBox::of(item, surface);
  const Region region = surface.around(extent.axes, extent.half + Point{blur, blur});
  const Shading shading(item, surface.scale, extent.weight);
  if (corners.empty() || region.left == region.right || shading.invisible()) return;

  std::vector<Edge> edges;
  edges.reserve(corners.size());
  Point tail = surface.to_pixel(corners.back());
  for (const Vec2 corner : corners) {
    edges.push_back({tail, surface.to_pixel(corner)});
    tail = edges.back().head;
  }

  // An edge that stays further than this from a row can colour none of it.
  const double reach = std::max(shading.depth(), extent.corner + blur);
  for (int y = region.top; y < region.bottom; ++y) {
    const double height = middle_of_pixel(0, y).y;
    const auto distant = std::ranges::partition(edges, [&](const Edge& edge) {
      return std::min(edge.tail.y, edge.head.y) - reach <= height &&
             std::max(edge.tail.y, edge.head.y) + reach >= height;
    });
    const std::span<const Edge> close(edges.begin(), distant.begin());
    shade_row(surface, region, y, shading,
              [&](Point pixel) { return polygon_distance(close, pixel) - extent.corner; });
  }
}

}  // namespace cairn::desktop

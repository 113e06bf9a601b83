#include "body_accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <set>
#include <utility>
#include <variant>

namespace cairn::bench {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Point {
  double x = 0;
  double y = 0;
};

struct Interval {
  double low = unbounded;
  double high = -unbounded;
};

/// A part in the world: all within `radius` of a point, a segment or a polygon.
struct Figure {
  std::size_t owner = 0;
  std::vector<Point> corners{};
  double radius = 0;
  double size = 0;
  Interval across{};
  Interval upward{};

  /// Its shadow on a direction of unit length.
  [[nodiscard]] Interval along(Point axis) const {
    Interval shadow;
    for (const Point corner : corners) {
      const double place = corner.x * axis.x + corner.y * axis.y;
      shadow = {std::min(shadow.low, place - radius), std::max(shadow.high, place + radius)};
    }
    return shadow;
  }
};

std::vector<Vec2> corners_of(const Box& box) {
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}
std::vector<Vec2> corners_of(const Segment& segment) { return {segment.from, segment.to}; }
std::vector<Vec2> corners_of(const Disc& disc) { return {disc.center}; }
std::vector<Vec2> corners_of(const Arc& arc) { return chain_of(arc).points; }
std::vector<Vec2> corners_of(const auto& outline) { return outline.points; }

// Rounding by r adds a strip along each side and one whole disc (Steiner's formula).
double size_of(std::span<const Vec2> corners, double radius) {
  double twice_area = 0;
  double perimeter = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % corners.size()];
    twice_area += double{a.x} * b.y - double{a.y} * b.x;
    perimeter += std::hypot(double{b.x} - a.x, double{b.y} - a.y);
  }
  const double rim = 2 * std::numbers::pi * radius;
  return (std::abs(twice_area) + (2 * perimeter + rim) * radius) / (perimeter + rim);
}

Figure figure_of(const Body& body, const Part& part, std::size_t owner) {
  Figure figure{.owner = owner};
  const std::vector<Vec2> corners = std::visit(
      [&](const auto& outline) {
        figure.radius = outline.radius;
        return corners_of(outline);
      },
      part.shape);
  const Point heading{std::cos(double{body.angle}), std::sin(double{body.angle})};
  for (const Vec2 corner : corners) {
    figure.corners.push_back({body.position.x + corner.x * heading.x - corner.y * heading.y,
                              body.position.y + corner.x * heading.y + corner.y * heading.x});
  }
  figure.size = size_of(corners, figure.radius);
  figure.across = figure.along({1, 0});
  figure.upward = figure.along({0, 1});
  return figure;
}

std::vector<Figure> figures_of(std::span<const Body> bodies) {
  std::vector<Figure> figures;
  for (std::size_t owner = 0; owner < bodies.size(); ++owner) {
    for (const Part& part : bodies[owner].parts) {
      figures.push_back(figure_of(bodies[owner], part, owner));
    }
  }
  return figures;
}

double shared_length(Interval a, Interval b) { return std::min(a.high - b.low, b.high - a.low); }

// Two convex figures part soonest across a side of either, or along a line between two corners.
double depth_between(const Figure& a, const Figure& b) {
  double least = shared_length(a.across, b.across);
  const auto try_axis = [&](double x, double y) {
    const double norm = std::hypot(x, y);
    if (norm == 0) return;
    const Point axis{x / norm, y / norm};
    least = std::min(least, shared_length(a.along(axis), b.along(axis)));
  };
  for (const Figure* figure : {&a, &b}) {
    Point from = figure->corners.back();
    for (const Point to : figure->corners) {
      try_axis(from.y - to.y, to.x - from.x);
      from = to;
    }
  }
  for (const Point from : a.corners) {
    for (const Point to : b.corners) try_axis(to.x - from.x, to.y - from.y);
  }
  return least;
}

}  // namespace

Body as_body(const Circle& circle) {
  return {.position = circle.position, .parts = {{Disc{{}, circle.radius}}}};
}

std::vector<float> overlaps(std::span<const Body> bodies, std::span<const Joining> joints) {
  std::set<std::pair<std::size_t, std::size_t>> joined;
  for (const Joining& joint : joints) {
    if (joint.b) joined.insert(std::minmax(joint.a, *joint.b));
  }
  std::vector<Figure> sorted = figures_of(bodies);
  std::ranges::sort(sorted, {}, [](const Figure& figure) { return figure.across.low; });

  std::vector<float> deepest(bodies.size());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const Figure& a = sorted[i];
    for (std::size_t j = i + 1; j < sorted.size() && sorted[j].across.low < a.across.high; ++j) {
      const Figure& b = sorted[j];
      if (a.owner == b.owner || shared_length(a.upward, b.upward) <= 0) continue;
      if (joined.contains(std::minmax(a.owner, b.owner))) continue;
      const auto share = static_cast<float>(depth_between(a, b) / std::min(a.size, b.size));
      deepest[a.owner] = std::max(deepest[a.owner], share);
      deepest[b.owner] = std::max(deepest[b.owner], share);
    }
  }
  std::ranges::sort(deepest);
  return deepest;
}

float widest_gap(const Workload& scene, std::span<const Body> bodies) {
  const auto carried = [&](std::size_t index, Vec2 point) {
    const BodyOptions& start = scene.bodies[index];
    const Body& now = bodies[index];
    const Point arm{double{point.x} - start.position.x, double{point.y} - start.position.y};
    const double turn = now.angle;
    return Point{now.position.x + arm.x * std::cos(turn) - arm.y * std::sin(turn),
                 now.position.y + arm.x * std::sin(turn) + arm.y * std::cos(turn)};
  };
  double widest = 0;
  for (const Joining& joint : scene.joints) {
    const Vec2 point = joint.options.point;
    const Point a = carried(joint.a, point);
    const Point b = joint.b ? carried(*joint.b, point) : Point{point.x, point.y};
    widest = std::max(widest, std::hypot(a.x - b.x, a.y - b.y));
  }
  return static_cast<float>(widest);
}

float wall_crossing(std::span<const Body> bodies, Bounds bounds) {
  double worst = 0;
  for (const Figure& part : figures_of(bodies)) {
    const double depth =
        std::max({bounds.min.x - part.across.low, part.across.high - bounds.max.x,
                  bounds.min.y - part.upward.low, part.upward.high - bounds.max.y});
    worst = std::max(worst, depth / part.size);
  }
  return static_cast<float>(worst);
}

Bounds extent(const Body& body) {
  Interval across;
  Interval upward;
  for (const Figure& part : figures_of({&body, 1})) {
    across = {std::min(across.low, part.across.low), std::max(across.high, part.across.high)};
    upward = {std::min(upward.low, part.upward.low), std::max(upward.high, part.upward.high)};
  }
  return {{static_cast<float>(across.low), static_cast<float>(upward.low)},
          {static_cast<float>(across.high), static_cast<float>(upward.high)}};
}

}  // namespace cairn::bench

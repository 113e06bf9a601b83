#include "world/queries/brute_force.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace cairn::test {
namespace {

/// Where a convex function is least between `low` and `high`.
template <class Function>
double lowest_place(Function function, double low, double high) {
  for (int round = 0; round < 45; ++round) {
    const double third = (high - low) / 3;
    if (function(low + third) < function(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return low;
}

double distance_along(const Part& part, Vec2 from, Vec2 to, double share) {
  return part.distance(from.x + (double{to.x} - from.x) * share,
                       from.y + (double{to.y} - from.y) * share);
}

std::vector<Vec2> corners_of(const Box& box) {
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

void add_parts(const Obstacle& obstacle, std::vector<Part>& parts) {
  const auto add = [&](std::vector<Vec2> corners, float radius) {
    for (Vec2& corner : corners) corner = where(obstacle, corner);
    Part& part = parts.emplace_back(Part{obstacle.id, std::move(corners), radius});
    if (obstacle.one_way) {
      part.one_way = where(obstacle, obstacle.pivot + *obstacle.one_way) - obstacle.position;
    }
  };
  if (const auto* box = std::get_if<Box>(&obstacle.shape)) add(corners_of(*box), 0);
  if (const auto* disc = std::get_if<Disc>(&obstacle.shape)) add({disc->center}, disc->radius);
  if (const auto* line = std::get_if<Segment>(&obstacle.shape)) {
    add({line->from, line->to}, line->radius);
  }
  if (const auto* polygon = std::get_if<Polygon>(&obstacle.shape)) add(polygon->points, 0);
  if (const auto* chain = std::get_if<Chain>(&obstacle.shape)) {
    const std::vector<Vec2>& points = chain->points;
    for (std::size_t i = 1; i < points.size(); ++i) add({points[i - 1], points[i]}, chain->radius);
    if (chain->loop) add({points.back(), points.front()}, chain->radius);
  }
}

}  // namespace

double Part::distance(double x, double y) const {
  double nearest = std::numeric_limits<double>::max();
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % corners.size()];
    const double side_x = double{b.x} - a.x;
    const double side_y = double{b.y} - a.y;
    const double projection = (x - a.x) * side_x + (y - a.y) * side_y;
    const double share = a == b ? 0 : projection / (side_x * side_x + side_y * side_y);
    const double off_x = x - a.x - side_x * std::clamp(share, 0.0, 1.0);
    const double off_y = y - a.y - side_y * std::clamp(share, 0.0, 1.0);
    nearest = std::min(nearest, off_x * off_x + off_y * off_y);
    if ((a.y > y) != (b.y > y) && x < a.x + side_x * (y - a.y) / side_y) inside = !inside;
  }
  return std::sqrt(nearest) * (inside && corners.size() > 2 ? -1 : 1) - radius;
}

Vec2 Part::normal(Vec2 point) const {
  constexpr double step = 1e-7;
  const double here = distance(point);
  return {static_cast<float>((distance(point.x + step, point.y) - here) / step),
          static_cast<float>((distance(point.x, point.y + step) - here) / step)};
}

double Part::gap(const Region& region) const {
  if (const auto* point = std::get_if<Vec2>(&region)) return distance(*point);
  if (const auto* disc = std::get_if<Disc>(&region)) return distance(disc->center) - disc->radius;
  // Either the part lies in the box, or it is nearest to one of its sides.
  const Part box{{}, corners_of(std::get<Box>(region))};
  double least = box.distance(corners[0]) - radius;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto at = [&](double share) {
      return distance_along(*this, box.corners[i], box.corners[(i + 1) % 4], share);
    };
    least = std::min(least, at(lowest_place(at, 0, 1)));
  }
  return least;
}

std::optional<double> Part::first_within(const Cast& cast, double margin) const {
  const auto excess = [&](double share) {
    return distance_along(*this, cast.from, cast.to, share) - cast.radius - margin;
  };
  if (excess(0) <= 0) return 0;
  double clear = 0;
  double within = lowest_place(excess, 0, 1);
  if (excess(within) > 0) return std::nullopt;
  for (int round = 0; round < 30; ++round) {
    const double middle = (clear + within) / 2;
    (excess(middle) > 0 ? clear : within) = middle;
  }
  return within;
}

std::vector<Part> parts_of(const World& world, const QueryFilter& filter) {
  const auto admits = [&](Filter thing) {
    if (filter.layers) return meets(thing, {*filter.layers, filter.mask});
    return (thing.layers & filter.mask) != 0;
  };
  std::vector<Part> parts;
  for (const Circle& circle : world.circles()) {
    if (filter.circles && circle.id != filter.ignore && admits(circle.filter)) {
      parts.push_back({circle.id, {circle.position}, circle.radius});
    }
  }
  for (const Obstacle& obstacle : world.obstacles()) {
    if ((obstacle.sensor ? filter.sensors : filter.obstacles) && admits(obstacle.filter)) {
      add_parts(obstacle, parts);
    }
  }
  if (const std::optional<Bounds> bounds = world.bounds(); bounds && filter.walls) {
    constexpr float far = 1e4F;
    parts.push_back({Side::left, corners_of({{-far, -far}, {bounds->min.x, far}})});
    parts.push_back({Side::right, corners_of({{bounds->max.x, -far}, {far, far}})});
    parts.push_back({Side::bottom, corners_of({{-far, -far}, {far, bounds->min.y}})});
    parts.push_back({Side::top, corners_of({{-far, bounds->max.y}, {far, far}})});
  }
  return parts;
}

}  // namespace cairn::test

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

double distance_along(const Figure& figure, Vec2 from, Vec2 to, double share) {
  return figure.distance(from.x + (double{to.x} - from.x) * share,
                         from.y + (double{to.y} - from.y) * share);
}

std::vector<Vec2> corners_of(const Box& box) {
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// `like` has all but the corners and the radius. `owner` is a body or an obstacle.
void add_figures(const auto& owner, const Shape& shape, const Figure& like,
                 std::vector<Figure>& figures) {
  const auto add = [&](std::vector<Vec2> corners, float radius) {
    for (Vec2& corner : corners) corner = where(owner, corner);
    figures.push_back({like.party, std::move(corners), radius, like.one_way});
  };
  if (const auto* box = std::get_if<Box>(&shape)) add(corners_of(*box), box->radius);
  if (const auto* disc = std::get_if<Disc>(&shape)) add({disc->center}, disc->radius);
  if (const auto* line = std::get_if<Segment>(&shape)) add({line->from, line->to}, line->radius);
  if (const auto* polygon = std::get_if<Polygon>(&shape)) add(polygon->points, polygon->radius);
  if (const auto* chain = std::get_if<Chain>(&shape)) {
    const std::vector<Vec2>& points = chain->points;
    for (std::size_t i = 1; i < points.size(); ++i) add({points[i - 1], points[i]}, chain->radius);
    if (chain->loop) add({points.back(), points.front()}, chain->radius);
  }
}

void add_figures(const Obstacle& obstacle, std::vector<Figure>& figures) {
  Figure like{obstacle.id, {}};
  if (obstacle.one_way) {
    like.one_way = where(obstacle, obstacle.pivot + *obstacle.one_way) - obstacle.position;
  }
  add_figures(obstacle, obstacle.shape, like, figures);
}

}  // namespace

bool Figure::is_convex() const {
  bool left = false;
  bool right = false;
  for (std::size_t i = 0; corners.size() > 3 && i < corners.size(); ++i) {
    const Vec2 corner = corners[(i + 1) % corners.size()];
    const Vec2 onward = corners[(i + 2) % corners.size()] - corner;
    (dot(perpendicular(corner - corners[i]), onward) > 0 ? left : right) = true;
  }
  return !(left && right);
}

bool Figure::is_one_piece() const {
  return is_convex() && (corners.size() <= 8 || !std::holds_alternative<BodyId>(party));
}

std::vector<Figure> Figure::sides() const {
  std::vector<Figure> all;
  all.reserve(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    all.push_back({party, {corners[i], corners[(i + 1) % corners.size()]}, radius, one_way});
  }
  return all;
}

double Figure::distance(double x, double y) const {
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

Vec2 Figure::normal(Vec2 point) const {
  constexpr double step = 1e-7;
  const double here = distance(point);
  return {static_cast<float>((distance(point.x + step, point.y) - here) / step),
          static_cast<float>((distance(point.x, point.y + step) - here) / step)};
}

double Figure::gap(const Region& region) const {
  if (const auto* point = std::get_if<Vec2>(&region)) return distance(*point);
  if (const auto* disc = std::get_if<Disc>(&region)) return distance(disc->center) - disc->radius;
  const Box& upright = std::get<Box>(region);
  if (!is_convex()) {
    // Either the box lies in the figure, or it is nearest to one of the figure's sides.
    double least = distance(upright.min) - upright.radius;
    for (const Figure& side : sides()) least = std::min(least, side.gap(region));
    return least;
  }
  // Either the figure lies in the box, or it is nearest to one of its sides.
  const Figure box{{}, corners_of(upright)};
  double least = box.distance(corners[0]) - radius;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto at = [&](double share) {
      return distance_along(*this, box.corners[i], box.corners[(i + 1) % 4], share);
    };
    least = std::min(least, at(lowest_place(at, 0, 1)));
  }
  return least - upright.radius;
}

std::optional<double> Figure::first_within(const Cast& cast, double margin) const {
  const auto excess = [&](double share) {
    return distance_along(*this, cast.from, cast.to, share) - cast.radius - margin;
  };
  if (excess(0) <= 0) return 0;
  if (!is_convex()) {
    // The sides have no inside, so a ray that is to go deep is followed to where it gets there.
    std::optional<double> first;
    const double beyond = -2 * std::min(cast.radius + radius + margin, 0.0);
    for (const Figure& side : sides()) {
      const std::optional<double> share = side.first_within(cast, beyond > 0 ? 1e-5 : margin);
      if (share && share < first.value_or(2)) first = share;
    }
    if (!first || beyond == 0) return first;
    const double deep = *first + 10 * beyond / length(cast.to - cast.from);
    return deep <= 1 && excess(deep) <= 0 ? std::optional(deep) : std::nullopt;
  }
  double clear = 0;
  double within = lowest_place(excess, 0, 1);
  if (excess(within) > 0) return std::nullopt;
  for (int round = 0; round < 30; ++round) {
    const double middle = (clear + within) / 2;
    (excess(middle) > 0 ? clear : within) = middle;
  }
  return within;
}

std::vector<Figure> figures_of(const World& world, const QueryFilter& filter) {
  const auto admits = [&](Filter thing) {
    if (filter.layers) return meets(thing, {*filter.layers, filter.mask});
    return (thing.layers & filter.mask) != 0;
  };
  std::vector<Figure> figures;
  for (const Circle& circle : world.circles()) {
    if (filter.circles && circle.id != filter.ignore && admits(circle.filter)) {
      figures.push_back({circle.id, {circle.position}, circle.radius});
    }
  }
  for (const Body& body : world.bodies()) {
    if (!filter.circles || body.id == filter.ignore || !admits(body.filter)) continue;
    for (const Part& part : body.parts) add_figures(body, part.shape, {body.id, {}}, figures);
  }
  for (const Obstacle& obstacle : world.obstacles()) {
    if ((obstacle.sensor ? filter.sensors : filter.obstacles) && admits(obstacle.filter)) {
      add_figures(obstacle, figures);
    }
  }
  if (const std::optional<Bounds> bounds = world.bounds(); bounds && filter.walls) {
    constexpr float far = 1e4F;
    figures.push_back({Side::left, corners_of({{-far, -far}, {bounds->min.x, far}})});
    figures.push_back({Side::right, corners_of({{bounds->max.x, -far}, {far, far}})});
    figures.push_back({Side::bottom, corners_of({{-far, -far}, {far, bounds->min.y}})});
    figures.push_back({Side::top, corners_of({{-far, bounds->max.y}, {far, far}})});
  }
  return figures;
}

}  // namespace cairn::test

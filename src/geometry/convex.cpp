#include "convex.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "lists.hpp"

namespace cairn {
namespace {

/// How far rounding to `float` may have moved any of the points.
double rounding_of(std::span<const Vec2> points) {
  float largest = 0;
  for (const Vec2 point : points) {
    largest = std::max({largest, std::abs(point.x), std::abs(point.y)});
  }
  return 4.0 * std::numeric_limits<float>::epsilon() * largest;
}

/// Calls `visit(b, c)` for a fan of triangles from the first point, which is their origin.
template <class Visit>
void for_each_triangle(std::span<const Vec2> points, Visit visit) {
  const Precise2 origin = precise(points[0]);
  for (std::size_t i = 2; i < points.size(); ++i) {
    visit(precise(points[i - 1]) - origin, precise(points[i]) - origin);
  }
}

}  // namespace

// Andrew's monotone chain: the lower half from left to right, and then the upper half back.
std::vector<Precise2> convex_hull(std::span<const Vec2> points) {
  std::vector<Vec2> sorted(points.begin(), points.end());
  // Adding zero turns -0 into 0, so that equal points are the same and their order cannot matter.
  for (Vec2& point : sorted) point += Vec2{};
  heap_sort(sorted, [](Vec2 point) { return std::tuple(point.x, point.y); });
  std::vector<Precise2> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t first = hull.size();
    for (const Vec2 point : sorted) {
      while (hull.size() >= first + 2 &&
             cross(hull.back() - hull[hull.size() - 2], precise(point) - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(precise(point));
    }
    hull.pop_back();
    std::ranges::reverse(sorted);
  }
  return hull;
}

double signed_double_area(std::span<const Vec2> points) {
  double area = 0;
  for_each_triangle(points, [&](Precise2 b, Precise2 c) { area += cross(b, c); });
  return area;
}

Precise2 centroid(std::span<const Vec2> points) {
  Precise2 moment;
  for_each_triangle(points,
                    [&](Precise2 b, Precise2 c) { moment = moment + (b + c) * cross(b, c); });
  return precise(points[0]) + moment * (1 / (3 * signed_double_area(points)));
}

std::size_t first_reflex_point(std::span<const Vec2> points) {
  const double winding = signed_double_area(points) < 0 ? -1 : 1;
  const double rounding = rounding_of(points);
  const std::size_t count = points.size();
  const auto side = [&](std::size_t i) {
    return precise(points[(i + 1) % count]) - precise(points[i]);
  };

  Precise2 before;
  for (std::size_t i = 0; i < count; ++i) before = length(side(i)) > rounding ? side(i) : before;
  int half_laps = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Precise2 after = side(i);
    if (length(after) <= rounding) continue;
    const double turn = winding * cross(before, after);
    const double tolerance = rounding * (length(before) + length(after));
    if (turn < -tolerance || (turn <= 0 && dot(before, after) < 0)) return i;
    // A lap turns from rising to falling, and back. A dent can do so too, and then undoes it.
    if ((before.y > 0) != (after.y > 0)) half_laps += turn >= 0 ? 1 : -1;
    if (half_laps > 3) return i;
    before = after;
  }
  return count;
}

std::vector<Face> faces_around(std::span<const Precise2> hull, Precise2 center) {
  std::vector<Face> faces;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Precise2 side = hull[(i + 1) % hull.size()] - hull[i];
    const double size = length(side);
    faces.push_back({hull[i] - center, {side.y / size, -side.x / size}, size});
  }
  return faces;
}

Clearance polygon_clearance(const Convex& polygon, Precise2 point) {
  const Precise2 axis = polygon.box.axis;
  const Precise2 offset = point - polygon.box.center;
  const Precise2 local{dot(offset, axis), dot(offset, perpendicular(axis))};

  const Face* nearest = polygon.faces.data();
  double height = dot(local - nearest->start, nearest->normal);
  for (const Face& face : polygon.faces.subspan(1)) {
    const double above = dot(local - face.start, face.normal);
    if (above > height) std::tie(nearest, height) = std::tuple(&face, above);
  }

  // The nearest point is on the face that the point is highest above, perhaps at one of its ends.
  const Precise2 along = perpendicular(nearest->normal);
  const double run = dot(local - nearest->start, along);
  const double overhang = run - std::clamp(run, 0.0, nearest->length);
  if (height <= 0 || overhang == 0) {
    return {height - polygon.box.radius, rotated(nearest->normal, axis)};
  }
  const Precise2 away = nearest->normal * height + along * overhang;
  const double distance = length(away);
  return {distance - polygon.box.radius, rotated(away * (1 / distance), axis), false};
}

}  // namespace cairn

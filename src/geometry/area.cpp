#include "area.hpp"

#include <algorithm>
#include <numbers>

#include "angles.hpp"

namespace cairn {
namespace {

/// The integrals of 1, p and p² over signed patches.
struct Integrals {
  double size = 0;
  Precise2 first;
  double second = 0;

  void add_triangle(Precise2 a, Precise2 b, Precise2 c) {
    const double area = cross(b - a, c - a) / 2;
    const Precise2 sum = a + b + c;
    size += area;
    first = first + sum * (area / 3);
    second += area / 12 * (dot(a, a) + dot(b, b) + dot(c, c) + dot(sum, sum));
  }

  void add_quadrangle(Precise2 a, Precise2 b, Precise2 c, Precise2 d) {
    add_triangle(a, b, c);
    add_triangle(a, c, d);
  }

  /// From the direction `from` through an angle to the direction `to`.
  void add_sector(Precise2 apex, double radius, Precise2 from, Precise2 to, double angle) {
    const double area = angle * radius * radius / 2;
    const Precise2 about_apex = perpendicular(from - to) * (radius * radius * radius / 3);
    size += area;
    first = first + apex * area + about_apex;
    second += area * (dot(apex, apex) + radius * radius / 2) + 2 * dot(apex, about_apex);
  }
};

Precise2 outward_of(Precise2 side) { return perpendicular(side) * (-1 / length(side)); }

/// What rounding adds at a corner, beside the strips along its sides. In a notch those overlap.
void add_corner(Precise2 corner, Precise2 before, Precise2 after, double radius, Integrals& sum) {
  const Precise2 from = outward_of(before);
  const Precise2 to = outward_of(after);
  const Precise2 turn{dot(from, to), cross(from, to)};
  const double angle = before == after * -1 ? std::numbers::pi : angle_of(turn);
  if (angle < 0 && radius * -turn.y <= std::min(length(before), length(after)) * (1 + turn.x)) {
    sum.add_quadrangle(corner, corner + from * radius,
                       corner + (from + to) * (radius / (1 + turn.x)), corner + to * radius);
  } else {
    sum.add_sector(corner, radius, from, to, angle);
  }
}

}  // namespace

Area area_of(std::span<const Precise2> ring, double radius) {
  constexpr double full_turn = 2 * std::numbers::pi;
  const Precise2 origin = ring[0];
  Integrals sum;
  double perimeter = full_turn * radius;
  if (ring.size() == 1) sum.add_sector({}, radius, {}, {}, full_turn);
  Precise2 before = origin - ring.back();
  for (std::size_t i = 0; i < ring.size() && ring.size() > 1; ++i) {
    const Precise2 start = ring[i] - origin;
    const Precise2 end = ring[(i + 1) % ring.size()] - origin;
    const Precise2 side = ring[(i + 1) % ring.size()] - ring[i];
    perimeter += length(side);
    sum.add_triangle({}, start, end);
    if (radius > 0) {
      const Precise2 out = outward_of(side) * radius;
      sum.add_quadrangle(start, start + out, end + out, end);
      add_corner(start, before, side, radius, sum);
    }
    before = side;
  }
  const Precise2 center = sum.first * (1 / sum.size);
  return {sum.size, origin + center, sum.second - sum.size * dot(center, center), perimeter};
}

}  // namespace cairn

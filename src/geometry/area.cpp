#include "area.hpp"

#include <cmath>
#include <numbers>

#include "angles.hpp"
#include "offset.hpp"

namespace cairn {
namespace {

/// The integrals of 1, p and p² over signed patches, and the length of their boundary.
struct Integrals {
  double size = 0;
  Precise2 first;
  double second = 0;
  double perimeter = 0;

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

bool has_notch(std::span<const Precise2> ring) {
  Precise2 before = ring.front() - ring.back();
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Precise2 side = ring[(i + 1) % ring.size()] - ring[i];
    if (cross(before, side) < 0) return true;
    before = side;
  }
  return false;
}

/// The polygon, a strip along each side and a sector at each corner, about the first point. Only a
/// notch can make them overlap.
Integrals integrate_by_patches(std::span<const Precise2> ring, double radius) {
  constexpr double full_turn = 2 * std::numbers::pi;
  const Precise2 origin = ring[0];
  Integrals sum;
  sum.perimeter = full_turn * radius;
  if (ring.size() == 1) sum.add_sector({}, radius, {}, {}, full_turn);
  Precise2 before = origin - ring.back();
  for (std::size_t i = 0; i < ring.size() && ring.size() > 1; ++i) {
    const Precise2 start = ring[i] - origin;
    const Precise2 end = ring[(i + 1) % ring.size()] - origin;
    const Precise2 side = ring[(i + 1) % ring.size()] - ring[i];
    sum.perimeter += length(side);
    sum.add_triangle({}, start, end);
    if (radius > 0) {
      const Precise2 from = outward_of(before);
      const Precise2 to = outward_of(side);
      const double angle = before == side * -1 ? std::numbers::pi : angle_of(unrotated(to, from));
      sum.add_quadrangle(start, start + to * radius, end + to * radius, end);
      sum.add_sector(start, radius, from, to, angle);
    }
    before = side;
  }
  return sum;
}

/// Green's theorem: the sum of what each piece of the boundary sweeps, seen from the first point.
Integrals integrate_by_boundary(std::span<const Precise2> ring, double radius) {
  Integrals sum;
  for (const auto& [from, to] : offset_of(ring, radius)) {
    const Precise2 start = from.at(radius) - ring[0];
    const Precise2 end = to.at(radius) - ring[0];
    if (from.normal == to.normal) {
      sum.add_triangle({}, start, end);
      sum.perimeter += length(end - start);
    } else {
      const Precise2 apex = from.foot - ring[0];
      const double angle = std::abs(angle_of(unrotated(to.normal, from.normal)));
      sum.add_quadrangle({}, start, apex, end);
      sum.add_sector(apex, radius, from.normal, to.normal, angle);
      sum.perimeter += angle * radius;
    }
  }
  return sum;
}

}  // namespace

Area area_of(std::span<const Precise2> ring, double radius) {
  const bool can_overlap = radius > least_offset(ring) && has_notch(ring);
  const Integrals sum =
      can_overlap ? integrate_by_boundary(ring, radius) : integrate_by_patches(ring, radius);
  const Precise2 center = sum.first * (1 / sum.size);
  return {sum.size, ring[0] + center, sum.second - sum.size * dot(center, center), sum.perimeter};
}

}  // namespace cairn

#include "clipping.hpp"

#include <array>
#include <span>

namespace cairn {
namespace {

constexpr std::size_t sides_in_a_turn = 16;
constexpr Precise2 turn_of_a_side{0.9238795325112867, 0.3826834323650898};

/// A convex polygon, counter-clockwise.
class Clipped {
 public:
  explicit Clipped(const Hull& hull) {
    for (std::uint32_t i = 0; i < hull.count; ++i) {
      hull.radius == 0 ? add(hull.points[i]) : add_round_corner(hull, i);
    }
  }

  [[nodiscard]] std::span<const Precise2> points() const { return {points_.data(), count_}; }

  /// Keeps the points p for which normal · p is at most `level`.
  void clip(Precise2 normal, double level) {
    const Clipped before = *this;
    count_ = 0;
    for (std::size_t i = 0; i < before.count_; ++i) {
      const Precise2 from = before.points_[i];
      const Precise2 to = before.points_[(i + 1) % before.count_];
      const double beyond = dot(normal, from) - level;
      const double next = dot(normal, to) - level;
      if (beyond <= 0) add(from);
      if ((beyond <= 0) != (next <= 0)) add(from + (to - from) * (beyond / (beyond - next)));
    }
  }

  [[nodiscard]] Portion portion() const {
    Portion sum;
    for (std::size_t i = 2; i < count_; ++i) {
      const double area = cross(points_[i - 1] - points_[0], points_[i] - points_[0]) / 2;
      sum.area += area;
      sum.moment = sum.moment + (points_[0] + points_[i - 1] + points_[i]) * (area / 3);
    }
    return sum;
  }

 private:
  void add(Precise2 point) {
    if (count_ < points_.size()) points_[count_++] = point;
  }

  void add_round_corner(const Hull& hull, std::uint32_t corner) {
    const bool is_disc = hull.count == 1;
    const Precise2 last = hull.normals[corner];
    Precise2 normal = is_disc ? Precise2{1, 0} : hull.normals[hull.before(corner)];
    for (std::size_t side = 0; side < sides_in_a_turn; ++side) {
      add(hull.points[corner] + normal * hull.radius);
      if (!is_disc && dot(normal, last) > turn_of_a_side.x - 1e-6) break;
      normal = rotated(normal, turn_of_a_side);
    }
    if (!is_disc) add(hull.points[corner] + last * hull.radius);
  }

  /// Each cut adds at most one, and there is one for each point and for each of a region's faces.
  std::array<Precise2, 2 * (sides_in_a_turn + 2 * std::size_t{most_hull_points}) + most_hull_points>
      points_;
  std::size_t count_ = 0;
};

}  // namespace

Portion whole_of(const Hull& hull) { return Clipped(hull).portion(); }

Portion portion_within(const Hull& hull, const Hull& region) {
  const Clipped whole(hull);
  Clipped rest = whole;
  for (std::uint32_t face = 0; face < region.face_count(); ++face) {
    const Precise2 normal = region.normals[face];
    rest.clip(normal, dot(normal, region.points[face]) + region.radius);
  }
  if (region.radius == 0) return rest.portion();

  // A curve cuts along its tangents, wherever it is nearest to a point that is outside.
  const ConvexHull curve(region);
  for (const Precise2 point : whole.points()) {
    const auto [distance, normal, flat] = clearance(curve.convex(), point);
    if (distance > 0 && !flat) rest.clip(normal, dot(normal, point) - distance);
  }
  return rest.portion();
}

}  // namespace cairn

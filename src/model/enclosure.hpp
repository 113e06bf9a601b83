// The walls around a world.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "cairn/rules.hpp"
#include "cairn/world.hpp"
#include "rounded_box.hpp"

namespace cairn {

class Enclosure {
 public:
  Enclosure(std::optional<Bounds> bounds, Walls walls, bool y_down)
      : bounds_(bounds), walls_(walls), y_down_(y_down) {
    if (!bounds) return;
    if (walls.left != Wall::open) inside_.min.x = bounds->min.x;
    if (walls.right != Wall::open) inside_.max.x = bounds->max.x;
    if (wall(low_side()) != Wall::open) inside_.min.y = bounds->min.y;
    if (wall(high_side()) != Wall::open) inside_.max.y = bounds->max.y;
  }

  friend bool operator==(const Enclosure&, const Enclosure&) = default;

  [[nodiscard]] std::optional<Bounds> bounds() const { return bounds_; }
  [[nodiscard]] Walls walls() const { return walls_; }
  [[nodiscard]] bool y_down() const { return y_down_; }
  /// The names of the sides at `min.y` and at `max.y`, which are all that `y_down` changes.
  [[nodiscard]] Side low_side() const { return y_down_ ? Side::top : Side::bottom; }
  [[nodiscard]] Side high_side() const { return y_down_ ? Side::bottom : Side::top; }
  /// The order of the sides, by where they are.
  [[nodiscard]] std::uint32_t rank(Side side) const {
    if (side == low_side()) return 2;
    return side == high_side() ? 3 : static_cast<std::uint32_t>(side);
  }
  /// The bounds, with open sides at infinity.
  [[nodiscard]] Bounds inside() const { return inside_; }

  [[nodiscard]] Wall wall(Side side) const {
    if (side == Side::left) return walls_.left;
    if (side == Side::right) return walls_.right;
    return side == Side::bottom ? walls_.bottom : walls_.top;
  }

  [[nodiscard]] bool is_closed(Side side) const { return bounds_ && wall(side) != Wall::open; }

  /// Visits the closed sides that a rectangle reaches.
  template <class Visit>
  void for_each_wall(Bounds box, Visit visit) const {
    if (!bounds_) return;
    if (box.min.x <= inside_.min.x && is_closed(Side::left)) visit(Side::left);
    if (box.max.x >= inside_.max.x && is_closed(Side::right)) visit(Side::right);
    if (box.min.y <= inside_.min.y && is_closed(low_side())) visit(low_side());
    if (box.max.y >= inside_.max.y && is_closed(high_side())) visit(high_side());
  }

  /// Where the centre of a circle may be. If it is too wide, that is against the low wall only.
  [[nodiscard]] Bounds limits(float radius) const {
    const Vec2 low = inside_.min + Vec2{radius, radius};
    return {low,
            {std::max(low.x, inside_.max.x - radius), std::max(low.y, inside_.max.y - radius)}};
  }

  /// The nearest place for a centre at which a rectangle about it is inside the walls.
  [[nodiscard]] Vec2 confine(Vec2 center, Bounds extent) const {
    const Vec2 low = inside_.min - extent.min;
    const Vec2 high = inside_.max - extent.max;
    return {std::max(low.x, std::min(center.x, high.x)),
            std::max(low.y, std::min(center.y, high.y))};
  }

  /// The nearest place for a centre at which the circle is inside the walls.
  [[nodiscard]] Vec2 confine(Vec2 center, float radius) const {
    const auto [low, high] = limits(radius);
    constexpr std::identity keep{};
    return {resolve_axis(center.x, 0, low.x, high.x, keep, keep).position,
            resolve_axis(center.y, 0, low.y, high.y, keep, keep).position};
  }

  [[nodiscard]] Clearance clearance(Side side, Precise2 center, float radius) const {
    const auto [low, high] = limits(radius);
    if (side == Side::left) return {center.x - low.x + radius, {1, 0}};
    if (side == Side::right) return {high.x - center.x + radius, {-1, 0}};
    if (side == low_side()) return {center.y - low.y + radius, {0, 1}};
    return {high.y - center.y + radius, {0, -1}};
  }

 private:
  static constexpr float infinity = std::numeric_limits<float>::infinity();

  std::optional<Bounds> bounds_;
  Walls walls_;
  bool y_down_;
  Bounds inside_{{-infinity, -infinity}, {infinity, infinity}};
};

}  // namespace cairn

// The shapes of characters, for the tests that hold for all of them.
#pragma once

#include <array>
#include <ostream>

#include "cairn/mover.hpp"

namespace cairn::test {

/// Every point within `radius` of an upright rectangle about the centre.
struct Figure {
  const char* name = "";
  Vec2 half{};
  float radius = 0;

  [[nodiscard]] float half_width() const { return half.x + radius; }
  [[nodiscard]] float half_height() const { return half.y + radius; }

  /// What it covers at a place, grown by a margin that may be negative.
  [[nodiscard]] Box at(Vec2 place, float margin) const {
    const Vec2 core = radius > 0 ? half : half + Vec2{margin, margin};
    return {place - core, place + core, radius > 0 ? radius + margin : 0};
  }

  Mover add_to(World& world, Vec2 place) const {
    if (half == Vec2{}) return add_mover(world, {.position = place, .radius = radius}).value();
    const Shape shape =
        half.x == 0 ? Shape(Segment{-half, half, radius}) : Box{-half, half, radius};
    return add_mover(world, {.position = place, .shape = shape}).value();
  }

  friend std::ostream& operator<<(std::ostream& out, const Figure& figure) {
    return out << figure.name;
  }
};

inline constexpr std::array<Figure, 3> figures{
    {{"circle", {}, 1}, {"capsule", {0, 0.8F}, 0.8F}, {"box", {0.8F, 1.5F}, 0}}};

}  // namespace cairn::test

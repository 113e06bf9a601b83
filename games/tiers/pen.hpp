// Drawing on a circle.
#pragma once

#include <numbers>

#include "cairn/kit/draw_list.hpp"

namespace cairn::games::tiers {

/// The point at a distance from the origin, so many turns clockwise from straight up.
inline Vec2 around(float turns, float distance = 1) {
  const float angle = 2 * std::numbers::pi_v<float> * turns;
  return Vec2{sine(angle), cosine(angle)} * distance;
}

/// Draws in a circle's own frame, where its radius is 1, so that a picture turns with it.
class Pen {
 public:
  Pen(kit::DrawList& list, const kit::CircleShape& circle);

  void dot(Vec2 center, float radius, kit::Color color) const;
  void stroke(Vec2 from, Vec2 to, float radius, kit::Color color) const;
  /// A stroke along part of a circle, between two angles as `around` takes them.
  void arc(Vec2 center, float distance, float from, float to, float radius, kit::Color color) const;
  /// A star about the centre, with one point straight up.
  void star(int points, float inner, float outer, kit::Color color) const;
  /// The part of the circle that lies between two heights.
  void band(float low, float high, kit::Color color) const;

 private:
  [[nodiscard]] Vec2 placed(Vec2 point) const;

  kit::DrawList& list_;
  kit::CircleShape circle_;
  Vec2 right_;
};

}  // namespace cairn::games::tiers

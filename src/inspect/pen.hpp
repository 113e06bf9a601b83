// Lines, arrows and words whose sizes are in points, whatever the unit and the zoom.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cairn/inspect/draw.hpp"
#include "rectangles.hpp"

namespace cairn::inspect {

/// The colour that is `share` of the way from one to another.
kit::Color mix(kit::Color from, kit::Color to, float share);

struct Stroke {
  kit::Color color{};
  float width = 1;  ///< In points.
};

/// Places are in the world's units. Nothing that is out of view reaches the list.
class Pen {
 public:
  static constexpr float overscan = 8;  ///< How far `view` reaches past what is seen, in points.

  Pen(kit::DrawList& target, const DrawOptions& options);

  [[nodiscard]] bool sees(Bounds box) const { return intersect(box, view); }

  /// The place that is so many points higher on the screen.
  [[nodiscard]] Vec2 above(Vec2 place, float points) const {
    return place + Vec2{0, (list.y_down() ? -points : points) * point};
  }

  void line(Vec2 from, Vec2 to, Stroke stroke) const;
  void dashes(Vec2 from, Vec2 to, Stroke stroke) const;
  /// A zigzag of a fixed number of turns, which stretch with it.
  void coil(Vec2 from, Vec2 to, Stroke stroke) const;
  /// The head of an arrow. `direction` is of unit length, and `size` is in points.
  void chevron(Vec2 tip, Vec2 direction, float size, Stroke stroke) const;
  void arrow(Vec2 from, Vec2 to, Stroke stroke) const;
  /// Its diameter is the stroke's width.
  void spot(Vec2 place, Stroke stroke) const;
  /// Light words on a dark plate, so that they read against anything. They are left out if they
  /// would cover earlier ones.
  void caption(Vec2 place, std::string_view words);

  kit::DrawList& list;
  const kit::Theme& theme;
  float point = 1;  ///< The length of one point in the world.
  Bounds view{};    ///< With room for the widest stroke.

 private:
  /// The part of a line that is in view.
  [[nodiscard]] std::optional<Segment> clipped(Vec2 from, Vec2 to) const;

  std::vector<Bounds> captions_;
};

}  // namespace cairn::inspect

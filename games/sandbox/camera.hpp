// Which part of the world is shown.
#pragma once

#include "cairn/math.hpp"

namespace cairn::games::sandbox {

class Camera {
 public:
  explicit Camera(Bounds region);

  void pan(Vec2 offset);
  /// Doubles the size of things so many times, and leaves `pivot` where it is on the screen.
  void zoom(float doublings, Vec2 pivot);

  [[nodiscard]] Vec2 center() const { return center_; }
  /// The longer side of the region: a yardstick in the scene's own units.
  [[nodiscard]] float extent() const;
  /// The view that shows the region on a screen, clear of a bar at its least y and one at its
  /// greatest, in points.
  [[nodiscard]] Bounds view(Vec2 screen, float low_bar, float high_bar) const;

 private:
  Vec2 center_;
  Vec2 size_;
  float first_extent_;
};

}  // namespace cairn::games::sandbox

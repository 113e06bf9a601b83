// What is in view: the whole field while a shot is aimed, and the castle while it lands.
#pragma once

#include "cairn/kit/game.hpp"
#include "catapult/campaign.hpp"

namespace cairn::games::catapult {

class Camera {
 public:
  /// Call this after each step. It is still while the player aims, as a drag is in its units.
  void follow(const Campaign& campaign);

  /// It has the screen's shape, so that the land stays at the bottom.
  [[nodiscard]] Bounds view(const Level& level, const kit::Screen& screen, float blend) const;

 private:
  float closeness_ = 0;  ///< From 0 for the whole field to 1 for the castle.
  float closeness_before_ = 0;
};

}  // namespace cairn::games::catapult

// A camera that looks where the hero is going, and does not bob with each jump.
#pragma once

#include "cairn/kit/game.hpp"
#include "platformer/stage.hpp"

namespace cairn::games::platformer {

/// The camera looks no lower than this, for there is only cloud to see.
inline constexpr float lowest_center = 6.2F;

class Camera {
 public:
  /// Starts at rest on the hero.
  explicit Camera(const Stage& stage);

  /// Lets a step pass.
  void follow(const Hero& hero);

  /// What to show. It has the screen's shape, and passes neither end of the level if it can help
  /// it.
  [[nodiscard]] Bounds view(const kit::Screen& screen, float blend) const;

 private:
  [[nodiscard]] Vec2 aim(const Hero& hero) const;

  float level_width_;
  float lead_;     ///< How far to the hero's right it looks.
  float horizon_;  ///< The height that it is level with: as a rule, that of the latest ground.
  Vec2 center_;
  Vec2 before_;
};

}  // namespace cairn::games::platformer

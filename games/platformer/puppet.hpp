// How the hero looks: a ball with a face, feet and a sprout, which squashes, stretches and blinks.
#pragma once

#include "cairn/kit/draw_list.hpp"
#include "common/look.hpp"
#include "platformer/hero.hpp"

namespace cairn::games::platformer {

inline constexpr kit::Color hero_color = hue::coral;

class Puppet {
 public:
  /// Lets a step pass.
  void follow(const Hero& hero, const News& news);
  void draw(kit::DrawList& list, Vec2 center) const;

 private:
  void draw_feet(kit::DrawList& list, Vec2 center) const;
  void draw_face(kit::DrawList& list, Vec2 center) const;

  float stretch_ = 0;  ///< How much taller than round it is. It springs back to 0.
  float stretch_speed_ = 0;
  Vec2 gaze_{1, 0};   ///< From -1 to 1 each way.
  float facing_ = 1;  ///< The side to which it was last steered.
  float stride_ = 0;  ///< The angle of its feet in their round.
  float pace_ = 0;    ///< How far they swing, from 0 to 1.
  float sway_ = 0;    ///< Of the sprout, to the right.
  bool alarmed_ = false;
  bool happy_ = false;
  kit::Stopwatch age_;
};

}  // namespace cairn::games::platformer

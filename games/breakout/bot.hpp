// A player that has only the mouse and the serve key.
#pragma once

#include "breakout/match.hpp"
#include "cairn/kit/input.hpp"
#include "cairn/kit/random.hpp"

namespace cairn::games::breakout {

/// It meets the ball that will arrive first, with the part of the paddle that sends it soonest to a
/// brick, and fetches pickups when it has time.
class Bot {
 public:
  /// The match must outlive it.
  explicit Bot(const Match& match) : match_(&match) {}

  kit::Controls operator()();

 private:
  float choose_place();
  float choose_offset(float landing_x);

  const Match* match_;
  kit::Random random_;
  Vec2 planned_for_{};  ///< The velocity of the ball that `offset_` was chosen for.
  float offset_ = 0;
};

}  // namespace cairn::games::breakout

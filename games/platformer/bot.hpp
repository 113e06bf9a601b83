// A player that knows the way through each level, and judges every jump by what it sees.
#pragma once

#include <cstddef>

#include "platformer/journey.hpp"

namespace cairn::games::platformer {

class Bot {
 public:
  explicit Bot(const Journey& journey) : journey_(&journey) {}

  /// The controls for the next step.
  kit::Controls operator()();

 private:
  void follow_route();
  [[nodiscard]] kit::Controls leap(const Leg& leg);
  /// Tilts the stick for this speed over the fixed ground.
  [[nodiscard]] kit::Controls at_speed(float speed) const;

  const Journey* journey_;
  std::size_t level_index_ = 0;
  std::size_t leg_ = 0;
  bool lost_ = false;     ///< Whether it has fallen, and must find its place on the route again.
  bool jumping_ = false;  ///< Whether it holds the button.
  float carried_ = 0;     ///< The sideways speed of what it stands on, or has left.
};

}  // namespace cairn::games::platformer

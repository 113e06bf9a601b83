// What each event sounds like.
#pragma once

#include "cairn/kit/sound.hpp"
#include "cairn/kit/timers.hpp"
#include "platformer/news.hpp"

namespace cairn::games::platformer {

class Band {
 public:
  /// Lets a step pass, and plays its news.
  void play(const News& news, kit::Sounds& sounds);

 private:
  void play_gem(kit::Sounds& sounds);

  /// Gems that come in quick succession climb a scale.
  kit::Cooldown streak_{kit::steps_in(1)};
  int degree_ = 0;
};

}  // namespace cairn::games::platformer

// Dust and sparks for each event.
#pragma once

#include "common/sparks.hpp"
#include "platformer/stage.hpp"

namespace cairn::games::platformer {

class Effects {
 public:
  /// Lets a step pass, and shows its news.
  void follow(const Stage& stage, const News& news);
  void draw(kit::DrawList& list, float blend) const;

 private:
  void show(const Report& report);

  Sparks dust_{{0, 2}};
  Sparks sparks_{{0, -9}};
};

}  // namespace cairn::games::platformer

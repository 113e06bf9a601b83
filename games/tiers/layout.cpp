#include "tiers/layout.hpp"

#include <algorithm>

#include "common/look.hpp"
#include "tiers/rules.hpp"

namespace cairn::games::tiers {
namespace {

// All that each format draws, in the jar's units.
constexpr Bounds wide_stage{{-88, -12}, {218, 190}};
constexpr Bounds tall_stage{{-9, -34}, {139, 210}};

/// Points for each unit, when a stage is as large as fits in a space.
float scale_of(Bounds stage, Vec2 space) {
  const Vec2 size = stage.max - stage.min;
  return std::min(std::max(space.x, 1.0F) / size.x, std::max(space.y, 1.0F) / size.y);
}

}  // namespace

Layout layout_for(const kit::Screen& screen) {
  // On a screen that is wide enough, the jar can reach up between the scores and the buttons.
  const float beside_jar = (screen.size.x - jar.max.x * scale_of(wide_stage, screen.size)) / 2;
  if (beside_jar >= scores_width + margin && screen.size.x > screen.size.y) {
    return {Format::wide, wide_stage};
  }

  const Vec2 below_bar = screen.size - Vec2{0, kit::top_bar_height};
  const bool wide = scale_of(wide_stage, below_bar) > scale_of(tall_stage, below_bar);
  Bounds view = wide ? wide_stage : tall_stage;
  view.max.y += kit::top_bar_height / scale_of(view, below_bar);
  return {wide ? Format::wide : Format::tall, view};
}

}  // namespace cairn::games::tiers

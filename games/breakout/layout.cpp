#include "breakout/layout.hpp"

#include <algorithm>

#include "breakout/field.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

// In points.
constexpr float finger_room = 56;  ///< The least room under the field on a touch screen.
constexpr float key_strip = 44;

Layout with_strip(const kit::Screen& screen, float strip) {
  const float above = kit::top_bar_height + margin / 2;
  const float below = strip + (screen.touch ? finger_room : margin / 2);
  const Vec2 room{std::max(screen.size.x - 2 * margin, 1.0F),
                  std::max(screen.size.y - above - below, 1.0F)};
  const float point = std::max(field.max.x / room.x, field.max.y / room.y);

  // Most of any height to spare goes below, where a thumb is.
  const float spare = room.y * point - field.max.y;
  const float top = field.max.y + above * point + spare * (screen.touch ? 0.25F : 0.4F);
  const Vec2 size = screen.size * point;
  return {.view = {{(field.max.x - size.x) / 2, top - size.y}, {(field.max.x + size.x) / 2, top}},
          .list_scale = std::max(least_text_size * point / list_text_size, 1.0F),
          .strip_height = strip * point};
}

}  // namespace

Layout layout_for(const kit::Screen& screen) {
  const Layout wide = with_strip(screen, 0);
  const bool fits = wide.view.max.x - field.max.x >= (list_gap + list_width) * wide.list_scale;
  return fits ? wide : with_strip(screen, key_strip);
}

}  // namespace cairn::games::breakout

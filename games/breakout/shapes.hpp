// What bricks and prizes look like, on the field and in the key beside it.
#pragma once

#include <string_view>

#include "breakout/level.hpp"
#include "cairn/kit/draw_list.hpp"

namespace cairn::games::breakout {

/// A tough brick has a pair of bands for each hit that it can still survive, and a crack for each
/// that it has taken. One with a prize shows its sign. A stone is hatched. `size` shrinks it about
/// its centre.
void draw_brick(kit::DrawList& list, const Brick& brick, float size = 1);

void draw_pickup(kit::DrawList& list, Prize prize, Vec2 position);

kit::Color color_of(Prize prize);
std::string_view name_of(Prize prize);

}  // namespace cairn::games::breakout

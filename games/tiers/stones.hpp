// What the stones look like. Each tier has a motif of its own, so none is known by colour alone.
#pragma once

#include <cstdint>

#include "cairn/kit/draw_list.hpp"

namespace cairn::games::tiers {

enum class Mood : std::uint8_t { awake, asleep, alarmed };

kit::Color color_of(int tier);

/// Draws a stone at any size.
void draw_stone(kit::DrawList& list, int tier, const kit::CircleShape& circle,
                Mood mood = Mood::awake);

}  // namespace cairn::games::tiers

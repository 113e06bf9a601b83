// The picture of a campaign, from the back to the front.
#pragma once

#include "cairn/kit/game.hpp"
#include "catapult/campaign.hpp"
#include "catapult/effects.hpp"

namespace cairn::games::catapult {

/// How far above the map's bottom edge the water is.
inline constexpr float water_depth = 36;

kit::Color color_of(Stuff stuff);

/// The sky, the mountains and the level's scenery.
void draw_backdrop(const kit::Canvas& canvas, const Siege& siege, float seconds);
/// Every piece and shot, with the ropes and hinges.
void draw_castle(const kit::Canvas& canvas, const Siege& siege, const Effects& effects);
/// The water and the land.
void draw_land(const kit::Canvas& canvas, const Level& level, float seconds);
/// The sling, the shots that wait, the pennant and the aiming arc.
void draw_sling(const kit::Canvas& canvas, const Campaign& campaign, const Effects& effects);
/// The top bar and the banners.
void draw_hud(const kit::Canvas& canvas, const Campaign& campaign, float try_seconds);

void draw_shot(kit::DrawList& list, Stuff stuff, kit::CircleShape shot);

}  // namespace cairn::games::catapult

// The picture, from back to front. Nothing here can change how a game goes.
#pragma once

#include <cstdint>

#include "cairn/kit/game.hpp"
#include "cairn/kit/random.hpp"
#include "common/look.hpp"
#include "platformer/journey.hpp"

namespace cairn::games::platformer {

inline constexpr kit::Color gem_color = hue::amber;

/// The sky and three ranges of hills, each of which slides by at its own rate.
void draw_backdrop(const kit::Canvas& canvas, float night, float seconds);
/// All that stands in a level but the hero and the terrain, which covers what sinks into it.
void draw_props(const kit::Canvas& canvas, const Stage& stage, float seconds);
/// The ground and the rocks.
void draw_terrain(const kit::Canvas& canvas, const Level& level);
/// The tips that the hero is near, each of them whole.
void draw_tips(const kit::Canvas& canvas, const Stage& stage);
/// The sea of cloud that the hero falls into.
void draw_clouds(const kit::Canvas& canvas, float night, float seconds);
/// The top bar, and the banners at the start and the end of a level.
void draw_hud(const kit::Canvas& canvas, const Journey& journey);

/// Stacked stones, about `height` tall. Returns the middle of the top.
Vec2 draw_cairn(kit::DrawList& list, Vec2 foot, float height, kit::Color dark, kit::Color light);

/// A generator that gives the same for the same cell, so that scenery need not be stored.
inline kit::Random scatter(int cell, std::uint64_t salt) {
  return kit::Random(kit::Digest().add(cell, salt).value());
}

/// Whether anything within `reach` of this x is in sight.
inline bool is_in_sight(const kit::Canvas& canvas, float x, float reach) {
  return x + reach > canvas.view.min.x && x - reach < canvas.view.max.x;
}

}  // namespace cairn::games::platformer

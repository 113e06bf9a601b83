// The look that the games share: flat, round shapes in bright mineral colours on a night sky.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "cairn/kit/color.hpp"
#include "cairn/kit/game.hpp"

namespace cairn::games {

inline constexpr kit::Theme theme{};

/// Once round the colour wheel, all of about the same lightness.
namespace hue {
inline constexpr kit::Color coral = kit::rgb(0xff6f6f);
inline constexpr kit::Color tangerine = kit::rgb(0xff9a57);
inline constexpr kit::Color amber = theme.accent;
inline constexpr kit::Color lime = kit::rgb(0xbbdf6b);
inline constexpr kit::Color mint = kit::rgb(0x5fd6a2);
inline constexpr kit::Color teal = kit::rgb(0x45c6d8);
inline constexpr kit::Color sky = kit::rgb(0x62a9ff);
inline constexpr kit::Color iris = kit::rgb(0x9190ff);
inline constexpr kit::Color orchid = kit::rgb(0xc98df3);
inline constexpr kit::Color rose = kit::rgb(0xff90bb);
}  // namespace hue

/// The distance between things on the screen, and from its edge, in points.
inline constexpr float margin = 16;

/// The colour that is `share` of the way from one to another.
kit::Color mix(kit::Color from, kit::Color to, float share);

/// Towards the background, for a shadow or an outline.
inline kit::Color shade(kit::Color color, float share) {
  return mix(color, theme.background, share);
}

/// Towards the colour of text, for a highlight.
inline kit::Color tint(kit::Color color, float share) { return mix(color, theme.text, share); }

/// No text is smaller than this, in points.
inline constexpr float least_text_size = 12;

/// A size of text in the units of the view, made larger if it would be too small to read.
inline float legible(const kit::Canvas& canvas, float size) {
  return std::max(size, least_text_size * canvas.points.scale);
}

/// The width of a letter, on average and with a little to spare, as a share of its size.
inline constexpr float letter_width = 0.55F;

/// About how wide a line of text is.
inline float text_width(std::string_view line, float size) {
  return letter_width * size * static_cast<float>(line.size());
}

/// Breaks words into lines no wider than `room`. A longer word gets a line to itself.
std::vector<std::string_view> lines_of(std::string_view words, float size, float room);

/// A figure under its caption in the top bar, starting `left` points from the screen's edge. The
/// list's transform must be `canvas.points`.
void draw_figure(const kit::Canvas& canvas, float left, std::string_view caption,
                 std::string_view figure, kit::Color color = theme.text);

inline constexpr float scores_width = 168;
/// The score and the best score, as figures at the left of the top bar, which end at `width`.
void draw_scores(const kit::Canvas& canvas, std::int64_t score, float width = scores_width);

}  // namespace cairn::games

// A finished picture as a renderer reads it: flat arrays of plain values.
//
// The layout is a contract. The web renderer reads these bytes from WebAssembly memory and hands
// the items to the GPU as they are.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "cairn/kit/color.hpp"
#include "cairn/math.hpp"

namespace cairn::kit {

/// What an item shows. The first three are all boxes with rounded corners, so one routine can draw
/// them. Later releases may add figures.
enum class Figure : std::uint8_t {
  circle,   ///< Its radius is its half size.
  capsule,  ///< Lies along its own x axis. With no height it is a hairline, one point wide.
  box,      ///< Its corners may be rounded.
  polygon,  ///< Its points, filled by the even-odd rule, and grown by `corner_radius`.
  sprite,   ///< Its two points, if any, are the top left and the size of its frame, in pixels.
  text,     ///< One line, whose baseline is `text_baseline` below `position`.
};

/// Which part of a line of text lies at its position.
enum class Align : std::uint8_t { left, center, right };

/// How far a circle's mark lies along its own x axis, as a share of the radius.
inline constexpr float mark_distance = 0.6F;
/// The radius of that mark, as a share of the circle's.
inline constexpr float mark_radius = 0.16F;
/// How far a baseline lies below its text's position, as a share of the size. It centres capitals.
inline constexpr float text_baseline = 0.35F;

/// One thing to draw, in the units of the view, with y up. Fields that a figure does not use are
/// zero.
struct DrawItem {
  Figure figure{};         ///< What it is.
  Align align{};           ///< For text.
  bool bold = false;       ///< For text.
  bool pixelated = false;  ///< For a sprite.
  Vec2 position{};         ///< The centre, about which it turns. For text, see `align`.
  /// Half the width and height before turning. A sprite is mirrored where this is negative. For
  /// text, y is half the font size.
  Vec2 half_size{};
  float angle = 0;          ///< Radians, counter-clockwise.
  float corner_radius = 0;  ///< At most the smaller half size, which includes it.
  float outline_width = 0;  ///< The outline lies inside the edge, over the fill.
  Color fill{};             ///< For a sprite, multiplies the image.
  Color outline{};          ///< See `Paint`.
  Color mark{};             ///< See `Paint`.
  std::uint32_t image = 0;  ///< For a sprite.
  std::uint32_t first = 0;  ///< Where its points, or the bytes of its text, start.
  std::uint32_t count = 0;  ///< How many it has.

  friend constexpr bool operator==(const DrawItem&, const DrawItem&) = default;
};

static_assert(sizeof(DrawItem) == 56 && std::endian::native == std::endian::little);

/// A view of a `DrawList`, valid until that changes. It holds pointers and counts because the
/// layout of a span is up to the standard library.
struct DrawFrame {
  /// What to show, as large as fits without stretching, and centred. Items are cut off at its edge.
  Bounds view{};
  Color background{};                   ///< Fills the whole surface, also outside the view.
  const DrawItem* item_data = nullptr;  ///< See `items`.
  std::uint32_t item_count = 0;         ///< How many those are.
  const Vec2* point_data = nullptr;     ///< See `points`.
  std::uint32_t point_count = 0;        ///< Of all items together.
  const char* text_data = nullptr;      ///< See `text`.
  std::uint32_t text_size = 0;          ///< In bytes, of all items together.
  /// Whether the list was begun with y down. It has then negated each y and angle, and the view's
  /// too, so a renderer needs this only to give a pointer back in the list's units.
  bool y_down = false;

  /// Everything to draw, from back to front.
  [[nodiscard]] std::span<const DrawItem> items() const { return {item_data, item_count}; }

  /// The points of a polygon or a sprite.
  [[nodiscard]] std::span<const Vec2> points(const DrawItem& item) const {
    return {point_data + item.first, item.count};
  }

  /// The UTF-8 of a text item.
  [[nodiscard]] std::string_view text(const DrawItem& item) const {
    return {text_data + item.first, item.count};
  }
};

}  // namespace cairn::kit

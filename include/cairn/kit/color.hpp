// Colours for drawing.
#pragma once

#include <cstdint>

namespace cairn::kit {

/// An sRGB colour whose alpha is not premultiplied. The default is invisible.
struct Color {
  std::uint8_t red = 0;    ///< 0 to 255.
  std::uint8_t green = 0;  ///< 0 to 255.
  std::uint8_t blue = 0;   ///< 0 to 255.
  std::uint8_t alpha = 0;  ///< 255 is opaque.

  friend constexpr bool operator==(Color, Color) = default;
};

/// The opaque colour written as 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

/// The colour written as 0xRRGGBBAA.
constexpr Color rgba(std::uint32_t hex) {
  Color color = rgb(hex >> 8);
  color.alpha = static_cast<std::uint8_t>(hex);
  return color;
}

}  // namespace cairn::kit

// Colours whose alpha is premultiplied, in a form that blends two channels with each
// multiplication.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "cairn/kit/color.hpp"

namespace cairn::desktop {

/// A share of a whole, in 256ths.
using Share = std::uint32_t;
inline constexpr Share whole = 256;

/// The share nearest to a fraction, which is held to between 0 and 1.
inline Share to_share(double fraction) {
  return fraction > 0 ? (static_cast<Share>(std::min(fraction, 1.0) * 2 * whole) + 1) / 2 : 0;
}

/// The share that a channel from 0 to 255 stands for.
constexpr Share channel_share(std::uint32_t channel) { return channel + (channel >> 7U); }

/// Red in the lowest byte and alpha in the highest. Blending is in sRGB, as it is in a browser.
struct Ink {
  std::uint32_t bits = 0;

  [[nodiscard]] constexpr std::uint32_t alpha() const { return bits >> 24U; }
};

/// Goes from `from` to `to` as the share goes from nothing to the whole.
constexpr Ink mix(Ink from, Ink to, Share share) {
  constexpr std::uint32_t lanes = 0x00ff00ff;
  constexpr std::uint32_t halves = 0x00800080;
  const auto pair = [share](std::uint32_t a, std::uint32_t b) {
    return (((a & lanes) * (whole - share) + (b & lanes) * share + halves) >> 8U) & lanes;
  };
  return {pair(from.bits, to.bits) | pair(from.bits >> 8U, to.bits >> 8U) << 8U};
}

constexpr Ink faded(Ink ink, Share share) { return mix({}, ink, share); }

/// No channel is above its alpha, so the sum cannot carry, and what was opaque stays so.
constexpr Ink over(Ink front, Ink back) {
  return {front.bits + faded(back, whole - channel_share(front.alpha())).bits};
}

constexpr Ink to_ink(kit::Color color) {
  const Share opacity = channel_share(color.alpha);
  color.alpha = 255;
  return faded(std::bit_cast<Ink>(color), opacity);
}

constexpr kit::Color to_color(Ink ink) {
  const std::uint32_t alpha = ink.alpha();
  if (alpha == 0) return {};
  const auto channel = [&](unsigned shift) {
    return static_cast<std::uint8_t>((((ink.bits >> shift) & 255U) * 255 + alpha / 2) / alpha);
  };
  return {channel(0), channel(8), channel(16), static_cast<std::uint8_t>(alpha)};
}

/// Each channel multiplied by the tint's.
constexpr Ink tinted(Ink ink, Ink tint) {
  const auto channel = [&](unsigned shift) {
    return ((((ink.bits >> shift) & 255U) * ((tint.bits >> shift) & 255U) + 127) / 255) << shift;
  };
  return {channel(0) | channel(8) | channel(16) | channel(24)};
}

/// Lays ink over a pixel. While a picture is being painted, its pixels hold the bits of inks.
inline void cover(kit::Color& pixel, Ink ink) {
  pixel = std::bit_cast<kit::Color>(over(ink, std::bit_cast<Ink>(pixel)));
}

/// The same for many pixels, written by channel so that the compiler can use vectors.
inline void cover(std::span<kit::Color> pixels, Ink ink) {
  const auto front = std::bit_cast<kit::Color>(ink);
  if (front.alpha == 0) return;
  if (front.alpha == 255) {
    std::ranges::fill(pixels, front);
    return;
  }

  const auto kept = static_cast<std::uint16_t>(whole - channel_share(front.alpha));
  const auto blend = [kept](std::uint8_t& back, std::uint8_t added) {
    back = static_cast<std::uint8_t>(added + (static_cast<std::uint16_t>(back * kept + 128) >> 8));
  };
  for (kit::Color& pixel : pixels) {
    blend(pixel.red, front.red);
    blend(pixel.green, front.green);
    blend(pixel.blue, front.blue);
    blend(pixel.alpha, front.alpha);
  }
}

}  // namespace cairn::desktop

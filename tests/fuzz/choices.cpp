#include "fuzz/choices.hpp"

#include <array>
#include <bit>
#include <limits>

namespace cairn::fuzz {
namespace {

using Limits = std::numeric_limits<float>;

/// Each end of each supported range, and some between.
constexpr std::array extremes{0.0F, 1e-9F, 1e-6F, 1e-3F, 1e3F, 1e6F, 1e9F, 1e12F};
constexpr std::array outlandish{
    Limits::denorm_min(), 1e-30F, 1e-15F, 1e15F, 1e30F, Limits::max(), Limits::infinity(),
    Limits::quiet_NaN()};

}  // namespace

std::uint8_t Choices::byte() {
  if (empty()) return 0;
  const std::uint8_t next = bytes_.front();
  bytes_ = bytes_.subspan(1);
  return next;
}

float Choices::number(float low, float high) {
  constexpr std::uint8_t last_ordinary = 216;
  const std::uint8_t sort = byte();
  if (sort <= last_ordinary) return low + (high - low) * static_cast<float>(sort) / last_ordinary;
  const float sign = (low < 0 || sort % 8 == 0) && sort % 2 == 0 ? -1 : 1;
  if (sort < 236) return sign * extremes[below(extremes.size())];
  if (sort < 248) {
    const float extreme = extremes[below(extremes.size())];
    return sign * extreme * static_cast<float>(byte()) / 256;
  }
  if (sort < 252) return sign * outlandish[below(outlandish.size())];
  return std::bit_cast<float>(std::array{byte(), byte(), byte(), byte()});
}

}  // namespace cairn::fuzz

#include "checksum.hpp"

#include <array>
#include <utility>

namespace cairn {
namespace {

/// Row n has the remainder of each byte when n zero bytes follow it.
using Remainders = std::array<std::array<std::uint32_t, 256>, 8>;

/// Working these out takes microseconds, and storing them would add 8 KB to every download.
Remainders remainders() {
  constexpr std::uint32_t polynomial = 0xEDB8'8320;
  Remainders rows;
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t bits = byte;
    for (int bit = 0; bit < 8; ++bit) bits = (bits >> 1U) ^ ((bits & 1U) * polynomial);
    rows[0][byte] = bits;
  }
  for (std::size_t row = 1; row < rows.size(); ++row) {
    for (std::size_t byte = 0; byte < 256; ++byte) {
      rows[row][byte] = (rows[row - 1][byte] >> 8U) ^ rows[0][rows[row - 1][byte] & 0xFFU];
    }
  }
  return rows;
}

}  // namespace

std::uint32_t checksum(std::span<const std::byte> bytes) {
  const Remainders rows = remainders();
  std::uint32_t bits = 0xFFFF'FFFF;
  // The look-ups for eight bytes do not wait for one another.
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
    const std::uint64_t carried = std::exchange(bits, 0);
    for (std::size_t i = 0; i < 8; ++i) {
      bits ^= rows[7 - i][std::to_integer<std::uint8_t>(bytes[i] ^ std::byte(carried >> (8 * i)))];
    }
  }
  for (const std::byte byte : bytes) {
    bits = rows[0][std::to_integer<std::uint8_t>(byte ^ std::byte(bits))] ^ (bits >> 8U);
  }
  return ~bits;
}

}  // namespace cairn

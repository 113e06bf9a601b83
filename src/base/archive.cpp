#include "archive.hpp"

#include <array>
#include <utility>

namespace cairn {
namespace {

constexpr std::string_view too_short = "it holds less than it lists";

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

void Writer::put(std::uint64_t bits, std::size_t size) {
  if (!keeps_bytes_) return hasher_.add(bits);
  // Storing all eight bytes, and then counting only some, is one instruction.
  if (bytes_.size() < size_ + sizeof bits) bytes_.resize(2 * (size_ + sizeof bits));
  std::byte* const end = bytes_.data() + size_;
  for (std::size_t i = 0; i < sizeof bits; ++i) end[i] = static_cast<std::byte>(bits >> (8 * i));
  size_ += size;
}

std::uint64_t Reader::take(std::size_t size) {
  if (!require(size <= bytes_.size(), too_short)) return 0;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < size; ++i) {
    bits |= std::to_integer<std::uint64_t>(bytes_[i]) << (8 * i);
  }
  bytes_ = bytes_.subspan(size);
  return bits;
}

std::uint8_t Reader::choice(std::size_t last) {
  const auto chosen = next<std::uint8_t>();
  return require(chosen <= last, "a choice is none of those that exist") ? chosen : 0;
}

std::uint32_t Reader::count() {
  const auto size = next<std::uint32_t>();
  return require(size <= bytes_.size(), too_short) ? size : 0;
}

bool Reader::require(bool condition, std::string_view fault) {
  if (!condition && ok()) fault_ = fault;
  return ok();
}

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

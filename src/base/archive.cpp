#include "archive.hpp"

#include <array>

namespace cairn {
namespace {

constexpr std::string_view too_short = "it holds less than it lists";

constexpr std::array<std::uint32_t, 256> remainders = [] {
  constexpr std::uint32_t polynomial = 0xEDB8'8320;
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t bits = byte;
    for (int bit = 0; bit < 8; ++bit) bits = (bits >> 1U) ^ ((bits & 1U) != 0 ? polynomial : 0);
    table[byte] = bits;
  }
  return table;
}();

}  // namespace

void Writer::put(std::uint64_t bits, std::size_t size) {
  hasher_.add(bits);
  if (bytes_ == nullptr) return;
  for (std::size_t i = 0; i < size; ++i) bytes_->push_back(static_cast<std::byte>(bits >> (8 * i)));
}

std::uint64_t Reader::take(std::size_t size) {
  if (!require(size <= bytes_.size(), too_short)) return 0;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < size; ++i)
    bits |= std::to_integer<std::uint64_t>(bytes_[i]) << (8 * i);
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
  std::uint32_t bits = 0xFFFF'FFFF;
  for (const std::byte byte : bytes) {
    bits = remainders[(bits ^ std::to_integer<std::uint32_t>(byte)) & 0xFFU] ^ (bits >> 8U);
  }
  return ~bits;
}

}  // namespace cairn

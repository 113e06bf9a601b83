#include "world/saving/forgery.hpp"

#include <utility>

namespace cairn::test {

std::uint32_t word_at(const Bytes& file, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    word |= std::to_integer<std::uint32_t>(file.at(offset + i)) << (8 * i);
  }
  return word;
}

void put_word(Bytes& file, std::size_t offset, std::uint32_t word) {
  for (std::size_t i = 0; i < 4; ++i) file.at(offset + i) = static_cast<std::byte>(word >> (8 * i));
}

std::uint32_t crc32(std::span<const std::byte> bytes) {
  std::uint32_t bits = ~0U;
  for (const std::byte byte : bytes) {
    bits ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) bits = (bits >> 1U) ^ ((bits & 1U) * 0xEDB8'8320);
  }
  return ~bits;
}

Bytes resealed(Bytes file) {
  const std::size_t end = file.size() - checksum_size;
  put_word(file, end, crc32(std::span(file).first(end)));
  return file;
}

Bytes forged(Bytes file, std::size_t offset, std::uint32_t word) {
  put_word(file, offset, word);
  return resealed(std::move(file));
}

}  // namespace cairn::test

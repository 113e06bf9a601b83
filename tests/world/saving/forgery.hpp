// Taking a saved file apart and forging one, by the layout in docs/snapshots.md alone.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

#include "support/files.hpp"

namespace cairn::test {

inline constexpr std::size_t format_offset = 8;
inline constexpr std::size_t rules_offset = 12;
inline constexpr std::size_t world_size_offset = 16;
inline constexpr std::size_t solver_size_offset = 24;
inline constexpr std::size_t header_size = 32;
inline constexpr std::size_t checksum_size = 4;

std::uint32_t word_at(const Bytes& file, std::size_t offset);
void put_word(Bytes& file, std::size_t offset, std::uint32_t word);

/// Adds numbers to the end, each as wide as its type and with its low byte first.
void append(Bytes& file, std::unsigned_integral auto... numbers) {
  const auto append_one = [&](auto number) {
    for (std::size_t i = 0; i < sizeof number; ++i) {
      file.push_back(static_cast<std::byte>(number >> (8 * i)));
    }
  };
  (append_one(numbers), ...);
}

/// The CRC-32 of zip and PNG files, worked out bit by bit.
std::uint32_t crc32(std::span<const std::byte> bytes);

/// The file with the checksum that suits what it now holds.
Bytes resealed(Bytes file);

/// The file with one word replaced, and resealed.
Bytes forged(Bytes file, std::size_t offset, std::uint32_t word);

}  // namespace cairn::test

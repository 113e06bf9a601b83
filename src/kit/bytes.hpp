// The fields of the kit's files as bytes, little-endian.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::kit {

using Bytes = std::vector<std::byte>;

/// Appends the lowest `size` bytes of a number.
void put(Bytes& bytes, std::uint64_t number, std::size_t size);

/// Appends a number seven bits at a time, lowest first, with the top bit set on all but the last.
void put_varint(Bytes& bytes, std::uint32_t number);

/// Takes fields from bytes. Past their end it gives zeros, so a caller need check only once.
class ByteReader {
 public:
  explicit ByteReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

  std::uint64_t take(std::size_t size);
  std::uint32_t take_varint();

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] bool finished() const { return bytes_.empty(); }

 private:
  std::span<const std::byte> bytes_;
  bool ok_ = true;
};

}  // namespace cairn::kit

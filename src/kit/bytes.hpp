// The kit's files as bytes: little-endian fields, inside a frame with a version and a checksum.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/result.hpp"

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

/// A kind of file: eight letters, a version, the length of the contents, the contents, and a CRC-32
/// of all that.
struct FileFormat {
  std::string_view noun;
  std::string_view magic;
  std::uint32_t version;

  [[nodiscard]] Bytes seal(const Bytes& contents) const;
  /// The contents, if the file is whole and this release can read it.
  [[nodiscard]] Result<ByteReader> open(std::span<const std::byte> file) const;
  /// An error whose message is the noun and then the complaint.
  [[nodiscard]] Error refuse(std::string_view complaint,
                             ErrorCode code = ErrorCode::malformed) const;
};

}  // namespace cairn::kit

#include "bytes.hpp"

#include <algorithm>
#include <string>

namespace cairn::kit {
namespace {

constexpr std::size_t header_size = 16;
constexpr std::size_t checksum_size = 4;

/// The CRC-32 of zip and PNG files. These files are small, so it needs none of the engine's tables.
std::uint32_t checksum(std::span<const std::byte> bytes) {
  std::uint32_t remainder = ~0U;
  for (const std::byte byte : bytes) {
    remainder ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1U) ^ (remainder % 2 * 0xEDB88320U);
  }
  return ~remainder;
}

}  // namespace

void put(Bytes& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<std::byte>(number >> (8 * i)));
}

void put_varint(Bytes& bytes, std::uint32_t number) {
  for (; number >= 0x80; number >>= 7U) put(bytes, number | 0x80U, 1);
  put(bytes, number, 1);
}

std::uint64_t ByteReader::take(std::size_t size) {
  ok_ = ok_ && size <= bytes_.size();
  if (!ok_) return 0;
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < size; ++i) {
    number |= std::to_integer<std::uint64_t>(bytes_[i]) << (8 * i);
  }
  bytes_ = bytes_.subspan(size);
  return number;
}

std::uint32_t ByteReader::take_varint() {
  std::uint32_t number = 0;
  for (unsigned shift = 0; shift < 28; shift += 7) {
    const auto byte = static_cast<std::uint32_t>(take(1));
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return number;
  }
  ok_ = false;
  return 0;
}

Bytes FileFormat::seal(const Bytes& contents) const {
  Bytes file;
  for (const char letter : magic) file.push_back(static_cast<std::byte>(letter));
  put(file, version, 4);
  put(file, contents.size(), 4);
  file.insert(file.end(), contents.begin(), contents.end());
  put(file, checksum(file), checksum_size);
  return file;
}

Result<ByteReader> FileFormat::open(std::span<const std::byte> file) const {
  using std::to_string;
  if (file.empty()) return refuse("is empty");
  const std::size_t compared = std::min(file.size(), magic.size());
  if (!std::ranges::equal(file.first(compared), std::as_bytes(std::span(magic)).first(compared))) {
    return refuse("is some other kind of file: it does not begin with " + std::string(magic));
  }
  const std::string ends_early = "is truncated: it ends after " + to_string(file.size());
  if (file.size() < header_size + checksum_size) return refuse(ends_early + " bytes");

  ByteReader header(file.subspan(magic.size()));
  const std::uint64_t its_version = header.take(4);
  const std::uint64_t size = header_size + header.take(4) + checksum_size;
  if (file.size() < size) return refuse(ends_early + " of " + to_string(size) + " bytes");
  if (file.size() > size) return refuse("is damaged: it is longer than it says");

  // Every version keeps this frame, so a damaged version number is not taken for a later one.
  const auto checked = file.first(file.size() - checksum_size);
  if (ByteReader(file.last(checksum_size)).take(checksum_size) != checksum(checked)) {
    return refuse("is damaged: its checksum is wrong");
  }
  if (its_version == 0) return refuse("is damaged: there is no format version 0");
  if (its_version > version) {
    return refuse("has format version " + to_string(its_version) + ", which is newer than the " +
                      to_string(version) + " that this release reads",
                  ErrorCode::too_new);
  }
  return ByteReader(checked.subspan(header_size));
}

Error FileFormat::refuse(std::string_view complaint, ErrorCode code) const {
  return {code, std::string(noun), std::string(noun).append(" ").append(complaint)};
}

}  // namespace cairn::kit

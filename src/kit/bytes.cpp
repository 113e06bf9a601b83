#include "bytes.hpp"

namespace cairn::kit {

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

}  // namespace cairn::kit

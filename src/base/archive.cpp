#include "archive.hpp"

namespace cairn {
namespace {

constexpr std::string_view too_short = "it holds less than it lists";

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

}  // namespace cairn

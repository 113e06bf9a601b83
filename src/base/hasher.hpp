// A 64-bit digest of a sequence of words.
#pragma once

#include <cstdint>

namespace cairn {

/// 2^64 / the golden ratio, whose multiples spread more evenly than any other number's.
inline constexpr std::uint64_t golden_stride = 0x9E3779B97F4A7C15U;

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

class Hasher {
 public:
  void add(std::uint64_t word) { state_ = scramble(state_ + golden_stride + word); }
  [[nodiscard]] std::uint64_t digest() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace cairn

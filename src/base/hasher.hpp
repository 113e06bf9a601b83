// A 64-bit digest of values, independent of byte order and padding.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "cairn/math.hpp"

namespace cairn {

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

class Hasher {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  [[nodiscard]] std::uint64_t digest() const { return state_; }

 private:
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add_one(T value) {
    state_ = scramble(state_ + 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(value));
  }
  void add_one(float value) { add_one(std::bit_cast<std::uint32_t>(value)); }
  void add_one(double value) { add_one(std::bit_cast<std::uint64_t>(value)); }
  void add_one(Vec2 value) { add(value.x, value.y); }

  std::uint64_t state_ = 0;
};

}  // namespace cairn

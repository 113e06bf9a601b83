// Chance that a replay can repeat.
#pragma once

#include <cstdint>

namespace cairn::kit {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform and in every
/// release, as the standard library's distributions do not. It is no good for secrets.
class Random {
 public:
  /// Every seed is a good one, 0 included.
  explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

  /// 64 random bits.
  constexpr std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  /// A whole number from 0 to `count` - 1, all equally likely. 0 if `count` is not positive.
  constexpr int below(int count) {
    const std::uint64_t bits = next();
    return count > 0 ? static_cast<int>(bits % static_cast<std::uint64_t>(count)) : 0;
  }

  /// A number from `low` to `high`, evenly spread.
  constexpr float between(float low, float high) {
    const float share = static_cast<float>(next() >> 40U) * 0x1p-24F;
    return low + (high - low) * share;
  }

  /// The seed of a generator that would go on as this one does.
  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

  friend constexpr bool operator==(Random, Random) = default;

 private:
  std::uint64_t state_;
};

}  // namespace cairn::kit

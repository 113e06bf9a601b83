// Hashing a game's state.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "cairn/kit/random.hpp"
#include "cairn/math.hpp"

namespace cairn::kit {

/// A 64-bit digest of a sequence of values, the same on every platform:
/// `Digest().add(world.hash(), score, aim).value()`.
class Digest {
 public:
  /// Takes in whole numbers, enumerators, floats and vectors.
  constexpr Digest& add(auto... values) {
    (take(values), ...);
    return *this;
  }

  /// The digest of all that has been taken in.
  [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

 private:
  template <class Whole>
    requires std::integral<Whole> || std::is_enum_v<Whole>
  constexpr void take(Whole value) {
    state_ = Random(state_ + static_cast<std::uint64_t>(value)).next();
  }
  constexpr void take(std::same_as<float> auto value) { take(std::bit_cast<std::uint32_t>(value)); }
  constexpr void take(Vec2 value) {
    take(value.x);
    take(value.y);
  }

  std::uint64_t state_ = 0;
};

}  // namespace cairn::kit

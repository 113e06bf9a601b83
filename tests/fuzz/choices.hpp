// Arguments for the engine's calls, out of a fuzzer's bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "support/arguments.hpp"

namespace cairn::fuzz {

/// Bytes are taken in order, and zeros follow the last. A low byte makes the ordinary choice.
class Choices final : public test::Arguments {
 public:
  /// An input adds few circles, so they are large.
  explicit Choices(std::span<const std::uint8_t> bytes)
      : Arguments(/*usual_radius=*/2), bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  std::uint8_t byte();

  std::size_t below(std::size_t limit) override { return byte() % limit; }
  bool one_in(std::size_t chances) override { return byte() >= 256 - 256 / chances; }
  /// One time in seven it is at the end of a supported range, or beyond.
  float number(float low, float high) override;

 private:
  std::span<const std::uint8_t> bytes_;
};

}  // namespace cairn::fuzz

// Arguments for the engine's calls, out of a seed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "support/arguments.hpp"
#include "workloads.hpp"

namespace cairn::test {

class Dice final : public Arguments {
 public:
  explicit Dice(std::uint64_t seed) : Arguments(/*usual_radius=*/0.45F), random_(seed) {}

  std::size_t below(std::size_t limit) override { return random_.below(limit); }
  bool one_in(std::size_t chances) override { return below(chances) == 0; }

  /// Rarely NaN, infinite, enormous or zero.
  float number(float low, float high) override {
    using Limits = std::numeric_limits<float>;
    constexpr std::array odd{Limits::quiet_NaN(), -Limits::infinity(), 3e38F, 0.0F, -0.0F};
    return one_in(80) ? odd.at(below(odd.size())) : random_.uniform(low, high);
  }

 private:
  bench::Random random_;
};

}  // namespace cairn::test

#include "cairn/kit/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstddef>

namespace cairn::kit {
namespace {

TEST(Random, IsSplitMix64AndResumesFromItsState) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(Random(random.state()).next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, DrawsEvenly) {
  Random random(1);
  std::array<int, 5> whole{};
  std::array<int, 5> real{};
  for (int i = 0; i < 50'000; ++i) {
    ++whole.at(static_cast<std::size_t>(random.below(5)));
    ++real.at(static_cast<std::size_t>(random.between(-2, 3) + 2));
  }
  // The standard deviation is √(50,000 × 0.2 × 0.8) = 89.
  for (const int count : whole) EXPECT_NEAR(count, 10'000, 400);
  for (const int count : real) EXPECT_NEAR(count, 10'000, 400);
}

}  // namespace
}  // namespace cairn::kit

#include "cairn/kit/sound.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <vector>

namespace cairn::kit {
namespace {

TEST(Synthesize, GivesThePitchAndVolumeAfterTheDelayWithNoClick) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::square}) {
    const std::vector<float> samples = synthesize(
        {.wave = wave, .frequency = 500, .duration = 1, .volume = 0.5F, .delay = 0.25F}, 48'000);
    ASSERT_EQ(samples.size(), 60'000);
    EXPECT_EQ(std::count(samples.begin(), samples.begin() + 12'001, 0.0F), 12'001);
    EXPECT_NEAR(samples.back(), 0, 1e-6F);
    EXPECT_NEAR(std::ranges::max(samples), 0.47F, 0.03F);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
      cycles += samples[i - 1] > 0 && samples[i] <= 0 ? 1 : 0;
    }
    EXPECT_NEAR(cycles, 500, 1);
  }
}

TEST(Synthesize, HoldsAnyValuesToItsRange) {
  EXPECT_TRUE(synthesize({.volume = std::numeric_limits<float>::quiet_NaN()}, 48'000).empty());
  const std::vector<float> samples =
      synthesize({.wave = Wave::noise, .frequency = 1e30F, .duration = 1e30F, .volume = 9}, -1);
  EXPECT_EQ(samples.size(), 40'000);
  EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }));
  EXPECT_GT(std::ranges::max(samples), 0.5F);
}

}  // namespace
}  // namespace cairn::kit

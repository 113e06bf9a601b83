// The clock, timers, generator, digest and sound.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <vector>

#include "cairn/kit.hpp"

namespace cairn::kit {
namespace {

TEST(FixedClock, TakesTheSameStepsOnAnyDisplay) {
  for (const int rate : {24, 60, 75, 144}) {
    FixedClock clock;
    int steps = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) steps += clock.advance(1.0 / rate);
    EXPECT_EQ(steps, 600) << rate;
  }
}

TEST(FixedClock, BlendIsWhatIsLeftAndALongFrameIsCutShort) {
  FixedClock clock(100);
  EXPECT_EQ(clock.advance(0.025), 2);
  EXPECT_NEAR(clock.blend(), 0.5F, 1e-5F);
  EXPECT_EQ(clock.advance(-1), 0);
  EXPECT_EQ(clock.advance(3600), 25);
}

TEST(Motion, ShowsACircleBetweenStepsAndTurnsItTheShortWay) {
  World world = World::create().value();
  const CircleId moving = world.add({.velocity = {60, 0}, .angle = 3.1F, .spin = 12}).value();
  Motion motion;
  motion.remember(world);
  world.step();
  const CircleShape halfway = motion.circle(world, moving, 0.5F).value_or(CircleShape{});
  EXPECT_NEAR(halfway.position.x, 0.5F, 1e-5F);
  EXPECT_NEAR(halfway.angle, 3.2F - 2 * std::numbers::pi_v<float>, 1e-4F);

  world.remove(moving).value();
  const CircleId heir = world.add({.position = {9, 9}}).value();
  EXPECT_FALSE(motion.circle(world, moving, 0.5F));
  EXPECT_EQ(motion.circle(world, heir, 0.5F).value_or(CircleShape{}).position, (Vec2{9, 9}));
}

TEST(Cooldown, IsReadyAgainAfterExactlyItsLength) {
  Cooldown cooldown(steps_in(0.5F));
  EXPECT_TRUE(cooldown.ready());
  cooldown.start();
  Stopwatch waited;
  for (; !cooldown.ready(); cooldown.tick()) {
    EXPECT_FLOAT_EQ(cooldown.progress(), waited.seconds() / 0.5F);
    waited.tick();
  }
  EXPECT_EQ(waited.steps(), 30);
}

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

TEST(Digest, DependsOnOrderAndCountButNotOnWidth) {
  EXPECT_NE(Digest().add(1, 2).value(), Digest().add(2, 1).value());
  EXPECT_NE(Digest().add(0).value(), Digest().add(0, 0).value());
  EXPECT_EQ(Digest().add(std::int8_t{-3}).value(), Digest().add(std::int64_t{-3}).value());
}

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

#include "sweep.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <optional>

#include "workloads.hpp"

namespace cairn::test {
namespace {

constexpr int trials = 2000;

Precise2 random_point(bench::Random& random, float reach) {
  return {random.uniform(-reach, reach), random.uniform(-reach, reach)};
}

/// Whether no sample before `touch` is inside, and the gap is then at most `tolerance`.
testing::AssertionResult is_first_touch(std::optional<double> touch, auto gap_at,
                                        double tolerance) {
  constexpr int samples = 500;
  for (int sample = 0; sample <= samples; ++sample) {
    const double time = touch.value_or(1) * sample / samples;
    if (gap_at(time) < -1e-9) return testing::AssertionFailure() << "inside at " << time;
  }
  if (touch && (*touch < 0 || *touch > 1 || gap_at(*touch) > tolerance)) {
    return testing::AssertionFailure() << "no touch at " << *touch << ": " << gap_at(*touch);
  }
  return testing::AssertionSuccess();
}

TEST(SweepToCircle, FindsTheFirstTouchThatSamplingFinds) {
  bench::Random random(1);
  int touches = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Precise2 from = random_point(random, 5);
    const Precise2 to = random_point(random, 5);
    const double reach = random.uniform(0.1F, 3);
    const auto gap_at = [&](double time) { return length(from + (to - from) * time) - reach; };
    if (gap_at(0) <= 0) continue;
    const std::optional<double> touch = sweep_to_circle(from, to, reach);
    ASSERT_TRUE(is_first_touch(touch, gap_at, 1e-9)) << "trial " << trial;
    touches += touch ? 1 : 0;
  }
  EXPECT_GT(touches, trials / 10);
}

TEST(SweepToCircle, APointAlreadyInsideTouchesAtOnceOnlyIfItGetsNearer) {
  EXPECT_EQ(sweep_to_circle({0.5, 0}, {0.4, 0}, 1), 0);
  EXPECT_EQ(sweep_to_circle({0.5, 0}, {0.6, 0}, 1), std::nullopt);
  EXPECT_EQ(sweep_to_circle({0.5, 0}, {0.5, 0}, 1), std::nullopt);
}

TEST(SweepToCircle, StaysAccurateOverAHundredThousandRadii) {
  EXPECT_NEAR(sweep_to_circle({-1e5, 0.6}, {1e5, 0.6}, 1).value_or(0), (1e5 - 0.8) / 2e5, 1e-10);
}

}  // namespace
}  // namespace cairn::test

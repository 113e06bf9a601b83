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

/// Sweeps random circles past random boxes that turn by up to `most_turn` radians.
void check_sweeps_to_surfaces(float most_turn, double tolerance) {
  bench::Random random(1);
  int touches = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Precise2 half_size{random.uniform(0, 3), random.uniform(0, 1)};
    const double rounding = random.uniform(0, 0.5F);
    const double angle = random.uniform(-4, 4);
    const double turn = random.uniform(-most_turn, most_turn);
    const Precise2 from = random_point(random, 6);
    const Precise2 travel = random_point(random, 6) - from;
    const double radius = random.uniform(0.1F, 1);

    const auto clearance_at = [&](double time) {
      return clearance({{}, direction(angle + turn * time), half_size, rounding},
                       from + travel * time);
    };
    const auto gap_at = [&](double time) { return clearance_at(time).distance - radius; };
    if (gap_at(0) <= 0) continue;
    const double swing = std::abs(turn) * length(half_size);
    const std::optional<double> touch = sweep_to_surface(clearance_at, travel, swing, radius);
    ASSERT_TRUE(is_first_touch(touch, gap_at, tolerance)) << "trial " << trial;
    touches += touch ? 1 : 0;
  }
  EXPECT_GT(touches, trials / 10);
}

TEST(SweepToSurface, FindsTheFirstTouchThatSamplingFinds) { check_sweeps_to_surfaces(0, 1e-5); }

// Near a tangent the search may give up early, and so answer with a small gap still left.
TEST(SweepToSurface, IsNeverLateForASurfaceThatTurns) { check_sweeps_to_surfaces(0.3F, 0.02); }

TEST(SweepToSurface, CatchesAHairlineAtAnySpeed) {
  const RoundedBox hairline{.center = {}, .half_size = {1, 0}};
  const Precise2 from{0, 1};
  const Precise2 travel{0, -1e9};
  const auto clearance_at = [&](double time) { return clearance(hairline, from + travel * time); };
  EXPECT_NEAR(sweep_to_surface(clearance_at, travel, 0, 0.25).value_or(1), 0.75e-9, 1e-15);
}

}  // namespace
}  // namespace cairn::test

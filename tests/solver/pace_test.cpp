#include "pace.hpp"

#include <gtest/gtest.h>

#include <cstdint>

#include "tuning.hpp"

namespace cairn::test {
namespace {

constexpr float step_duration = 1.0F / 60;
constexpr int brief_lull = 6;   // steps
constexpr int long_calm = 300;  // steps

/// Takes steps under a load that needs just this many substeps.
void bear(Pace& pace, float needed, int steps = 1) {
  for (int step = 0; step < steps; ++step) pace.decide(needed, 0, step_duration);
}

TEST(Pace, RisesAtOnceToAboutWhatTheLoadNeeds) {
  Pace pace;
  bear(pace, 20);
  EXPECT_GE(pace.substeps, 20);
  EXPECT_LE(pace.substeps, 24);
}

TEST(Pace, MeetsWhatMotionNeedsWithNoHeadroom) {
  Pace pace;
  pace.decide(3, 6.9F, step_duration);
  EXPECT_EQ(pace.substeps, 7);
}

TEST(Pace, FallsOnlyAfterACalmSpell) {
  Pace pace;
  bear(pace, 20);
  const std::uint32_t peak = pace.substeps;
  bear(pace, 0, brief_lull);
  EXPECT_EQ(pace.substeps, peak);
  bear(pace, 0, long_calm);
  EXPECT_EQ(pace.substeps, 1);
}

TEST(Pace, HoldsStillUnderALoadThatRipples) {
  Pace pace;
  bear(pace, 20);
  const std::uint32_t peak = pace.substeps;
  for (int ripple = 0; ripple < 50; ++ripple) {
    bear(pace, 5, brief_lull);
    bear(pace, 20);
    ASSERT_EQ(pace.substeps, peak);
  }
}

TEST(Pace, NeverExceedsTheHighestRate) {
  Pace pace;
  bear(pace, 1e9F);
  EXPECT_NEAR(pace.substeps, tuning::highest_rate * step_duration, 1.001);
}

}  // namespace
}  // namespace cairn::test

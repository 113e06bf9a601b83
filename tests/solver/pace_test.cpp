#include "pace.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "tuning.hpp"

namespace cairn::test {
namespace {

constexpr float step_duration = 1.0F / 60;
constexpr int brief_lull = 6;   // steps
constexpr int long_calm = 300;  // steps

/// Takes steps under a load that needs just this many substeps.
void bear(Pace& pace, float needed, int steps = 1) {
  for (int step = 0; step < steps; ++step) {
    const float shortfall = needed / static_cast<float>(pace.substeps());
    pace.decide(std::vector{shortfall * shortfall});
  }
}

TEST(Pace, RisesAtOnceToAboutWhatTheLoadNeeds) {
  Pace pace(step_duration);
  bear(pace, 20);
  EXPECT_GE(pace.substeps(), 20);
  EXPECT_LE(pace.substeps(), 24);
  EXPECT_FLOAT_EQ(pace.substep_duration() * static_cast<float>(pace.substeps()), step_duration);
}

TEST(Pace, MeetsTheLargestDemandInTheNextStep) {
  Pace pace(step_duration);
  pace.demand(6.5F);
  pace.demand(3);
  pace.decide({});
  EXPECT_EQ(pace.substeps(), 7);
}

TEST(Pace, FallsOnlyAfterACalmSpell) {
  Pace pace(step_duration);
  bear(pace, 20);
  const std::uint32_t peak = pace.substeps();
  bear(pace, 0, brief_lull);
  EXPECT_EQ(pace.substeps(), peak);
  bear(pace, 0, long_calm);
  EXPECT_EQ(pace.substeps(), 1);
}

TEST(Pace, HoldsStillUnderALoadThatRipples) {
  Pace pace(step_duration);
  bear(pace, 20);
  const std::uint32_t peak = pace.substeps();
  for (int ripple = 0; ripple < 50; ++ripple) {
    bear(pace, 5, brief_lull);
    bear(pace, 20);
    ASSERT_EQ(pace.substeps(), peak);
  }
}

TEST(Pace, NeverExceedsTheHighestRate) {
  Pace pace(step_duration);
  bear(pace, 1e9F);
  EXPECT_NEAR(pace.substeps(), tuning::highest_substep_rate * step_duration, 1.001);
}

}  // namespace
}  // namespace cairn::test

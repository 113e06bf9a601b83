// Characters in seeded levels. CAIRN_SOAK=250 makes that a thousand of each kind for each shape.
#include <gtest/gtest.h>

#include "support/trials.hpp"
#include "world/helpers/rough.hpp"

namespace cairn::test {
namespace {

class MoverRough : public testing::TestWithParam<Figure> {};

INSTANTIATE_TEST_SUITE_P(Each, MoverRough, testing::ValuesIn(figures),
                         testing::PrintToStringParamName());

TEST_P(MoverRough, NeverHangsSinksOrCreeps) {
  for (std::uint64_t seed = 0; seed < trials(4); ++seed) {
    EXPECT_EQ(fault_in_rough_level(GetParam(), seed), "") << "with the seed " << seed;
  }
}

TEST_P(MoverRough, KeepsItsPaceAndTheGroundOnATrail) {
  for (std::uint64_t seed = 0; seed < trials(4); ++seed) {
    EXPECT_EQ(fault_on_trail(GetParam(), seed), "") << "with the seed " << seed;
  }
}

TEST(MoverRoughSeeds, ThatOnceWentWrong) {
  const auto& [circle, capsule, box] = figures;
  for (const std::uint64_t seed : {98U, 816U, 973U}) {
    EXPECT_EQ(fault_in_rough_level(circle, seed), "") << seed;  // Places in which to hang.
  }
  EXPECT_EQ(fault_in_rough_level(circle, 62), "");   // A slot that it fits exactly.
  EXPECT_EQ(fault_in_rough_level(circle, 763), "");  // Its centre is in line with a segment.
  EXPECT_EQ(fault_on_trail(circle, 543), "");        // It meets the second stair first.
  EXPECT_EQ(fault_on_trail(capsule, 52), "");        // Stairs as steep as the slope limit.
  EXPECT_EQ(fault_on_trail(capsule, 791), "");       // It slides back off a corner.
  EXPECT_EQ(fault_on_trail(capsule, 856), "");       // It mounts a corner at the very limit.
  EXPECT_EQ(fault_on_trail(box, 47), "");            // A sharp crest.
}

}  // namespace
}  // namespace cairn::test

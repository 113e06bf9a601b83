// The bound on an island's hits.
#include <gtest/gtest.h>

#include <cstdint>

#include "batch.hpp"

namespace cairn::test {
namespace {

/// The hits that an island of one body gets in a step of a sixtieth, if it wants so many a substep.
std::uint32_t hits_granted(std::uint32_t substeps, std::uint32_t wanted) {
  IslandSet set;
  set.members.resize(1);
  set.islands.push_back({.members = {0, 1}});
  Batch batch;
  batch.set = &set;
  batch.substep.step_duration = 1.0F / 60;
  batch.budgets.resize(1);

  std::uint32_t granted = 0;
  for (batch.taken = 1; batch.taken <= substeps; ++batch.taken) {
    for (std::uint32_t hit = 0; hit < wanted && !batch.is_over_budget(0); ++hit, ++granted) {
      ++batch.budget_of(0).hits;
    }
  }
  return granted;
}

TEST(Budget, GrantsAllHitsThatFitInEachSubstep) { EXPECT_EQ(hits_granted(128, 1000), 128'000); }

TEST(Budget, GivesAJamLittleMoreAtTheHighestPaceThanSpeedAloneGets) {
  EXPECT_EQ(hits_granted(8, 9999), 8 * 1041);
  EXPECT_EQ(hits_granted(128, 9999), 9 * 1041 + 119 * 17);
}

}  // namespace
}  // namespace cairn::test

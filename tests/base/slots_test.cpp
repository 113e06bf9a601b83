#include "slots.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "cairn/circle.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

TEST(Slots, TheDefaultHandleNamesNothing) {
  Slots<CircleId> slots;
  EXPECT_FALSE(slots.contains({}));
  slots.add();
  EXPECT_FALSE(slots.contains({}));
}

TEST(Slots, AReusedIndexDoesNotReviveItsOldHandle) {
  Slots<CircleId> slots;
  const CircleId old = slots.add();
  slots.remove(old);
  const CircleId heir = slots.add();
  EXPECT_EQ(heir.index, old.index);
  EXPECT_TRUE(slots.contains(heir));
  EXPECT_FALSE(slots.contains(old));
}

TEST(Slots, RowsKeepInStepWithAnArrayThatSwapRemoves) {
  bench::Random random(1);
  Slots<CircleId> slots;
  std::vector<CircleId> rows;
  std::vector<CircleId> removed;
  for (int change = 0; change < 2000; ++change) {
    if (rows.empty() || random.below(5) < 3) {
      rows.push_back(slots.add());
    } else {
      const std::size_t row = random.below(rows.size());
      slots.remove(removed.emplace_back(rows[row]));
      swap_remove(rows, row);
    }
  }
  ASSERT_EQ(slots.ids().size(), rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    EXPECT_TRUE(slots.contains(rows[row]));
    EXPECT_EQ(slots.row(rows[row].index), row);
    EXPECT_EQ(slots.ids()[row], rows[row]);
  }
  for (const CircleId id : removed) EXPECT_FALSE(slots.contains(id));
}

}  // namespace
}  // namespace cairn::test

#include "time_queue.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "workloads.hpp"

namespace cairn::test {
namespace {

TEST(TimeQueue, GivesTheEarliestMomentFirstAndEqualOnesInTheirOrderOfArrival) {
  bench::Random random(1);
  TimeQueue<int> queue;
  std::set<std::pair<float, int>> expected;
  for (int item = 0; item < 5000 || !expected.empty(); ++item) {
    if (item < 5000 && random.below(5) < 3) {
      const float remaining = static_cast<float>(random.below(40)) / 8;
      queue.push(remaining, item);
      expected.emplace(-remaining, item);
    } else if (!expected.empty()) {
      ASSERT_EQ(queue.pop(), expected.begin()->second);
      expected.erase(expected.begin());
    }
    ASSERT_EQ(queue.empty(), expected.empty());
  }
}

}  // namespace
}  // namespace cairn::test

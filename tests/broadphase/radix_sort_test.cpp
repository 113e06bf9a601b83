#include "radix_sort.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "hasher.hpp"

namespace cairn::test {
namespace {

// The sizes span every width of digit.
TEST(RadixSort, OrdersAsAStableSortDoesForEveryWidthOfKey) {
  std::vector<Keyed> spare;
  for (const std::uint32_t size : {0U, 1U, 2U, 17U, 40U, 100U, 200U, 300U, 600U, 3000U}) {
    for (unsigned bits = 0; bits <= 64; ++bits) {
      std::vector<Keyed> items;
      for (std::uint32_t i = 0; i < size; ++i) {
        const std::uint64_t often_repeated = scramble(1 + scramble(i + bits) % (1 + size / 2));
        items.push_back({bits == 0 ? 0 : often_repeated >> (64 - bits), i});
      }
      std::vector<Keyed> expected = items;
      std::ranges::sort(expected, {}, [](Keyed item) { return std::pair(item.key, item.index); });

      ASSERT_TRUE(std::ranges::equal(radix_sort(items, bits, spare), expected, {}, &Keyed::index,
                                     &Keyed::index))
          << size << " keys of " << bits << " bits";
    }
  }
}

}  // namespace
}  // namespace cairn::test

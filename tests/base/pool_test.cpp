#include "pool.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::test {
namespace {

/// Knows whether it has been in use before.
struct Veteran {
  std::size_t room = 0;
  bool has_served = false;

  void reserve(std::size_t count) { room = count; }
  [[nodiscard]] std::size_t capacity() const { return room; }
};

/// Uses so many at once for a step, and returns how many of them were new.
int made_for_a_step(Pool<Veteran>& pool, std::size_t how_many, std::size_t size) {
  std::vector<Veteran> used(how_many);
  int made = 0;
  for (Veteran& one : used) made += std::exchange(pool.take(size, one).has_served, true) ? 0 : 1;
  pool.trim();
  for (const Veteran& one : used) pool.give(Veteran(one));
  return made;
}

TEST(Pool, AnIslandThatSplitsAndJoinsAgainGetsItsOldMemory) {
  Pool<Veteran> pool;
  EXPECT_EQ(made_for_a_step(pool, 3, 2000), 3);
  for (const std::size_t how_many : {1U, 3U, 0U, 3U}) {
    EXPECT_EQ(made_for_a_step(pool, how_many, 2000), 0);
  }
}

TEST(Pool, KeepsOnlyOneLargeSpareForEachInUse) {
  Pool<Veteran> pool;
  made_for_a_step(pool, 5, 100'000);
  made_for_a_step(pool, 1, 100'000);
  EXPECT_EQ(made_for_a_step(pool, 5, 100'000), 3);
}

}  // namespace
}  // namespace cairn::test

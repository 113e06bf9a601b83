#include "workers.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <latch>
#include <new>
#include <numeric>
#include <set>
#include <thread>
#include <vector>

namespace cairn::test {
namespace {

class WorkersTest : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Threads, WorkersTest, testing::Values(1, 2, 5));

TEST_P(WorkersTest, RunEveryTaskOnce) {
  Workers workers(GetParam());
  for (const std::uint32_t count : {0U, 1U, 2U, 3U, 7U, 10'000U}) {
    std::vector<int> calls(count);
    workers.for_each(count, [&](std::uint32_t index) { ++calls.at(index); });
    EXPECT_EQ(calls, std::vector<int>(count, 1));
  }
}

TEST_P(WorkersTest, EachJobSeesAllThatThePreviousOneWrote) {
  constexpr std::uint32_t size = 16;
  constexpr std::uint32_t jobs = size * 200;
  Workers workers(GetParam());
  std::vector<std::uint32_t> values(size);
  std::vector<std::uint32_t> next(size);
  std::iota(values.begin(), values.end(), 0U);
  for (std::uint32_t job = 0; job < jobs; ++job) {
    workers.for_each(size, [&](std::uint32_t i) { next[i] = values[(i + 1) % size] + 1; });
    values.swap(next);
  }
  for (std::uint32_t i = 0; i < size; ++i) EXPECT_EQ(values[i], i + jobs);
}

// No task can end until all have begun, so none can follow another on the same thread.
TEST_P(WorkersTest, AllThreadsTakePartAndTheCallerIsOne) {
  const auto count = static_cast<std::uint32_t>(GetParam());
  Workers workers(GetParam());
  std::latch all_begun(count);
  std::vector<std::thread::id> runners(count);
  workers.for_each(count, [&](std::uint32_t index) {
    runners[index] = std::this_thread::get_id();
    all_begun.arrive_and_wait();
  });
  const std::set<std::thread::id> distinct(runners.begin(), runners.end());
  EXPECT_EQ(distinct.size(), count);
  EXPECT_TRUE(distinct.contains(std::this_thread::get_id()));
}

TEST_P(WorkersTest, ThrowOnTheCallersThreadWhatAnyTaskThrowsAndGoOn) {
  const auto count = static_cast<std::uint32_t>(GetParam());
  Workers workers(GetParam());
  std::latch all_begun(count);
  const auto run_out_of_memory = [&](std::uint32_t /*index*/) {
    all_begun.arrive_and_wait();
    throw std::bad_alloc();
  };
  EXPECT_THROW(workers.for_each(count, run_out_of_memory), std::bad_alloc);

  std::vector<int> calls(9);
  workers.for_each(9, [&](std::uint32_t index) { ++calls.at(index); });
  EXPECT_EQ(calls, std::vector<int>(9, 1));
}

TEST_P(WorkersTest, MayBeDestroyedRightAfterAJob) {
  for (int pool = 0; pool < 100; ++pool) {
    std::vector<int> calls(4);
    Workers(GetParam()).for_each(4, [&](std::uint32_t index) { ++calls[index]; });
    ASSERT_EQ(calls, std::vector<int>(4, 1));
  }
}

}  // namespace
}  // namespace cairn::test

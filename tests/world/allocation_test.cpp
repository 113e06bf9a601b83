// Once its buffers have grown to fit, a world steps without allocating. This is a program of its
// own because it watches every allocation in the process.
#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <new>

#include "cairn/cairn.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CAIRN_SANITIZER_OWNS_THE_HEAP
#endif
#endif

namespace {

std::atomic<std::size_t> allocations{0};

}  // namespace

#ifdef CAIRN_SANITIZER_OWNS_THE_HEAP

#include <sanitizer/allocator_interface.h>

void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
  ++allocations;
}

#else

// The array and non-throwing forms call these.

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  const auto unit = static_cast<std::size_t>(alignment);
  if (void* block = std::aligned_alloc(unit, (size / unit + 1) * unit)) return block;
  throw std::bad_alloc();
}
void* operator new(std::size_t size) {
  return operator new(size, std::align_val_t{alignof(std::max_align_t)});
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

#endif

namespace cairn::test {
namespace {

/// Enough circles for a second thread to get a share of each stage.
constexpr int crowd = 3000;

std::size_t allocations_in(World& world, int steps) {
  const std::size_t before = allocations;
  run(world, steps);
  return allocations - before;
}

class Allocation : public testing::TestWithParam<int> {
 protected:
  static World start(bench::Workload scene) {
    scene.world.threads = GetParam();
    return make_world(scene.world, scene.circles, scene.obstacles);
  }
};

INSTANTIATE_TEST_SUITE_P(Threads, Allocation, testing::Values(1, 2));

TEST_P(Allocation, IsSeenInTheFirstStep) {
  World world = start(bench::jar(150));
  EXPECT_GT(allocations_in(world, 1), 0);
}

TEST_P(Allocation, EndsOnceAPileHasSettled) {
  World world = start(bench::pile(crowd));
  run(world, 400);
  EXPECT_EQ(allocations_in(world, 120), 0);
  EXPECT_EQ(world.awake_count(), crowd);
}

TEST_P(Allocation, EndsOnceAGasHasMixed) {
  World world = start(bench::gas(crowd));
  run(world, 400);
  EXPECT_EQ(allocations_in(world, 120), 0);
  EXPECT_FALSE(world.events().impacts.empty());
}

TEST_P(Allocation, EndsOnceTheMixerHasMadeATurn) {
  World world = start(bench::mixer(crowd));
  run(world, 600);
  EXPECT_EQ(allocations_in(world, 120), 0);
}

TEST_P(Allocation, EndsWhileOneBallBouncesAboveASleepingPile) {
  bench::Workload scene = bench::jar(150);
  scene.world.sleep = true;
  scene.obstacles.push_back({.shape = Box{{1, 12}, {6, 13}}});
  World world = start(scene);
  ASSERT_TRUE(run_until_at_rest(world, 1200));

  world.add({.position = {3, 15}, .radius = 0.25F, .material = elastic}).value();
  run(world, 240);
  EXPECT_EQ(allocations_in(world, 600), 0);
  EXPECT_EQ(world.awake_count(), 1);
}

}  // namespace
}  // namespace cairn::test

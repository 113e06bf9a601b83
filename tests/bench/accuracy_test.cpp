#include "accuracy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "timing.hpp"
#include "workloads.hpp"

namespace cairn::bench {
namespace {

TEST(Accuracy, OverlapsAreThoseOfComparingAllPairs) {
  Random random(1);
  std::vector<Circle> circles(500);
  for (Circle& circle : circles) {
    circle.position = {random.uniform(-20, 20), random.uniform(-20, 20)};
    circle.radius = random.below(50) == 0 ? random.uniform(1, 4) : random.uniform(0.1F, 0.6F);
  }
  std::vector<float> expected;
  for (const Circle& a : circles) {
    float& deepest = expected.emplace_back(0);
    for (const Circle& b : circles) {
      const float depth = a.radius + b.radius - length(a.position - b.position);
      if (&a != &b) deepest = std::max(deepest, depth / std::min(a.radius, b.radius));
    }
  }
  std::ranges::sort(expected);
  EXPECT_EQ(overlaps(circles), expected);
}

TEST(Accuracy, WallCrossingIsAShareOfTheRadius) {
  const Bounds bounds{{0, 0}, {10, 10}};
  std::vector<Circle> circles{{.position = {5, 5}, .radius = 1}};
  EXPECT_EQ(wall_crossing(circles, bounds), 0);
  circles.push_back({.position = {5, 8.5F}, .radius = 2});
  EXPECT_EQ(wall_crossing(circles, bounds), 0.25F);
}

TEST(Accuracy, ARollingDiscHasHalfAsMuchEnergyAgainAsASlidingOne) {
  const std::vector<Circle> rolling{{.radius = 2, .velocity = {4, 0}, .spin = -2, .mass = 3}};
  EXPECT_EQ(kinetic_energy(rolling), 1.5 * 24);
}

TEST(Timing, TheMedianOfAnEvenCountLiesBetweenTheMiddleTwo) {
  EXPECT_EQ(median(std::vector{9, 1, 2}, std::identity{}), 2);
  EXPECT_EQ(median(std::vector{9, 1, 2, 3}, std::identity{}), 2.5);
}

}  // namespace
}  // namespace cairn::bench

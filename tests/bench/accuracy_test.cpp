#include "accuracy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numbers>
#include <vector>

#include "body_accuracy.hpp"
#include "body_workloads.hpp"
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

Body square_at(Vec2 position, float half_side, float angle = 0) {
  const Vec2 half{half_side, half_side};
  return {.position = position, .parts = {{Box{-half, half}}}, .angle = angle};
}

float overlap_of(const Body& a, const Body& b) { return overlaps(std::vector{a, b}).at(1); }

TEST(Accuracy, OverlapOfBodiesIsAShareOfTheSmallerSize) {
  constexpr float root_two = std::numbers::sqrt2_v<float>;
  const Body large = square_at({}, 4);
  EXPECT_NEAR(overlap_of(large, square_at({5.5F, 1}, 2)), 0.25, 1e-6);
  EXPECT_NEAR(overlap_of(large, square_at({0, 5}, 1, std::numbers::pi_v<float> / 4)), root_two - 1,
              1e-6);
  EXPECT_NEAR(overlap_of(large, as_body({.position = {5, 5}, .radius = 2})), 1 - root_two / 2,
              1e-6);
  EXPECT_EQ(overlap_of(large, as_body({.position = {5, 5}, .radius = 1.4F})), 0);
  // Its area is 4 + π, and its perimeter 4 + 2π.
  const Body capsule{.position = {0, 4.5F}, .parts = {{Segment{{-1, 0}, {1, 0}, 1}}}};
  EXPECT_NEAR(overlap_of(large, capsule), 0.5 * (2 + std::numbers::pi) / (4 + std::numbers::pi),
              1e-6);
}

TEST(Accuracy, PartsOfOneBodyDoNotOverlapEachOther) {
  const Body pair{.parts = {{Disc{{0, 0}, 1}}, {Disc{{1, 0}, 1}}}};
  EXPECT_EQ(overlaps(std::vector{pair}), std::vector{0.0F});
  EXPECT_EQ(extent(pair), (Bounds{{-1, -1}, {2, 1}}));
}

TEST(Accuracy, WallCrossingOfABodyIsAShareOfItsSize) {
  EXPECT_EQ(wall_crossing(std::vector{square_at({5, 8.5F}, 2)}, {{0, 0}, {10, 10}}), 0.25F);
}

TEST(Accuracy, TheGapInAJointIsBetweenWhereItsTwoBodiesHaveCarriedIt) {
  const Workload scene{
      .bodies = {{.position = {0, 0}}, {.position = {2, 0}}},
      .joints = {{1, 0, {.point = {1, 0}}}, {.a = 0, .options = {.point = {0, 0}}}}};
  // A quarter turn takes the second body's half from (1, 0) to (2, -1), and it has moved by (2,
  // -3).
  const std::vector<Body> now{{.position = {0, 0}}, {.position = {4, -3}, .angle = 1.5707964F}};
  EXPECT_NEAR(widest_gap(scene, now), 5, 1e-5);
}

TEST(Accuracy, BodiesThatAreJoinedDoNotOverlap) {
  const std::vector pair{square_at({0, 0}, 2), square_at({1, 0}, 2)};
  EXPECT_GT(overlaps(pair).back(), 0);
  EXPECT_EQ(overlaps(pair, std::vector<Joining>{{1, 0}}).back(), 0);
}

TEST(BodyScenes, HaveTheirSizesAndStartWithNoOverlap) {
  std::vector<std::size_t> sizes;
  std::vector<std::size_t> joints;
  for (const Recipe& recipe : body_recipes) {
    const Workload scene = recipe.make(recipe.standard_count);
    std::vector<Body> bodies;
    for (const BodyOptions& body : scene.bodies) {
      bodies.push_back({.position = body.position,
                        .parts = body.shape ? std::vector<Part>{{*body.shape}} : body.parts});
    }
    sizes.push_back(bodies.size());
    EXPECT_LT(overlaps(bodies, scene.joints).back(), 1e-3) << scene.name;
    EXPECT_EQ(widest_gap(scene, bodies), 0) << scene.name;
    joints.push_back(scene.joints.size());
    if (scene.world.bounds) {
      EXPECT_EQ(wall_crossing(bodies, *scene.world.bounds), 0) << scene.name;
    }
  }
  EXPECT_EQ(sizes,
            (std::vector<std::size_t>{5'050, 22'000, 2'026, 9'601, 8'000, 10'000, 6'000, 90}));
  EXPECT_EQ(joints, (std::vector<std::size_t>{0, 0, 1, 0, 0, 19'807, 5'400, 0}));
}

TEST(Timing, TheMedianOfAnEvenCountLiesBetweenTheMiddleTwo) {
  EXPECT_EQ(median(std::vector{9, 1, 2}, std::identity{}), 2);
  EXPECT_EQ(median(std::vector{9, 1, 2, 3}, std::identity{}), 2.5);
}

}  // namespace
}  // namespace cairn::bench

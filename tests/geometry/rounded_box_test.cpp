#include "rounded_box.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "extent.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

constexpr double rounding = 1e-12;
constexpr RoundedBox brick{.center = {10, 20}, .half_size = {4, 1}};

void expect_clearance(const Clearance& found, const Clearance& expected) {
  EXPECT_NEAR(found.distance, expected.distance, rounding);
  EXPECT_NEAR(found.normal.x, expected.normal.x, rounding);
  EXPECT_NEAR(found.normal.y, expected.normal.y, rounding);
  EXPECT_EQ(found.flat, expected.flat);
}

TEST(Clearance, BesideAFaceIsStraightOutOfIt) {
  expect_clearance(clearance(brick, {12, 24}), {3, {0, 1}, true});
  expect_clearance(clearance(brick, {4, 20.5}), {2, {-1, 0}, true});
}

TEST(Clearance, BeyondACornerIsFromThatCorner) {
  expect_clearance(clearance(brick, {17, 15}), {5, {0.6, -0.8}, false});
}

TEST(Clearance, InsideIsNegativeAndLeadsOutOfTheNearestFace) {
  expect_clearance(clearance(brick, {11, 19.75}), {-0.75, {0, -1}, true});
  expect_clearance(clearance(brick, {13.5, 20}), {-0.5, {1, 0}, true});
}

TEST(Clearance, ACapsuleIsFlatAlongItsSideAndCurvedAtItsEnds) {
  const RoundedBox upright{.center = {}, .axis = {0, 1}, .half_size = {3, 0}, .radius = 0.5};
  expect_clearance(clearance(upright, {2, 1}), {1.5, {1, 0}, true});
  expect_clearance(clearance(upright, {0, 5}), {1.5, {0, 1}, false});
}

TEST(Clearance, ADiscIsCurvedEverywhereAndGivesItsCentreAWayOut) {
  const RoundedBox disc{.center = {}, .half_size = {}, .radius = 2};
  expect_clearance(clearance(disc, {0, 5}), {3, {0, 1}, false});
  EXPECT_EQ(clearance(disc, {0, 0}).distance, -2);
  EXPECT_EQ(length(clearance(disc, {0, 0}).normal), 1);
}

TEST(Clearance, LeadsBackToAPointOnTheSurfaceWithinTheExtent) {
  bench::Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const RoundedBox box{.center = {random.uniform(-2, 2), random.uniform(-2, 2)},
                         .axis = direction(random.uniform(-4, 4)),
                         .half_size = {random.uniform(0, 3), random.uniform(0, 3)},
                         .radius = random.uniform(0, 1)};
    const Precise2 point{random.uniform(-8, 8), random.uniform(-8, 8)};
    const Clearance found = clearance(box, point);
    const Precise2 foot = point - found.normal * found.distance;
    ASSERT_NEAR(length(found.normal), 1, rounding);
    ASSERT_NEAR(clearance(box, foot).distance, 0, rounding);
    ASSERT_TRUE(intersect(extent(box), around(rounded(foot), 1e-5F)));
  }
}

TEST(Extent, OfASquareOnItsCornerIsAsWideAsItsDiagonal) {
  const Bounds bounds = extent({.center = {5, 0},
                                .axis = direction(std::numbers::pi / 4),
                                .half_size = {1, 1},
                                .radius = 0.5});
  EXPECT_NEAR(bounds.max.x, 5.5 + std::sqrt(2), 1e-6);
  EXPECT_NEAR(bounds.min.y, -0.5 - std::sqrt(2), 1e-6);
}

}  // namespace
}  // namespace cairn::test

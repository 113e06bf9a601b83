#include "angles.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "cairn/math.hpp"

namespace cairn::test {
namespace {

constexpr double pi = std::numbers::pi;

TEST(Angles, DirectionAgreesWithTheCLibraryOverManyTurns) {
  for (int i = -20'000; i <= 20'000; ++i) {
    const double angle = i * 0.001;
    ASSERT_NEAR(direction(angle).x, std::cos(angle), 1e-14) << angle;
    ASSERT_NEAR(direction(angle).y, std::sin(angle), 1e-14) << angle;
  }
}

TEST(Angles, ZeroIsExactlyAlongX) {
  EXPECT_EQ(direction(0).x, 1);
  EXPECT_EQ(direction(0).y, 0);
}

TEST(Angles, WrappingRemovesWholeTurnsOnly) {
  for (const double angle : {-3.0, -1.0, 0.0, 0.5, 3.0}) {
    EXPECT_EQ(wrapped(angle), angle);
    for (const double turns : {-1000.0, -1.0, 1.0, 7.0}) {
      EXPECT_NEAR(wrapped(angle + 2 * pi * turns), angle, 1e-11);
    }
  }
}

TEST(Angles, EvenTheLargestAngleHasADirection) {
  EXPECT_LE(std::abs(wrapped(3e38F)), std::numbers::pi_v<float>);
  EXPECT_NEAR(length(direction(1e308)), 1, 1e-14);
}

TEST(Angles, APositiveTurnIsCounterClockwise) {
  const Precise2 turned = rotated({2, 1}, direction(pi / 2));
  EXPECT_NEAR(turned.x, -1, 1e-14);
  EXPECT_NEAR(turned.y, 2, 1e-14);
}

TEST(Trigonometry, AgreesWithTheCLibrary) {
  for (int i = -20'000; i <= 20'000; ++i) {
    const float angle = static_cast<float>(i) * 0.005F;
    ASSERT_NEAR(sine(angle), std::sin(angle), 1e-6F) << angle;
    ASSERT_NEAR(cosine(angle), std::cos(angle), 1e-6F) << angle;
  }
}

TEST(Trigonometry, IsExactAtZeroAndBoundedForHugeAngles) {
  EXPECT_EQ(sine(0), 0);
  EXPECT_EQ(cosine(0), 1);
  for (const float angle : {1e6F, -1e12F, std::numeric_limits<float>::max()}) {
    EXPECT_NEAR(length(Vec2{cosine(angle), sine(angle)}), 1, 1e-6F) << angle;
  }
}

}  // namespace
}  // namespace cairn::test

// The pure rules, on cases that can be worked by hand.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>

#include "cairn/rules.hpp"
#include "support/matchers.hpp"

namespace cairn::test {
namespace {

constexpr Bounds small{{0, 0}, {10, 10}};
constexpr Bounds field{{0, 0}, {100, 100}};
constexpr std::negate<> negate;
constexpr float frame = 1.0F / 60;

constexpr float twice(float velocity) { return 2 * velocity; }

// Every rule that needs no square root works at compile time.
static_assert(rebound(20) == 2);
static_assert(resolve_axis(11, 5, 0, 10, negate, negate) == Axis{10, -5});
static_assert(resolve_high_only(11, 5, 10, negate) == Axis{10, -5});
static_assert(bounce({{0.5F, 0.5F}, {-20, 0}, 1}, small) == Entity{{1, 1}, {2, 0}, 1});
static_assert(clamp_x(50, 1, small) == 9);
static_assert(integrate({}, {0, -2}, 1).position == Vec2{0, -2});
static_assert(settle({}, 0.25F).resting_time == 0.25F);
static_assert(loosely_equals(merge({{2, 0}}, {}, 1, 3), {{1, 0}, {}, 3, 1}, 0));
static_assert(x_from_canvas_pixel(256, 512, field) == 50);
static_assert(y_from_canvas_pixel(0, 512, field) == 100);
static_assert(x_fraction(75, field) == 0.75F);
static_assert(y_fraction_from_top(95, field) == 0.05F);

TEST(Rebound, GrowsWithTheSquareOfSpeedUpToTheReferenceAndLinearlyBeyond) {
  EXPECT_FLOAT_EQ(rebound(3), 0.06F);
  EXPECT_FLOAT_EQ(rebound(6), 0.24F);
  EXPECT_FLOAT_EQ(rebound(15), 1.5F);
  EXPECT_FLOAT_EQ(rebound(30), 3);
}

TEST(Rebound, HasNoRampWithAReferenceOfZero) {
  constexpr BounceRule no_ramp{.restitution = 0.5F, .genuine_impact_velocity = 0};
  EXPECT_EQ(rebound(0.25F, no_ramp), 0.125F);
  EXPECT_EQ(rebound(0, no_ramp), 0);
}

TEST(Rebound, IsZeroForThingsThatAreParting) { EXPECT_EQ(rebound(-20), 0); }

TEST(ResolveAxis, CallsTheHandlerOfTheLimitThatWasCrossed) {
  EXPECT_EQ(resolve_axis(-1, 5, 0, 10, twice, negate), (Axis{0, 10}));
  EXPECT_EQ(resolve_axis(11, 5, 0, 10, twice, negate), (Axis{10, -5}));
}

TEST(ResolveAxis, ChangesNothingExactlyOnALimit) {
  EXPECT_EQ(resolve_axis(0, -5, 0, 10, negate, negate), (Axis{0, -5}));
  EXPECT_EQ(resolve_axis(10, 5, 0, 10, negate, negate), (Axis{10, 5}));
}

TEST(ResolveAxis, TestsTheLowLimitFirstWhenTheLimitsAreInverted) {
  EXPECT_EQ(resolve_axis(5, 1, 8, 2, twice, negate), (Axis{8, 2}));
}

TEST(ResolveHighOnly, HasNoFloor) {
  EXPECT_EQ(resolve_high_only(-1000, -5, 10, negate), (Axis{-1000, -5}));
}

TEST(Bounce, KeepsTheEdgeInsideAndTheOtherFieldsAsTheyWere) {
  EXPECT_EQ(bounce({{9.5F, 12}, {20, 30}, 1, 7, 0.25F}, small, {.restitution = 1}),
            (Entity{{9, 9}, {-20, -30}, 1, 7, 0.25F}));
}

TEST(Bounce, LeavesTheAxisThatWasNotCrossedAlone) {
  EXPECT_EQ(bounce({{0, 5}, {-20, -7}, 1}, small), (Entity{{1, 5}, {2, -7}, 1}));
}

TEST(Bounce, PointsInwardWhateverTheOldSign) {
  EXPECT_EQ(bounce({{0, 10}, {20, -20}, 1}, small).velocity, (Vec2{2, -2}));
}

TEST(Bounce, NeverGivesNegativeZero) {
  for (const float restitution : {0.1F, 0.0F, -0.0F}) {
    for (const float speed : {0.0F, -0.0F, 1e-30F, -1e-30F}) {
      const Vec2 velocity = bounce({{-1, 11}, {speed, speed}, 1}, small, {restitution}).velocity;
      EXPECT_EQ(velocity, Vec2{});
      EXPECT_FALSE(std::signbit(velocity.x) || std::signbit(velocity.y)) << velocity;
    }
  }
}

TEST(ClampX, FlipsBetweenTheLimitsInABoxNarrowerThanTheCircle) {
  EXPECT_EQ(clamp_x(5, 8, small), 8);
  EXPECT_EQ(clamp_x(8, 8, small), 2);
  EXPECT_EQ(clamp_x(2, 8, small), 8);
}

TEST(Integrate, MovesWithTheNewVelocity) {
  EXPECT_EQ(integrate({{1, 2}, {4, 0}, 3, 7, 0.25F}, {0, -8}, 0.5F),
            (Entity{{3, 0}, {4, -4}, 3, 7, 0.25F}));
}

TEST(Settle, KeepsAllButThreeThousandthsOfTheVelocityEachFrame) {
  EXPECT_THAT(settle({.velocity = {100, -200}}, frame).velocity, is_near({99.7F, -199.4F}, 1e-4F));
}

TEST(Settle, NeverReversesTheVelocityOverALongFrame) {
  EXPECT_EQ(settle({.velocity = {100, 0}}, 60).velocity, Vec2{});
}

TEST(Settle, StopsASlowCircleOnceTheTimerIsFull) {
  const Entity nearly = settle({.velocity = {5, 0}, .resting_time = 0.25F}, 0.125F);
  EXPECT_EQ(nearly.resting_time, 0.375F);
  EXPECT_GT(nearly.velocity.x, 4);

  const Entity full = settle(nearly, 0.25F);
  EXPECT_EQ(full.resting_time, 0.5F);
  EXPECT_EQ(full.velocity, Vec2{});
}

TEST(Settle, RestartsTheTimerFromTheDisturbanceSpeed) {
  const Entity hit = settle({.velocity = {0, 8}, .resting_time = 0.5F}, frame, {.damping = 0});
  EXPECT_EQ(hit, (Entity{.velocity = {0, 8}, .resting_time = 0}));
}

TEST(Settle, JudgesTheSpeedAfterDamping) {
  EXPECT_EQ(settle({.velocity = {8.01F, 0}}, frame).resting_time, frame);
}

TEST(Settle, StopsAnAllButStillCircleWithoutWaiting) {
  EXPECT_EQ(settle({.velocity = {0.03F, 0.03F}}, frame).velocity, Vec2{});
  EXPECT_NE(settle({.velocity = {0.04F, 0.04F}}, frame).velocity, Vec2{});
}

TEST(Settle, LeavesAFastCircleMovingEvenWithNoTimer) {
  EXPECT_GT(settle({.velocity = {100, 0}}, frame, {.sleep_duration = 0}).velocity.x, 99);
}

TEST(Overlap, IsTheSumOfTheRadiiLessTheDistance) {
  EXPECT_EQ(overlap({.radius = 4}, {.position = {3, 4}, .radius = 2}), 1);
  EXPECT_EQ(overlap({.radius = 1}, {.position = {3, 4}, .radius = 1}), -3);
}

TEST(Resolve, IgnoresCirclesThatOnlyTouch) {
  constexpr Entity left{{0, 0}, {20, 0}, 1};
  constexpr Entity right{{2, 0}, {-20, 0}, 1};
  const auto [a, b] = resolve(left, right);
  EXPECT_EQ(a, left);
  EXPECT_EQ(b, right);
}

TEST(Resolve, SharesTheOverlapAndTheImpulseByInverseMass) {
  // The masses are 1 and 4, the overlap is 0.5, and closing at 50 becomes parting at 5.
  const auto [light, heavy] = resolve({{0, 0}, {50, 3}, 1}, {{2.5F, 0}, {0, 0}, 2});
  EXPECT_THAT(light.position, is_near({-0.4F, 0}, 1e-6F));
  EXPECT_THAT(heavy.position, is_near({2.6F, 0}, 1e-6F));
  EXPECT_THAT(light.velocity, is_near({6, 3}, 1e-5F));
  EXPECT_THAT(heavy.velocity, is_near({11, 0}, 1e-5F));
}

TEST(Resolve, LeavesTheVelocitiesOfAPartingPairAlone) {
  const auto [a, b] = resolve({{0, 0}, {-1, 0}, 1}, {{1, 0}, {1, 0}, 1});
  EXPECT_EQ(a, (Entity{{-0.5F, 0}, {-1, 0}, 1}));
  EXPECT_EQ(b, (Entity{{1.5F, 0}, {1, 0}, 1}));
}

TEST(Resolve, PartsCoincidentCentresAlongXAtAnyScale) {
  for (const float radius : {std::numeric_limits<float>::denorm_min(), 1e-30F, 1.0F, 1e30F}) {
    const auto [a, b] = resolve({.radius = radius}, {.radius = radius});
    EXPECT_EQ(a.position, (Vec2{-radius, 0}));
    EXPECT_EQ(b.position, (Vec2{radius, 0}));
  }
}

TEST(Resolve, MovesOnlyTheCircleThatHasNoRadius) {
  const auto [point, disc] = resolve({.position = {0, 1}}, {.radius = 2});
  EXPECT_EQ(point.position, (Vec2{0, 2}));
  EXPECT_EQ(disc.position, Vec2{});
}

TEST(Merge, GivesTheMidpointTheMeanVelocityAndAFreshTimer) {
  EXPECT_EQ(merge({{0, 2}, {4, 0}, 1, 0, 0.5F}, {{2, 6}, {0, -8}, 3, 0, 0.5F}, 5, 7),
            (Entity{{1, 4}, {2, -4}, 7, 5, 0}));
}

TEST(Merge, DoesNotOverflowAtTheEdgeOfTheRange) {
  constexpr Entity distant{.position = {std::numeric_limits<float>::max(), 0}};
  EXPECT_EQ(merge(distant, distant, 0, 1).position, distant.position);
}

TEST(LooselyEquals, AllowsTheToleranceInEveryMeasureAndIgnoresTheTimer) {
  EXPECT_TRUE(loosely_equals({}, {{0.5F, -0.5F}, {-0.5F, 0.5F}, 0.5F, 0, 9}, 0.5F));
}

TEST(LooselyEquals, NoticesAnyOneFieldThatDiffers) {
  for (const Entity other :
       {Entity{.position = {1, 0}}, Entity{.position = {0, -1}}, Entity{.velocity = {-1, 0}},
        Entity{.velocity = {0, 1}}, Entity{.radius = 1}, Entity{.radius = std::nanf("")}}) {
    EXPECT_FALSE(loosely_equals({}, other, 0.5F));
  }
  EXPECT_FALSE(loosely_equals({}, {.kind = 1}, 100));
}

TEST(ScreenCoordinates, AreLinearBeyondTheEdges) {
  constexpr Bounds offset{{-10, 20}, {30, 100}};
  EXPECT_EQ(x_from_canvas_pixel(-100, 200, offset), -30);
  EXPECT_EQ(y_from_canvas_pixel(300, 200, offset), -20);
  EXPECT_EQ(x_fraction(50, offset), 1.5F);
  EXPECT_EQ(y_fraction_from_top(120, offset), -0.25F);
}

TEST(ScreenCoordinates, GiveAFractionOfZeroWhenThereIsNoExtent) {
  constexpr Bounds point{{3, 3}, {3, 3}};
  EXPECT_EQ(x_fraction(7, point), 0);
  EXPECT_EQ(y_fraction_from_top(7, point), 0);
  EXPECT_EQ(x_from_canvas_pixel(7, 0, field), 0);
  EXPECT_EQ(y_from_canvas_pixel(7, 0, field), 100);
}

}  // namespace
}  // namespace cairn::test

// The analysis, on made-up traces.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <vector>

#include "cairn/inspect/rest.hpp"
#include "cairn/kit/random.hpp"

namespace cairn::inspect {
namespace {

constexpr float step = 1.0F / 60;
constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Where a circle is at a time, in radii.
using Path = std::function<Vec2(float)>;

Vec2 fixed(float /*time*/) { return {}; }

Path swing(float period, float amplitude) {
  return [=](float t) { return Vec2{amplitude * std::cos(turn * t / period), 0}; };
}

/// The parameter is the radius, which sets the scale of everything.
class Trace : public testing::TestWithParam<float> {
 protected:
  /// `noise` is the most that a recorded position is off by along each axis, in radii.
  std::vector<Frame> along(const Path& path, float seconds = 20, float noise = 0) {
    std::vector<Frame> frames(static_cast<std::size_t>(seconds * 60));
    for (std::size_t i = 0; i < frames.size(); ++i) {
      const float t = static_cast<float>(i) * step;
      frames[i] = {t,
                   {{.id = {0, 1},
                     .radius = radius,
                     .position = (Vec2{20, 10} + path(t) + shake() * noise) * radius,
                     .velocity = (path(t) - path(t - step)) * (radius / step)}}};
    }
    return frames;
  }

  Vec2 shake() { return {dice.between(-1.0F, 1.0F), dice.between(-1.0F, 1.0F)}; }

  static Finding only(const std::vector<Frame>& frames) { return diagnose(frames).at(0); }

  void expect_cycle(const Finding& finding, float period, float amplitude,
                    float slack = 0.03F) const {
    EXPECT_EQ(name(finding.fault), "periodic") << "period " << period;
    EXPECT_NEAR(finding.period, period, 0.02F * period);
    EXPECT_NEAR(finding.amplitude / radius, amplitude, slack * amplitude) << "period " << period;
  }

  float radius = GetParam();
  kit::Random dice{7};
};

INSTANTIATE_TEST_SUITE_P(Scales, Trace, testing::Values(0.001F, 4.0F, 3000.0F));

TEST_P(Trace, TwoStepJitterIsPeriodic) {
  expect_cycle(only(along(swing(2 * step, 0.004F), 5)), 2 * step, 0.004F);
  expect_cycle(only(along(swing(2 * step, 0.02F), 5, 0.003F)), 2 * step, 0.02F, 0.1F);
}

TEST_P(Trace, SwingsOfAnyPeriodAreMeasured) {
  for (const float period : {0.21F, 1.37F, 4.4F, 17.0F, 26.0F}) {
    const Finding finding = only(along(swing(period, 3), 60));
    expect_cycle(finding, period, 3);
    EXPECT_EQ(finding.half_life, 0);
  }
}

TEST_P(Trace, NoiseDoesNotHideASwing) {
  for (const float period : {0.3F, 2.9F}) {
    expect_cycle(only(along(swing(period, 1), 20, 0.15F)), period, 1, 0.15F);
  }
}

TEST_P(Trace, ABounceHasHalfItsHeightAsAmplitude) {
  const auto bounce = [](float t) {
    const float phase = t / 0.93F - std::floor(t / 0.93F);
    return Vec2{0, 8 * 4 * phase * (1 - phase)};
  };
  expect_cycle(only(along(bounce)), 0.93F, 4);
}

TEST_P(Trace, ADampedSwingHasAHalfLife) {
  const Finding finding =
      only(along([](float t) { return swing(0.5F, 4)(t) * std::exp2(-t / 6); }));
  EXPECT_EQ(finding.fault, Fault::periodic);
  EXPECT_NEAR(finding.half_life, 6, 0.3);
}

TEST_P(Trace, AJitterThatHasJustBegunIsFound) {
  const auto path = [](float t) {
    return t < 4 ? Vec2{0, 5 * (4 - t)} : swing(3 * step, 0.05F)(t);
  };
  const Finding finding = only(along(path, 5));
  EXPECT_EQ(finding.fault, Fault::periodic);
  EXPECT_NEAR(finding.period, 3 * step, 0.001);
}

TEST_P(Trace, SparseFramesGiveTheSamePeriod) {
  std::vector<Frame> frames = along(swing(2.3F, 2));
  std::erase_if(frames, [i = 0](const Frame&) mutable { return i++ % 7 != 0; });
  expect_cycle(only(frames), 2.3F, 2);
}

TEST_P(Trace, AVelocityThatGoesNowhereIsStuck) {
  for (const float noise : {0.0F, 0.01F}) {
    std::vector<Frame> frames = along(fixed, 10, noise);
    for (Frame& frame : frames) frame.circles[0].velocity = {0, -radius};
    const Finding finding = only(frames);
    EXPECT_EQ(finding.fault, Fault::stuck);
    EXPECT_NEAR(finding.velocity.y / radius, -1, 1e-3);
  }
}

TEST_P(Trace, AVelocityThatKeepsReversingInPlaceIsStuck) {
  std::vector<Frame> frames = along(fixed, 10);
  float speed = radius;
  for (Frame& frame : frames) frame.circles[0].velocity = {speed = -speed, 0};
  EXPECT_EQ(only(frames).fault, Fault::stuck);
}

TEST_P(Trace, ACreepIsMeasuredFromPositions) {
  for (const float speed : {0.002F, 0.1F, 30.0F}) {
    const Finding finding =
        only(along([=](float t) { return Vec2{-speed * t, 0}; }, 20, speed / 2));
    EXPECT_EQ(name(finding.fault), "creeping") << speed;
    EXPECT_NEAR(finding.velocity.x / radius, -speed, 0.05F * speed);
  }
}

TEST_P(Trace, TheRoundingOfAStraightPathIsNoCycle) {
  for (const float speed : {1.1F, 2.3F, 4.7F, 19.0F}) {
    const auto rebound = [=](float t) { return Vec2{std::abs(t - 14), t / 3} * speed; };
    EXPECT_EQ(name(only(along(rebound)).fault), "creeping") << speed;
  }
}

TEST_P(Trace, TurningInPlaceIsSteadyOrPeriodic) {
  std::vector<Frame> spinning = along(fixed, 10);
  std::vector<Frame> rocking = spinning;
  for (std::size_t i = 0; i < spinning.size(); ++i) {
    const auto t = static_cast<float>(spinning[i].time);
    spinning[i].circles[0].spin = 300;  // Most of a turn in each step.
    spinning[i].circles[0].angle = std::remainder(300 * t, turn);
    rocking[i].circles[0].spin = 0.3F * turn * std::cos(turn * t);
    rocking[i].circles[0].angle = 0.3F * std::sin(turn * t);
  }
  EXPECT_EQ(only(spinning).fault, Fault::creeping);
  EXPECT_TRUE(only(spinning).in_place);
  EXPECT_NEAR(only(spinning).spin, 300, 0.1);
  expect_cycle(only(rocking), 1, 0.3F);
}

TEST_P(Trace, OnlyARecentTouchMakesACircleDriven) {
  std::vector<Frame> frames = along(swing(1, 2));
  frames[60].circles[0].driver = ObstacleId{3, 1};
  EXPECT_EQ(only(frames).fault, Fault::periodic);

  frames[18 * 60].circles[0].driver = ObstacleId{5, 1};
  const Finding finding = only(frames);
  EXPECT_EQ(finding.fault, Fault::driven);
  EXPECT_EQ(finding.driver, (ObstacleId{5, 1}));
  EXPECT_NEAR(finding.time, 18, 1e-3);
  EXPECT_NEAR(finding.period, 1, 0.02);
}

TEST_P(Trace, ACircleThatLeftIsReportedWhereItLeft) {
  std::vector<Frame> frames = along([](float t) { return Vec2{0, -t * t}; });
  for (Frame& frame : frames) frame.circles[0].gone = frame.time > 2.99;
  const Finding finding = only(frames);
  EXPECT_EQ(finding.fault, Fault::left);
  EXPECT_NEAR(finding.time, 3, 1e-3);
  EXPECT_NEAR(finding.position.y / radius, 10 - 9, 1e-3);
}

TEST_P(Trace, ASlowingRollIsSettling) {
  const Finding finding = only(along([](float t) { return Vec2{100 * std::exp2(-t / 4), 0}; }));
  EXPECT_EQ(finding.fault, Fault::settling);
  EXPECT_NEAR(finding.half_life, 4, 0.1);
}

TEST_P(Trace, RandomWalksAndNoiseAreIrregular) {
  for (int trial = 0; trial < 10; ++trial) {
    std::vector<Frame> frames = along(fixed);
    for (std::size_t i = 1; i < frames.size(); ++i) {
      Sample& sample = frames[i].circles[0];
      const Vec2 before = frames[i - 1].circles[0].position;
      sample.position = (trial == 0 ? sample.position : before) + shake() * (0.05F * radius);
      sample.velocity = (sample.position - before) / step;
    }
    EXPECT_EQ(name(only(frames).fault), "irregular") << trial;
  }
}

TEST_P(Trace, TheCulpritComesBeforeItsStillNeighbourAndSleepersAreLeftOut) {
  std::vector<Frame> frames = along(fixed, 10, 1e-4F);
  const std::vector<Frame> culprit = along(swing(0.1F, 0.05F), 10);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    frames[i].circles.push_back({.id = {9, 1}, .radius = radius, .asleep = true});
    frames[i].circles.push_back(culprit[i].circles[0]);
    frames[i].circles.back().id = {4, 1};
  }
  const std::vector<Finding> findings = diagnose(frames);
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[0].circle, (CircleId{4, 1}));
  EXPECT_EQ(findings[1].fault, Fault::kept_awake);
}

TEST_P(Trace, TooLittleOrBrokenInputIsNotGuessedAt) {
  EXPECT_THAT(diagnose({}), testing::IsEmpty());
  EXPECT_EQ(only(along(swing(1, 1), 0.02F)).fault, Fault::unknown);
  EXPECT_EQ(only(along(swing(1, 1), 0.3F)).fault, Fault::unknown);

  std::vector<Frame> frames = along(swing(1, 1));
  frames[100].time = std::numeric_limits<double>::quiet_NaN();
  frames[200].time = 500;
  frames[300].circles[0].position.x = std::numeric_limits<float>::infinity();
  expect_cycle(only(frames), 1, 1);
  frames.back().circles[0].position.x = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(only(frames).fault, Fault::left);
}

}  // namespace
}  // namespace cairn::inspect

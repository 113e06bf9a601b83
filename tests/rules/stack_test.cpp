// Why restitution is a ramp and why there is a sleep timer: one circle dropped on another.
//
// Every single frame of both failures looks right. Only a run of many seconds shows them.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "cairn/rules.hpp"
#include "support/matchers.hpp"

namespace cairn::test {
namespace {

constexpr Bounds shaft{{0, 0}, {100, 100}};
constexpr Vec2 gravity{0, -250};
constexpr int hz = 60;
constexpr float dt = 1.0F / hz;
constexpr float base_radius = 4;

/// Chooses how a contact bounces, given its closing speed.
using Restitution = std::function<BounceRule(float closing_speed)>;

BounceRule ramp(float /*closing_speed*/) { return {}; }

/// The usual alternative to the ramp: no bounce under a threshold, and a full one over it.
Restitution cut_off(float threshold) {
  return [threshold](float closing_speed) {
    return BounceRule{.restitution = closing_speed < threshold ? 0 : 0.1F,
                      .genuine_impact_velocity = 0};
  };
}

struct Experiment {
  float top_radius = base_radius;
  Restitution restitution = ramp;
  std::optional<SettleRule> timer{};
};

struct Stack {
  Entity base;
  Entity top;

  friend bool operator==(Stack, Stack) = default;
};

Stack advance(Stack stack, const Experiment& experiment) {
  Entity base = integrate(stack.base, gravity, dt);
  Entity top = integrate(stack.top, gravity, dt);
  const bool landed = overlap(base, top) > 0;
  std::tie(base, top) =
      resolve(base, top, experiment.restitution(base.velocity.y - top.velocity.y));
  base = bounce(base, shaft, experiment.restitution(-base.velocity.y));
  if (experiment.timer) {
    base = settle(base, dt, *experiment.timer);
    if (landed) top = settle(top, dt, *experiment.timer);
  }
  return {base, top};
}

/// The frames of the last ten seconds of a minute's run.
std::vector<Stack> ending_of(const Experiment& experiment) {
  Stack stack{.base = {.position = {50, base_radius}, .radius = base_radius},
              .top = {.position = {50, 70}, .radius = experiment.top_radius}};
  std::vector<Stack> frames;
  for (int frame = 0; frame < 60 * hz; ++frame) {
    stack = advance(stack, experiment);
    if (frame >= 50 * hz) frames.push_back(stack);
  }
  return frames;
}

/// How far the top circle travels between its lowest and its highest.
float swing(const std::vector<Stack>& frames) {
  const auto height = [](const Stack& stack) { return stack.top.position.y; };
  const auto [lowest, highest] = std::ranges::minmax(frames, {}, height);
  return height(highest) - height(lowest);
}

/// The widest swing among stacks whose top circles range from half the base's size to three times.
float widest_swing(const Restitution& restitution) {
  float widest = 0;
  for (int eighths = 16; eighths <= 96; ++eighths) {
    const float top_radius = static_cast<float>(eighths) / 8;
    widest = std::max(widest, swing(ending_of({top_radius, restitution})));
  }
  return widest;
}

void expect_at_rest(const std::vector<Stack>& frames) {
  EXPECT_EQ(std::ranges::count(frames, frames.front()), std::ssize(frames));
  EXPECT_EQ(frames.front().base.velocity, Vec2{});
  EXPECT_EQ(frames.front().top.velocity, Vec2{});
}

TEST(PureStack, ResonatesForEverJustAboveAnyCutOff) {
  for (const float threshold : {8.0F, 12.0F, 15.0F, 20.0F, 30.0F}) {
    EXPECT_GT(widest_swing(cut_off(threshold)), 1e-3F) << "cut-off " << threshold;
  }
}

TEST(PureStack, HoldsStillOnTheRampWhateverItCarries) { EXPECT_LT(widest_swing(ramp), 1e-5F); }

TEST(PureStack, KeepsAFrozenVelocityOnTheRampAlone) {
  const std::vector<Stack> frames = ending_of({});
  EXPECT_EQ(std::ranges::count(frames, frames.front()), std::ssize(frames));
  EXPECT_GT(std::abs(frames.front().top.velocity.y), -gravity.y * dt);
}

TEST(PureStack, StopsForGoodWithTheRampAndTheTimer) {
  ASSERT_GT(swing(ending_of({.restitution = cut_off(8)})), 1e-3F) << "this stack can resonate";
  expect_at_rest(ending_of({.timer = SettleRule{}}));
  expect_at_rest(ending_of({.top_radius = 2, .timer = SettleRule{}}));
}

// The frozen speed is about gravity × dt × (1 + top mass / base mass), which is 13.5 here.
TEST(PureStack, NeedsADisturbanceSpeedAboveItsFrozenSpeedToStop) {
  EXPECT_NE(ending_of({.top_radius = 6, .timer = SettleRule{}}).back().top.velocity, Vec2{});
  expect_at_rest(
      ending_of({.top_radius = 6, .timer = SettleRule{.sleep_disturbance_velocity = 14}}));
}

}  // namespace
}  // namespace cairn::test

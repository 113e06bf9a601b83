// The Summit's boulder, which the hero must be able to fetch from wherever it comes to lie.
#include <gtest/gtest.h>

#include <cmath>

#include "platformer/journey.hpp"

namespace cairn::games::platformer {
namespace {

struct Summit {
  Summit(const Level& level, std::uint64_t seed) : random(seed), stage(level, random) {}

  void hold(kit::Controls controls, int steps) {
    for (int step = 0; step < steps; ++step) {
      input.advance(controls);
      News news;
      stage.step(input, news);
    }
  }

  [[nodiscard]] Circle boulder() const { return stage.world().circle(stage.balls()[0]).value(); }

  /// The room between the boulder and the toadstool, once it has stopped. The hero needs its own
  /// width there, to push the boulder on without being thrown into the air.
  float room_once_it_rests() {
    for (int second = 0; second < 2 || length(boulder().velocity) > 0.01F; ++second) {
      if (second == 30) return -1;
      hold({}, 60);
    }
    constexpr float cap_radius = 0.4F;
    return boulder().position.x - boulder().radius - stage.level().springs[0].x - cap_radius;
  }

  kit::Random random;
  Stage stage;
  kit::Input input;
};

TEST(PlatformerBoulder, RollsClearOfTheToadstoolFromAnywhereNearIt) {
  Level level = shipped_levels().at(2);
  for (int place = 0; place <= 30; ++place) {
    level.balls[0].center = {76.5F + 0.25F * static_cast<float>(place), 11};
    EXPECT_GT(Summit(level, 0).room_once_it_rests(), 2 * hero_radius) << level.balls[0].center.x;
  }
}

TEST(PlatformerBoulder, RollsClearHoweverItIsPushedOffTheLedgeTowardsTheToadstool) {
  Level level = shipped_levels().at(2);
  level.start = {87.5F, 13.5F};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Summit summit(level, seed);
    const kit::Controls push{.stick = {summit.random.between(-1, -0.3F), 0}};
    for (int step = 0; summit.boulder().position.y > 14; ++step) {
      ASSERT_LT(step, 600) << seed;
      summit.hold(push, 1);
    }
    summit.hold(push, summit.random.below(40));
    // The hero gets out of the way, as one that stands below the boulder holds it up.
    summit.hold(kit::Controls().hold(Action::right).hold(Action::jump), 150);
    EXPECT_GT(summit.room_once_it_rests(), 2 * hero_radius) << seed;
  }
}

}  // namespace
}  // namespace cairn::games::platformer

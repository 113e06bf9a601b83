// Whole games.
#include <gtest/gtest.h>

#include "cairn/kit/cabinet.hpp"
#include "catapult/bot.hpp"
#include "catapult/camera.hpp"
#include "catapult/catapult.hpp"

namespace cairn::games::catapult {
namespace {

TEST(Catapult, TheBotWinsAndEveryShotIsAimedWithTheSlingAndTheCastleInView) {
  Campaign campaign(shipped_levels(), 2024);
  Bot bot(campaign);
  Camera camera;
  kit::Input input;
  for (int step = 0; step < 30'000 && campaign.standing() == kit::Standing::playing; ++step) {
    input.advance(bot());
    campaign.step(input);
    camera.follow(campaign);
    if (campaign.phase() != Phase::aiming) continue;
    const Level& level = campaign.siege().level();
    for (const Vec2 size : {Vec2{390, 780}, Vec2{844, 390}}) {
      const auto [min, max] = camera.view(level, {size, true}, 0.5F);
      const float bar = kit::top_bar_height * (max.x - min.x) / size.x;
      ASSERT_TRUE(min.x < level.sling.x && max.x >= level.castle.max.x) << level.name;
      ASSERT_TRUE(min.y + bar < level.castle.min.y && max.y > level.castle.max.y) << level.name;
    }
  }
  EXPECT_EQ(campaign.standing(), kit::Standing::won);
  EXPECT_EQ(campaign.level(), 7U);
}

TEST(Catapult, AKeyAGamepadTheMouseAndAFingerEachScoreAndTheirReplaysVerify) {
  const auto score_after = [](const auto& act) {
    kit::Cabinet cabinet = kit::Cabinet::create(info(), {.seed = 3}).value();
    cabinet.press("Enter");
    cabinet.release("Enter");
    const auto wait = [&](int steps) {
      for (; steps > 0; --steps) cabinet.advance(1.0 / 60);
    };
    wait(5);
    act(cabinet, wait);
    wait(120);
    EXPECT_GT(cabinet.draw().item_count, 100U);
    EXPECT_TRUE(kit::verify(cabinet.replay().value_or(kit::Replay{}), info()).ok());
    return cabinet.outcome().score;
  };
  EXPECT_EQ(score_after([](kit::Cabinet&, auto) {}), 0);
  for (const char* control : {"Space", "GamepadA"}) {
    EXPECT_GT(score_after([&](kit::Cabinet& cabinet, auto) { cabinet.press(control); }), 0);
  }
  for (const bool touch : {false, true}) {
    const auto drag = [&](kit::Cabinet& cabinet, auto wait) {
      using enum kit::PointerEvent::Type;
      for (const auto type : {down, move, up}) {
        kit::PointerEvent event{.type = type,
                                .position = type == down ? Vec2{480, 300} : Vec2{378, 350}};
        if (touch) event.finger = 1;
        cabinet.point(event);
        wait(2);
      }
    };
    EXPECT_GT(score_after(drag), 0);
  }
}

TEST(CatapultSling, UpAndRightRaiseAndStrengthenTheShotOnKeysAndOnAStick) {
  for (const kit::Controls& controls :
       {kit::Controls{}.hold(Action::raise).hold(Action::strengthen),
        kit::Controls{.stick = {1, -1}}}) {
    Sling sling;
    kit::Input input;
    Happenings happenings;
    input.advance(controls);
    for (int step = 0; step < 200; ++step) EXPECT_FALSE(sling.aim(input, happenings));
    EXPECT_NEAR(length(sling.pull()), 1, 1e-5);
    EXPECT_NEAR(cairn::atan2(sling.pull().y, sling.pull().x), -1.5, 1e-5);
  }
}

}  // namespace
}  // namespace cairn::games::catapult

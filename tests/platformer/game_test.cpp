// The shipped levels, played by the bot and at random.
#include <gmock/gmock.h>

#include <algorithm>

#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/replay.hpp"
#include "platformer/bot.hpp"
#include "platformer/camera.hpp"
#include "platformer/platformer.hpp"

namespace cairn::games::platformer {
namespace {

constexpr std::uint32_t three_minutes = 3 * 60 * 60;

TEST(PlatformerGame, BotWinsEveryLevelAndItsReplayVerifies) {
  ASSERT_GE(shipped_levels().size(), 3U);
  std::vector<std::uint64_t> hashes;
  for (const std::uint64_t seed : {0U, 7U, 2024U}) {
    const kit::Replay replay = kit::record_bot(info(), seed, three_minutes).value();
    EXPECT_EQ(replay.outcome.standing, kit::Standing::won) << seed;
    EXPECT_TRUE(kit::verify(replay, info())) << seed;
    EXPECT_THAT(hashes, testing::Not(testing::Contains(replay.outcome.hash)));
    hashes.push_back(replay.outcome.hash);
  }
}

TEST(PlatformerGame, BotFindsItsWayAgainAfterAFall) {
  Journey journey({shipped_levels().front()}, 0);
  Bot bot(journey);
  kit::Input input;
  for (std::uint32_t step = 0; step < three_minutes; ++step) {
    kit::Controls controls = bot();
    const float x = journey.stage().hero().feet().x;
    if (journey.lives() == most_lives && x > 93) {
      controls = kit::Controls().hold(Action::right).hold(Action::drop);
    }
    input.advance(controls);
    journey.step(input);
    if (journey.standing() != kit::Standing::playing) break;
  }
  EXPECT_EQ(journey.lives(), most_lives - 1);
  EXPECT_EQ(journey.standing(), kit::Standing::won);
}

TEST(PlatformerGame, RunningRightScoresWithinASecondWithASoundAndThenLoses) {
  const auto game = info().start(0);
  kit::Input input;
  input.advance(kit::Controls().hold(Action::right));
  kit::Sounds sounds;
  for (int step = 0; step < 60; ++step) game->step(input, sounds);
  EXPECT_EQ(game->score(), 3 * gem_points);
  EXPECT_GE(sounds.size(), 3U);
  for (int step = 0; step < 20 * 60; ++step) game->step(input, sounds);
  EXPECT_EQ(game->standing(), kit::Standing::lost);
}

TEST(PlatformerGame, EveryPartOfTheWayCanBeDrawn) {
  const auto game = info().start(1);
  const kit::Bot bot = game->bot();
  kit::Input input;
  kit::Sounds sounds;
  kit::DrawList list;
  for (std::uint32_t step = 0; game->standing() == kit::Standing::playing; ++step) {
    ASSERT_LT(step, three_minutes);
    input.advance(bot());
    game->step(input, sounds);
    if (step % 20 != 0) continue;
    const Bounds view = game->view({}, 0.5F);
    list.begin(view);
    game->draw({.list = list, .view = view, .blend = 0.5F});
    ASSERT_TRUE(list.status()) << list.status().error().message;
  }
}

TEST(PlatformerGame, PadsShowOnlyForFingersAndFitSideBySideOnASmallPhone) {
  const auto game = info().start(0);
  EXPECT_TRUE(game->pads({}).empty());
  const std::vector<kit::Pad> pads = game->pads({{320, 568}, true});
  ASSERT_EQ(pads.size(), 4U);
  float edge = 0;
  for (const kit::Pad& pad : pads) {
    EXPECT_GT(pad.area.min.x, edge);
    EXPECT_GE(pad.area.max.x - pad.area.min.x, 44);
    edge = pad.area.max.x;
  }
  EXPECT_LT(edge, 320);
}

TEST(PlatformerGame, AThumbJustBesideAPadStillHoldsIt) {
  const kit::Screen phone{{320, 568}, true};
  const Bounds pad = info().start(0)->pads(phone).at(1).area;  // Right.
  const float x = (pad.min.x + pad.max.x) / 2;
  for (const Vec2 thumb : {Vec2{x, pad.max.y + 30}, Vec2{x, 2}, Vec2{pad.max.x + 8, pad.max.y}}) {
    kit::Cabinet cabinet = kit::Cabinet::create(info()).value();
    cabinet.press("Enter");
    cabinet.set_screen(phone);
    cabinet.point({.type = kit::PointerEvent::Type::down,
                   .position = {thumb.x, phone.size.y - thumb.y},
                   .finger = 1});
    for (int step = 0; step < 60; ++step) cabinet.advance(1.0 / 60);
    EXPECT_EQ(cabinet.outcome().score, 3 * gem_points) << thumb.x << ", " << thumb.y;
  }
}

TEST(PlatformerCamera, KeepsTheHeroInSightWithoutAJoltOrALookPastTheEnds) {
  for (const Level& level : shipped_levels()) {
    Journey journey({level}, 3);
    Bot bot(journey);
    Camera camera(journey.stage());
    kit::Input input;
    for (std::uint32_t step = 0; step < three_minutes && journey.cheering().ready(); ++step) {
      input.advance(bot());
      journey.step(input);
      camera.follow(journey.stage().hero());
      const Vec2 hero = journey.stage().hero().body().position;
      for (const Vec2 size : {Vec2{960, 640}, Vec2{390, 780}}) {
        const auto [min, max] = camera.view({size}, 1);
        ASSERT_GT(std::min({hero.x - min.x, max.x - hero.x, hero.y - min.y, max.y - hero.y}), 1.5F);
        ASSERT_LT(length(min - camera.view({size}, 0).min), 0.4F);
        ASSERT_TRUE(min.x > -0.001F && max.x < level.width + 0.001F);
      }
    }
  }
}

/// Whether a solid obstacle, as a platform is not, lies within a distance of a point.
bool is_solid_near(const World& world, Vec2 point, float distance) {
  const auto found = world.find(Disc{point, distance}, {.circles = false}).value();
  return std::ranges::any_of(found, [&](const Party& party) {
    return !world.obstacle(std::get<ObstacleId>(party)).value().one_way;
  });
}

/// Holds random buttons for random times, and checks every step.
void mash(Stage& stage, kit::Random& random, int steps) {
  kit::Input input;
  kit::Controls controls;
  int hanging = 0;
  for (int step = 0; step < steps; ++step) {
    if (random.below(10) == 0) controls.held ^= 1U << random.below(4);
    input.advance(controls);
    News news;
    if (stage.has_fallen()) stage.bring_back(news);
    const Vec2 before = stage.hero().body().position;
    stage.step(input, news);

    // A step that is shorter than the hero cannot cross a surface without ending in it.
    const Vec2 now = stage.hero().body().position;
    ASSERT_LT(length(now - before), 1.9F * hero_radius) << now.x << ", " << now.y;
    ASSERT_FALSE(is_solid_near(stage.world(), now, 0.97F * hero_radius)) << now.x << ", " << now.y;
    hanging = !stage.hero().ground() && length(now - before) < 0.001F ? hanging + 1 : 0;
    ASSERT_LT(hanging, 10) << now.x << ", " << now.y;
    for (const CircleId id : stage.balls()) {
      const Circle ball = stage.world().circle(id).value();
      ASSERT_GT(length(ball.position - now), ball.radius + 0.85F * hero_radius) << now.x;
    }
  }
}

TEST(PlatformerGame, MashingButtonsNeverPutsTheHeroInOrThroughAnythingOrLeavesItHanging) {
  kit::Random random(1);
  for (Level level : shipped_levels()) {
    SCOPED_TRACE(level.name);
    for (const Leg& leg : level.route) {
      if (leg.move == Leg::Move::mount) continue;
      level.start = leg.place + Vec2{0, 0.2F};
      Stage stage(level, random);
      mash(stage, random, 8 * 60);
    }
  }
}

}  // namespace
}  // namespace cairn::games::platformer

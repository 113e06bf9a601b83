// Whole games.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <string>

#include "breakout/bot.hpp"
#include "breakout/breakout.hpp"
#include "breakout/drawing.hpp"
#include "breakout/layout.hpp"
#include "cairn/kit/cabinet.hpp"
#include "cairn/kit/replay.hpp"
#include "invariants.hpp"

namespace cairn::games::breakout {
namespace {

constexpr int quarter_hour = 15 * 60 * 60;

class BreakoutBot : public testing::TestWithParam<std::uint64_t> {};

TEST_P(BreakoutBot, WinsEveryLevelWithAllBallsInOrderAndItsReplayVerifies) {
  Match match(shipped_levels(), GetParam());
  Bot bot(match);
  kit::Input input;
  kit::Replay replay = kit::record_bot(info(), GetParam(), 1).value();
  replay.changes.clear();

  std::uint32_t steps = 0;
  for (; match.standing() == kit::Standing::playing && steps < quarter_hour; ++steps) {
    const kit::Controls controls = bot();
    if (steps == 0 || controls != replay.changes.back().controls) {
      replay.changes.push_back({steps, controls});
    }
    input.advance(controls);
    match.step(input);
    ASSERT_TRUE(balls_are_in_order(match.court())) << "in step " << steps;
  }
  EXPECT_EQ(match.standing(), kit::Standing::won);
  EXPECT_EQ(match.level() + 1, match.levels().size());

  replay.outcome = {kit::Standing::won, match.score(), steps, match.hash()};
  const Status verdict = kit::verify(replay, info());
  EXPECT_TRUE(verdict.ok()) << verdict.error().message;
}

INSTANTIATE_TEST_SUITE_P(Seeds, BreakoutBot, testing::Values(0, 7, 2024));

TEST(Breakout, BallsStayInOrderUnderAPointerThatLeapsAnywhere) {
  constexpr float huge = std::numeric_limits<float>::max();
  kit::Random random;
  for (const Level& level : shipped_levels()) {
    Court court(level, 0, random.next());
    Happenings happenings;
    for (int step = 0; step < 1500; ++step) {
      if (step % 20 == 0) court.serve(random.between(-1, 1), happenings);
      const float reach = random.below(4) == 0 ? huge : field.max.x;
      court.step(random.between(-0.3F, 1) * reach, happenings);
      ASSERT_TRUE(balls_are_in_order(court)) << level.name << ", step " << step;
    }
  }
}

TEST(Breakout, NoTrailSparkOrLabelPassesAWall) {
  Match match(shipped_levels(), 7);
  Bot bot(match);
  Effects effects;
  kit::Input input;
  kit::DrawList list;
  for (int step = 0; step < 1200; ++step) {
    input.advance(bot());
    effects.before_step(match);
    effects.after_step(match, match.step(input));
    list.begin(field);
    effects.draw_trails(list, 1);
    effects.draw_bursts({.list = list, .points = {.scale = 1}});
    for (const kit::DrawItem& item : list.frame().items()) {
      const auto [x, y] = item.position;
      ASSERT_GT(std::min({x, field.max.x - x, field.max.y - y}), -0.01F) << "in step " << step;
    }
  }
}

TEST(Breakout, OfTwoLabelsInOnePlaceOnlyTheNewerShows) {
  const Match match(shipped_levels(), 0);
  const auto smash = [](int column, int points) {
    return Happening{Happening::Type::smash, center(cell(column, 9)), points, 2};
  };
  Effects effects;
  effects.after_step(match, {smash(1, 20), smash(5, 30), smash(1, 40)});
  kit::DrawList list;
  effects.draw_bursts({.list = list, .points = {.scale = 0.5F}, .blend = 0});
  // Each is written twice, for its shadow.
  EXPECT_EQ(std::string(list.frame().text_data, list.frame().text_size), "+30+30+40+40");
}

TEST(Breakout, TheViewShowsTheWholeFieldUnderTheTopBarAndLeavesRoomForAFinger) {
  for (const Vec2 size : {Vec2{390, 780}, Vec2{780, 390}, Vec2{320, 480}, Vec2{2560, 1440}}) {
    const Bounds view = layout_for({size, true}).view;
    const float points = size.x / (view.max.x - view.min.x);
    EXPECT_NEAR((view.max.y - view.min.y) * points, size.y, 0.01);
    EXPECT_LT(view.min.x, field.min.x);
    EXPECT_GT(view.max.x, field.max.x);
    EXPECT_GE((view.max.y - field.max.y) * points, kit::top_bar_height);
    EXPECT_GE((Paddle::y - view.min.y) * points, 60);
  }
}

TEST(Breakout, AKeyAFingerAndAGamepadCanEachServeAndScore) {
  using Type = kit::PointerEvent::Type;
  const auto score_after = [](const auto& tap) {
    kit::Cabinet cabinet = kit::Cabinet::create(info(), {.seed = 3}).value();
    cabinet.press("Enter");
    cabinet.release("Enter");
    for (int frame = 0; frame < 3 * 60; ++frame) {
      if (frame == 10) tap(cabinet);
      cabinet.advance(1.0 / 60);
    }
    EXPECT_GT(cabinet.draw().item_count, 100U);
    return cabinet.outcome().score;
  };
  EXPECT_EQ(score_after([](kit::Cabinet&) {}), 0);
  EXPECT_GT(score_after([](kit::Cabinet& cabinet) { cabinet.press("Space"); }), 0);
  EXPECT_GT(score_after([](kit::Cabinet& cabinet) { cabinet.press("GamepadA"); }), 0);
  const auto touch = [](kit::Cabinet& cabinet) {
    for (const Type type : {Type::down, Type::up}) {
      cabinet.point({.type = type, .position = {480, 600}, .finger = 1});
    }
  };
  EXPECT_GT(score_after(touch), 0);
}

}  // namespace
}  // namespace cairn::games::breakout
